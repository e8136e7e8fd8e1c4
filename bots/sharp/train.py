"""Remake Sharp's weights: `python -m bots.sharp.train`.

First the counter learns from hands solved face up. Then Sharp's own style learns by playing itself and the counter.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from rich.progress import track

from bots.sharp.kernels.bitboards import NOBODY, POSITION, Array
from bots.sharp.kernels.drills import BATCH, LONGEST_HAND, practice, study
from bots.sharp.kernels.learning import STEP, adam
from bots.sharp.kernels.network import (
    BIAS,
    COUNTER,
    HEAD,
    HEADS,
    OUTPUT,
    OWN,
    SIZE,
    STYLES,
    WEIGHTS_FILE,
    aligned,
    new_workspace,
)
from bots.sharp.kernels.open_cards import new_scratch

SOLVED = 300_000
DEALS = 6_000_000


class Trainer:
    def __init__(self, seed: int) -> None:
        weights = np.random.default_rng(seed).normal(0, 0.05, (len(STYLES), SIZE))
        for style in weights:
            heads = style[HEADS:].reshape(-1, HEAD)
            heads[:, :BIAS] *= 3
            heads[:, BIAS:OUTPUT] = 0.05
        self.weights, self._gradient = aligned(weights), aligned(np.zeros(SIZE))
        line = np.zeros(LONGEST_HAND + 2, POSITION)
        line["dealer"], line["maker"], line["out"] = 3, NOBODY, NOBODY
        line["stick_the_dealer"] = True
        self._table = line, np.zeros(LONGEST_HAND, STEP), self.weights, self._gradient, new_workspace(seed)

    def study(self, deals: int) -> None:
        for _ in self._batches(deals, COUNTER, "Solving"):
            study(*self._table, *new_scratch())

    def practice(self, deals: int) -> None:
        for left in self._batches(deals, OWN, "Playing"):
            practice(*self._table, 0.02 + 0.03 * left)

    def _batches(self, deals: int, style: int, label: str) -> Iterator[float]:
        """Yields the share of the deals that is left, and steps the style's weights after each batch."""
        mean, square = aligned(np.zeros(SIZE)), aligned(np.zeros(SIZE))
        batches = deals // BATCH
        for batch in track(range(batches), label):
            left = 1 - batch / batches
            yield left
            adam(self.weights[style], self._gradient, mean, square, 0.002 * left * min(1, (batch + 1) / 200))


def train(solved: int, deals: int, seed: int) -> Array:
    trainer = Trainer(seed)
    trainer.study(solved)
    trainer.practice(deals)
    return trainer.weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Remake Sharp's weights.")
    parser.add_argument("--solved", type=int, default=SOLVED, help="deals that the counter learns from")
    parser.add_argument("--deals", type=int, default=DEALS, help="deals that Sharp's own style learns from")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    args = parser.parse_args()
    np.save(args.output, train(args.solved, args.deals, args.seed).astype(np.float16))
