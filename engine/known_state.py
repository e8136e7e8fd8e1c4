"""A hand as far as one view can tell, for those who must choose without seeing the rest."""

from msgspec.structs import replace

from engine.cards import HAND_SIZE, UNKNOWN
from engine.events import Dealt
from engine.games import GAMES
from engine.move import Move
from engine.play import new_game, pack
from engine.state import State
from engine.table_form import read_options
from engine.view import View


def known_state(view: View) -> State:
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
            action = f"discard {UNKNOWN}" if action == "discard" else action
            lend_cards(move, seat, action)
            move.act(seat, action)
    hands = tuple(
        view.hand if seat == view.seat and view.hand else (UNKNOWN,) * len(hand)
        for seat, hand in enumerate(move.state.hands)
    )
    return replace(move.state, hands=hands, scores=view.scores, winners=view.winners, finished=view.turn is None)


def lend_cards(move: Move, seat: int, action: str) -> None:
    """Makes a hand of unknown cards hold those that the action names."""
    hands = move.state.hands
    named = [word for word in action.split() if len(word) == 2]
    hand = (*named, *hands[seat][len(named) :])
    move.state = replace(move.state, hands=(*hands[:seat], hand, *hands[seat + 1 :]))
