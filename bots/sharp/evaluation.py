"""The one question, "what is each legal action worth from this view?", and the form of its answer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots import endings
from bots.position import Position
from engine.actions import Action
from engine.known_state import known_state
from engine.view import View

Numbers = NDArray[Any]

LEAST_NOISE = 0.03  # however many layouts agree, real players are not the ones that Sharp imagines


class Gain(NamedTuple):
    """By how many points one action beats another, to the hundredth."""

    points: float
    noise: float  # half the width of the 95% interval

    @property
    def is_clear(self) -> bool:
        return self.points > self.noise


@dataclass(frozen=True)
class Evaluation:
    """How the hand ended after each of some actions. The arrays have a row for a layout and a column for an action."""

    actions: Sequence[Action]
    weights: Numbers  # how much each layout counts
    points: Numbers  # what the seat gained on the average of its rivals
    worth: Numbers  # its chance of winning the game after that, stretched so that it reads like points
    tricks: Numbers  # its side's. A play-out may stop counting once more would not change the score.
    near_goal: bool  # whether this hand could end the game, so that points are not all alike
    scale: float = 1.0  # how large this game's scores are beside Euchre's
    made: Numbers | None = None  # whether it was the maker and succeeded, for games where `tricks` cannot tell
    stands: Numbers | None = None  # whether a bid for tricks won the auction
    plans: Mapping[Action, str] = field(default_factory=dict)  # the trump that it would name if a bid stood

    @property
    def size(self) -> float:
        """How many layouts of equal weight these are worth."""
        return float(self.weights.sum() ** 2 / (self.weights**2).sum())

    def mean(self, values: Numbers) -> Numbers:
        """Of values with a row for each layout."""
        return np.asarray(np.einsum("l,l...->...", self.weights, values) / self.weights.sum())

    def error(self, values: Numbers) -> Numbers:
        """The standard error of `mean`, allowing for a one-point surprise in a layout not yet seen."""
        spread = np.einsum("l,l...->...", self.weights**2, (values - self.mean(values)) ** 2) / self.weights.sum() ** 2
        return np.asarray(np.sqrt(spread + 1 / self.size**2))

    def value(self, action: Action) -> float:
        """In points, which near the goal are weighed by their worth at the score."""
        return float(self.mean(self._values(action)))

    def gain(self, action: Action, over: Action) -> Gain:
        gains = self._values(action) - self._values(over)
        noise = max(1.96 * float(self.error(gains)), LEAST_NOISE * self.scale)
        return Gain(round(float(self.mean(gains)), 2), round(noise, 2))

    def chance_of_tricks(self, action: Action, at_least: int) -> float:
        return float(self.mean(self.tricks[:, self.actions.index(action)] >= at_least))

    def chance_of_making(self, action: Action) -> float:
        """For a bid for tricks, supposing that it stands."""
        assert self.made is not None and self.stands is not None
        made = self.made[:, self.actions.index(action)]
        if action.bid is None:
            return float(self.mean(made))
        return float(self.mean(made * self.stands[:, self.actions.index(action)])) / (self.chance_to_stand(action) or 1)

    def chance_to_stand(self, bid: Action) -> float:
        assert self.stands is not None
        return float(self.mean(self.stands[:, self.actions.index(bid)]))

    def chance_of_gain(self, action: Action) -> float:
        return float(self.mean(self.points[:, self.actions.index(action)] > 0))

    def _values(self, action: Action) -> Numbers:
        return (self.worth if self.near_goal else self.points)[:, self.actions.index(action)]


class Evaluator(ABC):
    """Answers from one seat's view alone, and always alike."""

    def __init__(self, view: View) -> None:
        self.view = view

    @abstractmethod
    def evaluate(self, actions: Sequence[Action]) -> Evaluation:
        """Plays these legal actions out in the same layouts: fresh ones, since those behind `best` would flatter it."""

    def best(self, seed: int = 0) -> Action:
        """The favorite, unless solving the last tricks shows that another card is never worse and sometimes better."""
        favorite = self.favorite(seed)
        if favorite.verb != "play" or len(self.view.hand) > endings.MOST_TRICKS:
            return favorite
        position = Position(known_state(self.view))
        return position.with_card(endings.mended(position, favorite.card))

    @abstractmethod
    def favorite(self, seed: int) -> Action:
        """The legal action that is worth most or, of several that are level, the one that a partner would expect."""

    @abstractmethod
    def luck(self) -> float | None:
        """For a view of the deal: what its cards are worth in points, less an average deal in that position."""
