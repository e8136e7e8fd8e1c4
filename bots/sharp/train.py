"""Remake Sharp's weights by self-play: `python -m bots.sharp.train`.

The network plays a deal against itself, straying now and then. At each decision every other action is played out too,
and the network's values move toward the differences in points.
"""

import argparse
from pathlib import Path

import numpy as np
from rich.progress import track

from bots.sharp.kernels.bitboards import BIDDING, NOBODY, PACK, POSITION, Array, Position, act, points, settled
from bots.sharp.kernels.compiling import inner, kernel
from bots.sharp.kernels.features import MOST_FACTS, about_action, about_situation
from bots.sharp.kernels.intrinsics import add, add_scaled, count, dot, load, lowest, store, where_positive
from bots.sharp.kernels.network import (
    BIAS,
    HEAD,
    HEADS,
    MOST_ACTIONS,
    NARROW,
    OUTPUT,
    SIZE,
    WEIGHTS_FILE,
    WIDE,
    Workspace,
    add_facts,
    aligned,
    draw,
    favorite,
    head_of,
    new_workspace,
    play_out,
    soften,
    uniform,
    value_actions,
    value_of,
    waste,
)

DEALS = 2_500_000
BATCH = 256
LONGEST_HAND = 30
STEP = np.dtype(
    [
        ("n", np.int64),
        ("taken", np.int64),
        ("favorite", np.int64),
        ("actions", np.int64, (MOST_ACTIONS,)),
        *((name, np.float64, (MOST_ACTIONS,)) for name in ("errors", "emphasis")),
        ("facts", np.int64, (MOST_FACTS,)),
        ("blame", np.float32, (WIDE,)),
    ]
)


@inner
def _take_card(cards: int, work: Workspace) -> int:
    for _ in range(int(uniform(work) * count(cards))):
        cards &= cards - 1
    return cards & -cards


@kernel
def _deal(position: Position, work: Workspace) -> None:
    pack = PACK
    for dealt in range(20):
        card = _take_card(pack, work)
        position.cards[dealt & 3] |= card
        pack ^= card
    position.upcard = lowest(_take_card(pack, work))


@inner
def _add_to(gradient: Array, facts: Array, n: int, row: object) -> None:
    for fact in range(n):
        store(gradient, facts[fact] * WIDE, add(load(gradient, facts[fact] * WIDE, WIDE), row))


@kernel
def _learn(position: Position, step: Position, weights: Array, gradient: Array, work: Workspace) -> None:
    """Add the gradient of the emphasised squared errors. An error that all the actions share does not count."""
    shared = total = 0.0
    for option in range(step.n):
        shared += step.emphasis[option] * step.errors[option]
        total += step.emphasis[option]
    head, common = head_of(position), about_situation(position, step.facts)
    blame, none = load(work.zeros, 0, WIDE), load(work.zeros, 0, NARROW)
    situation = add_facts(blame, weights, step.facts, common)
    for option in range(step.n):
        error = step.emphasis[option] * (step.errors[option] - shared / total)
        own = about_action(position, step.actions[option], work.facts)
        value_of(add_facts(situation, weights, work.facts, own), weights, head, work)
        narrow = load(work.narrow, 0, NARROW)
        back = where_positive(narrow, add_scaled(none, load(weights, head + OUTPUT, NARROW), error))
        store(gradient, head + OUTPUT, add_scaled(load(gradient, head + OUTPUT, NARROW), narrow, error))
        store(gradient, head + BIAS, add(load(gradient, head + BIAS, NARROW), back))
        for unit in range(WIDE):
            at = head + unit * NARROW
            step.blame[unit] = dot(load(weights, at, NARROW), back)
            store(gradient, at, add_scaled(load(gradient, at, NARROW), back, work.wide[unit]))
        row = where_positive(load(work.wide, 0, WIDE), load(step.blame, 0, WIDE))
        _add_to(gradient, work.facts, own, row)
        blame = add(blame, row)
    _add_to(gradient, step.facts, common, blame)


@kernel
def _practice(line: Array, steps: Array, weights: Array, gradient: Array, work: Workspace, temperature: float) -> None:
    """Play a batch of deals from the position `line[-1]`, with `line[-2]` as scratch."""
    for _ in range(BATCH):
        line[0] = line[-1]
        _deal(line[0], work)
        depth = 0
        while not settled(line[depth]):
            step, bidding = steps[depth], line[depth].phase == BIDDING
            step.n = value_actions(line[depth], weights, work)
            soften(work, step.n, 0.4 if bidding else 0.15, 0.05)
            for option in range(step.n):
                step.actions[option], step.errors[option] = work.actions[option], work.values[option]
                step.emphasis[option] = work.chances[option]
            soften(work, step.n, temperature * (3 if bidding else 1), 0.005 if bidding else 0.02)
            step.favorite, step.taken = favorite(work, step.n), draw(work, step.n)
            line[depth + 1] = line[depth]
            depth += 1
            act(line[depth], step.actions[step.taken])
        # Walking back, `result` is what seat 0 gets if nobody strays from here on.
        result = points(line[depth], line[-1].turn)
        for at in range(depth - 1, -1, -1):
            step, after_taken = steps[at], result
            if step.n == 1:
                continue
            for option in range(step.n):
                outcome = after_taken
                if option != step.taken:
                    line[-2] = line[at]
                    act(line[-2], step.actions[option])
                    play_out(line[-2], weights, work)
                    outcome = points(line[-2], line[-1].turn)
                if option == step.favorite:
                    result = outcome
                step.errors[option] -= -outcome if line[at].turn & 1 else outcome
                step.errors[option] += waste(line[at], step.actions[option])
            _learn(line[at], step, weights, gradient, work)


@kernel
def _adam(weights: Array, gradient: Array, mean: Array, square: Array, rate: float) -> None:
    for at in range(SIZE):
        mean[at] += np.float32(0.1) * (gradient[at] - mean[at]) + np.float32(1e-20)
        square[at] += np.float32(0.002) * (gradient[at] * gradient[at] - square[at]) + np.float32(1e-20)
        step = mean[at] / (np.sqrt(square[at]) + np.float32(0.01)) + np.float32(0.02) * weights[at]
        weights[at] -= np.float32(rate) * step - np.float32(1e-15)  # the crumbs keep floats from going subnormal
        gradient[at] = 0


def untrained(seed: int) -> Array:
    random = np.random.default_rng(seed)
    weights = random.normal(0, 0.05, SIZE)
    heads = weights[HEADS:].reshape(-1, HEAD)
    heads[:, :BIAS] *= 3
    heads[:, BIAS:OUTPUT] = 0.05
    return aligned(weights)


def train(deals: int, seed: int) -> Array:
    weights, work = untrained(seed), new_workspace(seed)
    gradient, mean, square = (aligned(np.zeros(SIZE)) for _ in range(3))
    line, steps = np.zeros(LONGEST_HAND + 2, POSITION), np.zeros(LONGEST_HAND, STEP)
    line["dealer"], line["maker"], line["out"] = 3, NOBODY, NOBODY
    line["stick_the_dealer"] = True
    batches = deals // BATCH
    for batch in track(range(batches), "Playing"):
        left = 1 - batch / batches
        _practice(line, steps, weights, gradient, work, 0.02 + 0.03 * left)
        _adam(weights, gradient, mean, square, 0.002 * left * min(1, (batch + 1) / 200))
    return weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Remake Sharp's weights by self-play.")
    parser.add_argument("--deals", type=int, default=DEALS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    args = parser.parse_args()
    np.save(args.output, train(args.deals, args.seed).astype(np.float16))
