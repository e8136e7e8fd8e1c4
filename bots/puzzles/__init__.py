"""Positions with one best card. Only their form is here, for a web process to read and store without the solver."""

from typing import Literal

from msgspec import Struct

from bots.advice import Verdict
from bots.position import Position
from engine.events import Event

Harm = Literal["euchred", "no_march", "no_euchre", "their_march", "several"]


class Holding(Struct, frozen=True):
    """That one of these seats has a card of this suit or, without `has`, that none of them does."""

    seats: tuple[int, ...]
    suit: str
    above: str | None  # a card that it must beat
    has: bool

    def among(self, position: Position) -> list[str]:
        """The unseen cards that it is about."""
        least = position.rank(self.above) if self.above else 0
        return [card for card in position.in_suit(self.suit, position.unseen) if position.rank(card) > least]


class Mistake(Struct, frozen=True):
    share: float  # of the layouts, in which it does worse than the best card
    harm: Harm
    danger: tuple[Holding, ...] = ()  # it costs only where all of these are true


class Proof(Struct, frozen=True):
    """In every layout, `card` is sure of as many points as any other could win with all the cards open."""

    card: str
    then: str | None  # of the two cards left, the one to play next if it is legal; None if either will do
    layouts: int  # how many fit what the seat knows
    mistakes: dict[str, Mistake]  # every other legal card


class Line(Struct, frozen=True):
    """One action, and the rest of the hand after it."""

    action: str
    reason: str
    events: tuple[Event, ...]


class Judgment(Struct, frozen=True):
    """Sharp's opinion of an action, where there is no proof."""

    verdict: Verdict
    cost: float
    is_shown: bool  # whether the best line does come out ahead of the other


class Layout(Struct, frozen=True):
    hands: tuple[tuple[str, ...], ...]
    hidden: tuple[str, ...]


class Solution(Struct, frozen=True):
    lines: tuple[Line, ...]  # the best first
    proof: Proof | None = None
    judgment: Judgment | None = None
    imagined: Layout | None = None  # where the lines are played, if not in the real deal


class Found(Struct, frozen=True):
    events: tuple[Event, ...]  # of standard Euchre, from the deal to the position
    solution: Solution
