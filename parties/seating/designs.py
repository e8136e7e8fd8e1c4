"""Whole evenings for a field that does not change: no partner twice, no opponent three times, and sit-outs in turn.

For 4k and 4k + 1 players these are whist designs, in which everyone partners everyone. Each is one or a few base rounds
and a rotation of the players. `design_search` found the base rounds in designs.json.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

FILE = Path(__file__).with_name("designs.json")


class Shape(NamedTuple):
    """Players move round rings of `ring` places each. One who is in no ring stays put."""

    size: int
    ring: int
    byes: tuple[tuple[int, ...], ...]  # of each base round

    def turned(self, player: int, steps: int) -> int:
        if player >= self.size - self.size % self.ring:
            return player
        return player - player % self.ring + (player + steps) % self.ring

    def turns(self) -> list[int]:
        """In an order that has everyone sit out once before anyone does twice."""
        if len(self.byes[0]) < 3:
            return list(range(self.ring))
        return [
            (3 * turn + (3 * turn // self.ring if self.ring % 3 == 0 else 0)) % self.ring for turn in range(self.ring)
        ]


def shape_of(size: int) -> Shape:
    if size == 6:  # each round is its own base
        return Shape(6, 1, ((0, 1), (2, 3), (4, 5), (0, 2), (1, 4), (3, 5)))
    if size == 9:  # which has no design on one ring
        return Shape(9, 3, ((0,), (3,), (6,)))
    half = size // 2
    return (
        Shape(size, size - 1, ((),)),
        Shape(size, size, ((0,),)),
        Shape(size, half, ((0, half), (0, half))),
        Shape(size, size, ((0, 1, 2),)),
    )[size % 4]


def design_for(size: int) -> list[list[int]]:
    """Each round lists players 0 to `size` - 1: four to a table, then those who sit out. Empty if there is none."""
    shape = shape_of(size)
    bases = _base_rounds().get(str(size), [])
    return [[shape.turned(player, steps) for player in base] for base in bases for steps in shape.turns()]


@cache
def _base_rounds() -> dict[str, list[list[int]]]:
    found: dict[str, list[list[int]]] = json.loads(FILE.read_text())
    return found
