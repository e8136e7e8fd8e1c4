"""Finds the base rounds in designs.json, by simulated annealing: python -m parties.seating.design_search FIRST LAST

Pairs of players that the rotation carries into one another form a class. The base rounds may use each class once as
partners and twice as opponents, and the search swaps two players at a time until none is used more.
"""

import json
import sys
from itertools import combinations

import numpy as np
from numba import njit
from numpy.typing import NDArray

from parties.seating.designs import FILE, Shape, shape_of

Numbers = NDArray[np.int64]

STEPS = 20_000_000
TRIES = 60
TEMPERATURES = (0.22, 0.26, 0.3)


def search(shape: Shape) -> list[list[int]] | None:
    classes, weights = _classes(shape)
    for seed in range(TRIES):
        seated = np.array([[each for each in range(shape.size) if each not in byes] for byes in shape.byes])
        if _anneal(seated, classes, weights, seed, TEMPERATURES[seed % len(TEMPERATURES)]):
            return [[*map(int, row), *byes] for row, byes in zip(seated, shape.byes, strict=True)]
    return None


def _classes(shape: Shape) -> tuple[Numbers, Numbers]:
    """Each pair's class, and how often one use of a class brings each of its pairs together."""
    classes, weights = np.full((shape.size, shape.size), -1), list[int]()
    for pair in combinations(range(shape.size), 2):
        if classes[pair] < 0:
            members = {frozenset(shape.turned(each, steps) for each in pair) for steps in range(shape.ring)}
            for one, other in members:
                classes[one, other] = classes[other, one] = len(weights)
            weights.append(shape.ring // len(members))
    return classes, np.array(weights)


@njit  # type: ignore[untyped-decorator]
def _count(row: Numbers, table: int, sign: int, classes: Numbers, weights: Numbers, used: Numbers) -> int:
    """Adds or removes a table's six pairs, and returns the change in the uses that are too many."""
    change = 0
    for one in range(4):
        for other in range(one):
            kind, opposed = classes[row[4 * table + one], row[4 * table + other]], (one ^ other) & 1
            change -= max(0, used[opposed, kind] - 1 - opposed)
            used[opposed, kind] += sign * weights[kind]
            change += max(0, used[opposed, kind] - 1 - opposed)
    return change


@njit  # type: ignore[untyped-decorator]
def _swap(row: Numbers, one: int, other: int, classes: Numbers, weights: Numbers, used: Numbers) -> int:
    change = 0
    for sign in (-1, 1):
        change += _count(row, one // 4, sign, classes, weights, used)
        if one // 4 != other // 4:
            change += _count(row, other // 4, sign, classes, weights, used)
        if sign < 0:
            row[one], row[other] = row[other], row[one]
    return change


@njit  # type: ignore[untyped-decorator]
def _anneal(seated: Numbers, classes: Numbers, weights: Numbers, seed: int, temperature: float) -> bool:
    np.random.seed(seed)
    used, excess = np.zeros((2, len(weights)), np.int64), 0
    for row in seated:
        np.random.shuffle(row)
        for table in range(len(row) // 4):
            excess += _count(row, table, 1, classes, weights, used)
    for _ in range(STEPS):
        if not excess:
            return True
        row = seated[np.random.randint(len(seated))]
        one, other = np.random.randint(len(row)), np.random.randint(len(row))
        change = _swap(row, one, other, classes, weights, used)
        if change <= 0 or np.random.random() < np.exp(-change / temperature):
            excess += change
        else:
            _swap(row, one, other, classes, weights, used)
    return False


def main(first: int, last: int) -> None:
    found = json.loads(FILE.read_text())
    for size in range(first, last + 1):
        if bases := search(shape_of(size)):
            found[str(size)] = bases
            lines = (f'  "{key}": {json.dumps(found[key])}' for key in sorted(found, key=int))
            FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")
        print(size, "found" if bases else "not found", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
