"""One kind of turn: what may be done, what comes of it, and the words for it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from engine.actions import Action, parse_action
from engine.rules.hooks import Rules
from engine.rules.move import Move
from engine.state import State
from engine.view import Choice


class Phase(ABC):
    name: str
    grammar: str  # a regular expression for every action of this kind, legal or not
    doing: str  # follows a name, for those who wait: "is discarding"
    blind = False  # whether the seat must choose before it sees its cards

    @abstractmethod
    def choices(self, game: Rules, state: State, seat: int) -> Sequence[Choice]:
        """The legal actions. This is the only place where legality is written."""

    @abstractmethod
    def resolve(self, game: Rules, move: Move, seat: int, action: Action) -> None:
        """Adds a legal action's outcomes, down to whose turn is next."""

    @abstractmethod
    def prompt(self, game: Rules, state: State, seat: int) -> str: ...

    def refusal(self, game: Rules, state: State, seat: int, action: Action) -> str | None:
        """Why an action is not among the choices, if there is more to say than what they are."""
        return None

    def why_not(self, game: Rules, state: State, seat: int, card: str) -> str:
        """What to say when the seat taps a card of its own that is not among the choices."""
        return "No card can be played yet."


@lru_cache(maxsize=1024)
def choice(text: str, label: str, kind: Literal["card", "pass", "call", "alone"]) -> Choice:
    action = parse_action(text)
    card = action.card if len(action.cards) == 1 else None
    from_hand = () if action.verb == "call" else action.cards
    return Choice(text, label, kind, card, action.suit, action.verb, action.alone, from_hand, action.bid)
