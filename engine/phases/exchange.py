"""A lone maker puts cards away, and the partners who are sitting out make up the hand."""

from collections.abc import Sequence

from engine.actions import Action
from engine.cards import CARD_PATTERN
from engine.events import Discarded, Gave
from engine.phases.discard import Discard, card_choices, not_held
from engine.rules.hooks import Rules
from engine.rules.move import Move
from engine.rules.phase import Phase
from engine.state import State
from engine.view import Choice
from engine.words import who


def open_exchange(game: Rules, move: Move) -> None:
    state = move.state
    if state.alone and state.maker is not None and game.cards_exchanged(state.options):
        move.ask(state.maker, MAKE_ROOM.name)
    else:
        game.after_exchange(move)


def _short_by(game: Rules, state: State) -> int:
    assert state.maker is not None
    return game.hand_size(state.options) - len(state.hands[state.maker])


def _ask_giver(game: Rules, move: Move) -> None:
    """The partners give in turn, from the maker's left."""
    state, maker = move.state, move.state.maker
    assert maker is not None
    partners = sorted(state.out, key=lambda seat: (seat - maker) % state.options.seats)
    given = game.cards_exchanged(state.options) - _short_by(game, state)
    move.ask(partners[given % len(partners)], GIVE.name)


class MakeRoom(Discard):
    name = "make_room"

    def resolve(self, game: Rules, move: Move, seat: int, action: Action) -> None:
        move.add(Discarded(seat, action.card))
        if _short_by(game, move.state) < game.cards_exchanged(move.state.options):
            move.ask(seat, self.name)
        else:
            _ask_giver(game, move)

    def prompt(self, game: Rules, state: State, seat: int) -> str:
        due = game.cards_exchanged(state.options)
        if due == 1:
            return "Discard a card, and you will be given one"
        return f"Discard a card ({_short_by(game, state) + 1} of {due}), to be given another"


class Give(Phase):
    name = "give"
    grammar = f"give {CARD_PATTERN}"
    doing = "is giving a card"

    def choices(self, game: Rules, state: State, seat: int) -> Sequence[Choice]:
        return card_choices(game, "give", game.ranking.sort_hand(state.hands[seat], state.trump))

    def resolve(self, game: Rules, move: Move, seat: int, action: Action) -> None:
        assert move.state.maker is not None
        move.add(Gave(seat, move.state.maker, action.card))
        if _short_by(game, move.state):
            _ask_giver(game, move)
        else:
            game.after_exchange(move)

    def prompt(self, game: Rules, state: State, seat: int) -> str:
        assert state.maker is not None
        return f"Give {who(state.maker)} your best card"

    def refusal(self, game: Rules, state: State, seat: int, action: Action) -> str | None:
        return not_held(game, action.card) if action.verb == "give" else "Give your partner a card first."


MAKE_ROOM = MakeRoom()
GIVE = Give()
