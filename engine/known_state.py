"""A hand as far as one view can tell, for those who must choose without seeing the rest."""

from msgspec.structs import replace

from engine.actions import Action, parse_action
from engine.cards import UNKNOWN
from engine.events import Dealt
from engine.games import GAMES, Game
from engine.play import new_game
from engine.rules.move import Move
from engine.state import State
from engine.table_form import read_options
from engine.view import View


def known_state(view: View) -> State:
    """The state that the view's history leads to, with UNKNOWN for every card but the viewer's and those played.

    It needs only the view's first group of fields.
    """
    game, options = GAMES[view.game], read_options(view.game, view.options)
    move, size = Move(new_game(view.game, options)), game.hand_size(options)
    history = [(seat, parse_action(text)) for seat, text in view.history]
    hands = tuple((UNKNOWN,) * size if seat < options.seats else () for seat in range(len(view.scores)))
    # What a seat beyond the players has turned over came from the top of the pack.
    turned = [action.card for seat, action in history if seat >= options.seats and action.card != view.upcard]
    unseen = len(game.pack(options)) - options.seats * size - game.turns_a_card - len(turned)
    hidden = (*turned, *[UNKNOWN] * unseen)
    move.add(Dealt(view.hand_number, view.dealer, view.scores, hands, view.upcard, hidden, view.redeals))
    game.after_deal(move)
    for seat, action in history:
        if seat < options.seats:
            is_masked = action.audience != "everyone" and not action.cards
            act_on_trust(game, move, seat, parse_action(f"{action} {UNKNOWN}") if is_masked else action)
    hands = tuple(
        view.hand if seat == view.seat and view.hand else (UNKNOWN,) * len(hand)
        for seat, hand in enumerate(move.state.hands)
    )
    return replace(move.state, hands=hands, scores=view.scores, winners=view.winners, finished=view.turn is None)


def act_on_trust(game: Game, move: Move, seat: int, action: Action) -> None:
    """Takes an action from a hand of unknown cards, which is first made to hold those that the action names."""
    hands = move.state.hands
    hand = (*action.cards, *hands[seat][len(action.cards) :])
    move.state = replace(move.state, hands=(*hands[:seat], hand, *hands[seat + 1 :]))
    game.act(move, seat, action)
