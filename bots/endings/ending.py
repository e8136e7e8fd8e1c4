"""What each card that may be played comes to, layout by layout."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from bots.endings.layouts import Floats, Ints, Layouts
from bots.endings.open_play import OpenPlay, lines_of_play

BLUNDER = 20  # a card that is beaten in one layout in so many is a blunder
BATCH = 400_000  # lines followed at a time, which bounds the memory


class Ending:
    """Points are what the seat gains in this hand on the average of its rivals."""

    def __init__(self, layouts: Layouts, hands: Ints, weights: Ints, total: int) -> None:
        self._names, self._hands, self._play = layouts.cards, hands, OpenPlay(layouts)
        self.cards = layouts.playable  # the legal ones, lowest first
        self.points = self._by_batch(self._play.points)  # [row, card]
        self.weights = weights  # how many layouts each row stands for
        self.layouts = total  # how many fit the view

    def hands(self, row: int) -> tuple[tuple[str, ...], ...]:
        """One of the row's layouts, by seat. A seat that is sitting out has no cards."""
        masks = self._hands[row].tolist()
        return tuple(tuple(card for at, card in enumerate(self._names) if mask >> at & 1) for mask in masks)

    def mean(self, card: str) -> float:
        return float(np.average(self._of(card), weights=self.weights))

    def chances(self, card: str) -> dict[float, float]:
        """The share of the layouts in which this card comes to each number of points."""
        points = self._of(card)
        return {each: self._share(points == each) for each in np.unique(points).tolist()}

    def share_better(self, card: str, than: str) -> float:
        return self._share(self._of(card) > self._of(than))

    def beats(self, card: str, other: str) -> bool:
        """Never worse, and sometimes better."""
        gains = self._of(card) - self._of(other)
        return bool(gains.min() >= 0 < gains.max())

    def is_blunder(self, card: str) -> bool:
        return any(self.beats(other, card) and self.share_better(other, card) >= 1 / BLUNDER for other in self.cards)

    @property
    def best(self) -> str | None:
        """The card that beats every other, if there is one."""
        cards = self.cards
        return next((card for card in cards if all(self.beats(card, other) for other in cards if other != card)), None)

    def sure(self, card: str, then: str | None = None) -> Floats:
        """By row, the least that this card brings, followed by `then` where that is legal, whatever anyone does."""
        return self._by_batch(lambda hands: self._play.least(hands, card, then))

    def _by_batch(self, solve: Callable[[Ints], Floats]) -> Floats:
        rows = BATCH // lines_of_play(self._play.position)
        return np.concatenate([solve(self._hands[at : at + rows]) for at in range(0, len(self._hands), rows)])

    def _of(self, card: str) -> Floats:
        return self.points[:, self.cards.index(card)]

    def _share(self, rows: NDArray[np.bool_]) -> float:
        return float(self.weights[rows].sum() / self.weights.sum())
