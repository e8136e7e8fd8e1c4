"""Moving one style's weights toward what its actions turned out to be worth."""

import numpy as np

from bots.sharp.kernels.bitboards import BIDDING, Array, Position
from bots.sharp.kernels.compiling import inner, kernel
from bots.sharp.kernels.features import MOST_FACTS, about_action, about_situation
from bots.sharp.kernels.intrinsics import add, add_scaled, dot, load, store, where_positive
from bots.sharp.kernels.network import (
    BIAS,
    MOST_ACTIONS,
    NARROW,
    OUTPUT,
    SIZE,
    WIDE,
    Workspace,
    add_facts,
    head_of,
    soften,
    value_actions,
    value_of,
    waste,
)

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


@kernel
def consider(position: Position, step: Position, weights: Array, work: Workspace) -> None:
    """Note the actions and their values, from which the caller takes what each turns out to be worth."""
    step.n = value_actions(position, weights, work)
    soften(work, step.n, 0.4 if position.phase == BIDDING else 0.15, 0.05)
    for option in range(step.n):
        step.actions[option], step.emphasis[option] = work.actions[option], work.chances[option]
        step.errors[option] = work.values[option] + waste(position, work.actions[option])


@inner
def _add_to(gradient: Array, facts: Array, n: int, row: object) -> None:
    for fact in range(n):
        store(gradient, facts[fact] * WIDE, add(load(gradient, facts[fact] * WIDE, WIDE), row))


@kernel
def learn(position: Position, step: Position, weights: Array, gradient: Array, work: Workspace) -> None:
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
def adam(weights: Array, gradient: Array, mean: Array, square: Array, rate: float) -> None:
    for at in range(SIZE):
        mean[at] += np.float32(0.1) * (gradient[at] - mean[at]) + np.float32(1e-20)
        square[at] += np.float32(0.002) * (gradient[at] * gradient[at] - square[at]) + np.float32(1e-20)
        step = mean[at] / (np.sqrt(square[at]) + np.float32(0.01)) + np.float32(0.02) * weights[at]
        weights[at] -= np.float32(rate) * step - np.float32(1e-15)  # the crumbs keep floats from going subnormal
        gradient[at] = 0
