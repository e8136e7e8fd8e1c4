"""What has to be true of the hidden hands for a wrong card to cost."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from bots.endings.ending import Ending
from bots.position import Position
from bots.puzzles import Holding
from engine.cards import SUITS

TELLING = 1.25  # a holding must make the cost so many times likelier, to be worth its words

Rows = NDArray[np.bool_]


def danger(position: Position, ending: Ending, costly: Rows) -> tuple[Holding, ...]:
    """The one or two holdings that are true in every costly layout, and in the fewest others."""
    true_in = {holding: rows for holding, rows in _holdings(position, ending) if rows[costly].all()}

    def breadth(holdings: tuple[Holding, ...]) -> float:
        rows = np.logical_and.reduce([np.ones_like(costly), *(true_in[holding] for holding in holdings)])
        return float(ending.weights[rows].sum() * TELLING ** len(holdings))

    return min((some for size in range(3) for some in combinations(true_in, size)), key=breadth)


def _holdings(position: Position, ending: Ending) -> Iterator[tuple[Holding, Rows]]:
    """None tells apart two unseen cards that are next in rank, since a row of the ending stands for both."""
    hands = [ending.hands(row) for row in range(len(ending.weights))]
    known = [*position.hand, *([position.winning[1]] if position.state.trick else [])]
    groups = [(seat,) for seat in (*position.rivals, *position.partners)] + [tuple(position.rivals)]
    for suit in SUITS:
        for above in None, *position.in_suit(suit, known):
            cards = set(Holding((), suit, above, has=True).among(position))
            holds = np.array([[not cards.isdisjoint(hand) for hand in row] for row in hands])
            for seats in groups:
                rows = np.logical_or.reduce(holds.T[list(seats)])
                yield Holding(seats, suit, above, has=True), rows
                yield Holding(seats, suit, above, has=False), ~rows
