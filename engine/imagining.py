"""A hand as far as one view can tell, for those who must choose without seeing the rest."""

from msgspec.structs import replace

from engine.cards import HAND_SIZE, UNKNOWN
from engine.events import Acted, Dealt
from engine.games import GAMES
from engine.move import Move
from engine.play import new_game, pack
from engine.state import State
from engine.table_form import read_options
from engine.view import View


def imagine(view: View) -> State:
    """The state that the view's history leads to, with UNKNOWN for every card but the viewer's and those played.

    It needs only the view's first group of fields.
    """
    game, options = GAMES[view.game], read_options(view.game, view.options)
    move = Move(game, new_game(view.game, options))
    hands = tuple((UNKNOWN,) * HAND_SIZE if seat < options.seats else () for seat in range(len(view.scores)))
    # What a seat beyond the players has turned over came from the top of the pack.
    turned = [action[-2:] for seat, action in view.history if seat >= options.seats and action[-2:] != view.upcard]
    unseen = len(pack(move.state)) - options.seats * HAND_SIZE - 1 - len(turned)
    move.add(Dealt(view.hand_number, view.dealer, view.scores, hands, view.upcard, (*turned, *[UNKNOWN] * unseen)))
    game.after_deal(move)
    for seat, action in view.history:
        if seat < options.seats:
            _repeat(move, seat, f"discard {UNKNOWN}" if action == "discard" else action)
    hands = tuple(
        view.hand if seat == view.seat and view.hand else (UNKNOWN,) * len(hand)
        for seat, hand in enumerate(move.state.hands)
    )
    return replace(move.state, hands=hands, scores=view.scores, winners=view.winners, finished=view.turn is None)


def _repeat(move: Move, seat: int, action: str) -> None:
    """Takes the action on trust, first handing the seat whatever cards it names."""
    state = move.state
    named = [word for word in action.split() if len(word) == 2]
    hand = (*named, *state.hands[seat][len(named) :])
    move.state = replace(state, hands=(*state.hands[:seat], hand, *state.hands[seat + 1 :]))
    move.add(Acted(seat, action))
    move.game.phase_named[state.phase].resolve(move, seat, action)
