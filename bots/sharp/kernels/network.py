"""Sharp's instinct: a small network that says how many points better one action is than another.

It is fast enough to play out thousands of hands for one decision, and it is Sharp's model of everyone else. It has a
set of weights for each of two styles: Sharp's own, and that of a counter, who knows every card played but reads nothing
into anyone's choices.
"""

from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from bots.sharp.kernels.bitboards import BIDDING, PLAYING, Array, Position, act, beats, legal, settled
from bots.sharp.kernels.compiling import inner, kernel
from bots.sharp.kernels.features import MOST_FACTS, ROWS, about_action, about_situation
from bots.sharp.kernels.intrinsics import add, add_scaled, dot, load, lowest, store, where_positive

WEIGHTS_FILE = Path(__file__).parents[1] / "weights.npy"
WIDE, NARROW = 64, 32  # the two hidden layers
# After the facts' rows come four heads, for bids, discards, leads and other cards: each a layer, a bias, an output.
HEADS = ROWS * WIDE
BIAS = WIDE * NARROW
OUTPUT = BIAS + NARROW
HEAD = OUTPUT + NARROW
SIZE = HEADS + 4 * HEAD
OWN, COUNTER = STYLES = range(2)  # each has SIZE weights
MOST_ACTIONS = 7
COUNTERS = 2 / 3  # the share of opposing pairs that are taken to be counters
WAVERING = 0.07  # the temperature of a counter's bids, in points

# One thread's scratch space and random state.
WORKSPACE = np.dtype(
    [
        ("wide", np.float32, (WIDE,)),
        ("narrow", np.float32, (NARROW,)),
        ("zeros", np.float32, (WIDE,)),
        ("facts", np.int64, (MOST_FACTS,)),
        ("actions", np.int64, (MOST_ACTIONS,)),
        ("values", np.float64, (MOST_ACTIONS,)),
        ("chances", np.float64, (MOST_ACTIONS,)),
        ("styles", np.int64, (2,)),  # by side
        ("valued", np.int64),  # how many actions the network has valued
        ("random", np.uint64),
    ]
)
Workspace: TypeAlias = Any  # a record of WORKSPACE


def new_workspace(seed: int) -> Workspace:
    work = np.zeros(1, WORKSPACE)[0]
    work["random"] = seed
    return work


def aligned(values: Array) -> Array:
    """A copy whose rows do not straddle cache lines."""
    room = np.empty(values.size + 16, np.float32)
    copy = room[-room.ctypes.data % 64 // 4 :][: values.size].reshape(values.shape)
    copy[:] = values
    return copy


@cache
def learned_weights() -> Array:
    return aligned(np.load(WEIGHTS_FILE).reshape(len(STYLES), SIZE))


@inner
def uniform(work: Workspace) -> float:
    """The next number from 0 up to 1, by SplitMix64."""
    work.random += np.uint64(0x9E3779B97F4A7C15)
    mixed = (work.random ^ work.random >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return float(np.int64(mixed >> np.uint64(11))) / 2.0**53


@inner
def head_of(position: Position) -> int:
    return int(HEADS + HEAD * (position.phase + (position.in_trick > 0)))


@inner
def add_facts(row: Any, weights: Array, facts: Array, n: int) -> Any:
    for fact in range(n):
        row = add(row, load(weights, facts[fact] * WIDE, WIDE))
    return row


@inner
def value_of(wide: Any, weights: Array, head: int, work: Workspace) -> float:
    """Finish the network from the sum of its facts' rows, leaving both hidden layers in the workspace."""
    store(work.wide, 0, where_positive(wide, wide))
    even, odd = load(weights, head + BIAS, NARROW), load(work.zeros, 0, NARROW)
    for unit in range(0, WIDE, 2):  # two sums, so that neither waits for the other
        even = add_scaled(even, load(weights, head + unit * NARROW, NARROW), work.wide[unit])
        odd = add_scaled(odd, load(weights, head + (unit + 1) * NARROW, NARROW), work.wide[unit + 1])
    narrow = add(even, odd)
    narrow = where_positive(narrow, narrow)
    store(work.narrow, 0, narrow)
    return float(dot(narrow, load(weights, head + OUTPUT, NARROW)))


@kernel
def value_actions(position: Position, weights: Array, work: Workspace) -> int:
    """Put the legal actions and their values in the workspace, and return how many there are."""
    actions = legal(position)
    if actions & actions - 1 == 0:
        work.actions[0], work.values[0] = lowest(actions), 0.0
        return 1
    style = weights[work.styles[position.turn & 1]]
    situation = add_facts(load(work.zeros, 0, WIDE), style, work.facts, about_situation(position, work.facts))
    n = 0
    while actions:
        work.actions[n] = lowest(actions)
        wide = add_facts(situation, style, work.facts, about_action(position, work.actions[n], work.facts))
        work.values[n] = value_of(wide, style, head_of(position), work)
        actions &= actions - 1
        n += 1
    work.valued += n
    return n


@inner
def favorite(work: Workspace, n: int) -> int:
    best = 0
    for option in range(1, n):
        if work.values[option] > work.values[best]:
            best = option
    return best


@kernel
def soften(work: Workspace, n: int, temperature: float, whim: float) -> None:
    """Turn the values into the chances of a player who favors the better ones, and on a whim picks any."""
    top, total = work.values[favorite(work, n)], 0.0
    for option in range(n):
        work.chances[option] = np.exp((work.values[option] - top) / temperature)
        total += work.chances[option]
    for option in range(n):
        work.chances[option] = (1 - whim) * work.chances[option] / total + whim / n


@inner
def draw(work: Workspace, n: int) -> int:
    """One of the options, by its chance."""
    left = uniform(work)
    for option in range(n - 1):
        left -= work.chances[option]
        if left < 0:
            return option
    return n - 1


@inner
def choice(position: Position, work: Workspace, n: int) -> int:
    """The option that the seat to move takes, of those just valued."""
    if position.phase == BIDDING and work.styles[position.turn & 1] == COUNTER:
        soften(work, n, WAVERING, 0.0)
        return draw(work, n)
    return favorite(work, n)


@kernel
def play_out(position: Position, weights: Array, work: Workspace) -> None:
    """Let instinct play every seat until the score is settled."""
    while not settled(position):
        act(position, work.actions[choice(position, work, value_actions(position, weights, work))])


@kernel
def waste(position: Position, action: int) -> float:
    """A few thousandths of a point against what a careful player avoids: spending high cards, overtaking a partner."""
    if position.phase == BIDDING:
        return 0.005 * (action & 1)
    if position.phase == PLAYING and position.in_trick == 0:
        return 0.0
    overtakes = position.in_trick and position.winner == position.turn ^ 2 and beats(action, position.best)
    return 0.002 * (action & 7) + (0.012 if action < 8 else 0.0) + (0.01 if overtakes else 0.0)
