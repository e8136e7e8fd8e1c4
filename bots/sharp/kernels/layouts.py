"""Imagining where the unseen cards are: evenly among the layouts that fit, then weighed by what everyone did."""

import numpy as np

from bots.sharp.kernels.bitboards import BIDDING, Array, Position, act, legal
from bots.sharp.kernels.compiling import inner, kernel
from bots.sharp.kernels.intrinsics import lowest
from bots.sharp.kernels.network import MOST_ACTIONS, Workspace, draw, soften, uniform, value_actions

HIDDEN = -1  # in a history, another seat's discard
# An unseen card is with one of the three other seats, counted from the viewer's left, or was discarded, or never dealt.
DISCARD_PILE, KITTY = 3, 4
ROOMS = 2 << 3 * DISCARD_PILE
# How loosely a partner, an opponent like Sharp and a counter are taken to follow instinct in bids, discards and cards:
# a temperature in points, and a share of whims.
DOUBT = np.array(
    [
        [(0.15, 0.02), (0.06, 0.02), (0.06, 0.08)],
        [(0.2, 0.02), (0.08, 0.05), (0.08, 0.12)],
        [(0.08, 0.01), (0.05, 0.02), (0.07, 0.06)],
    ]
)
TIMIDITY = 0.25  # the share of lone hands that take a partner along
# The chances of the legal actions, for one hand at one step of a history.
MEMO = np.dtype([("key", np.int64), ("chances", np.float32, (MOST_ACTIONS,))])
MEMOS = 4096


@kernel
def _count(homes: Array, ways: Array) -> None:
    for card in range(len(homes) - 1, -1, -1):
        for room in range(ROOMS):
            total = ways[card + 1, room] if homes[card] >> KITTY else 0.0
            for place in range(KITTY):
                if homes[card] >> place & 1 and room >> 3 * place & 7:
                    total += ways[card + 1, room - (1 << 3 * place)]
            ways[card, room] = total


def count_layouts(homes: Array, room: int) -> Array:
    """`ways[card, room]`: in how many ways the unseen cards from this one on can fill that room."""
    ways = np.zeros((len(homes) + 1, ROOMS))
    ways[-1, 0] = 1
    _count(homes, ways)
    if not ways[0, room]:
        raise ValueError("No deal fits this view.")
    return ways


@kernel
def deal(position: Position, seat: int, unseen: Array, homes: Array, room: int, ways: Array, work: Workspace) -> None:
    """Fill the hands of an opening position. Every layout that fits is equally likely."""
    for card in range(len(unseen)):
        left = uniform(work) * ways[card, room]
        for place in range(KITTY):
            if homes[card] >> place & 1 and room >> 3 * place & 7:
                left -= ways[card + 1, room - (1 << 3 * place)]
                if left < 0:
                    room -= 1 << 3 * place
                    holder = position.dealer if place == DISCARD_PILE else seat + place + 1 & 3
                    position.cards[holder] |= 1 << unseen[card]
                    break
    position.cards[position.dealer] &= ~(1 << position.upcard)


@inner
def possible_discards(position: Position, now: Position) -> int:
    """Not a card that the dealer went on to play, and certainly one of a suit that they later lacked."""
    kept: int = position.cards[position.dealer] & ~now.played[position.dealer]
    return kept & now.lacks[position.dealer] or kept


@inner
def _guess_discard(position: Position, now: Position, n: int, work: Workspace) -> float:
    """Make a likely discard that fits, and return the mean chance of those that fit."""
    possible, total, fitting = possible_discards(position, now), 0.0, 0
    for option in range(n):
        if possible >> work.actions[option] & 1:
            work.actions[fitting], work.chances[fitting] = work.actions[option], work.chances[option]
            total += work.chances[option]
            fitting += 1
    for option in range(fitting):
        work.chances[option] /= total
    act(position, work.actions[draw(work, fitting)])
    return total / fitting


def new_memos() -> Array:
    """Room for what `replay` has worked out about one history."""
    return np.zeros(MEMOS, MEMO)


@inner
def _chances(position: Position, step: int, who: int, memos: Array, weights: Array, work: Workspace) -> int:
    """Put the legal actions and their chances in the workspace, and return how many there are.

    At one step of a history they depend only on the mover's style and cards, which come up in many layouts.
    """
    discarded = position.discarded if position.turn == position.dealer else 0
    key = (((step * 3 + who) << 6 | lowest(discarded | 1 << 32)) << 32) + position.cards[position.turn]
    memo, actions, n = memos[key * 0x2545F4914F6CDD1D >> 48 & MEMOS - 1], legal(position), 0
    if actions & actions - 1 == 0:
        work.actions[0], work.chances[0] = lowest(actions), 1.0
        return 1
    if memo.key != key:
        valued = value_actions(position, weights, work)
        soften(work, valued, DOUBT[who, position.phase, 0], DOUBT[who, position.phase, 1])
        memo.key = key
        for option in range(valued):
            memo.chances[option] = work.chances[option]
    while actions:
        work.actions[n], work.chances[n] = lowest(actions), memo.chances[n]
        actions &= actions - 1
        n += 1
    return n


@kernel
def replay(
    position: Position, now: Position, history: Array, memos: Array, weights: Array, floor: float, work: Workspace
) -> float:
    """Bring an opening position up to now. Return the chance that the others would have acted as they did with these
    cards, or zero as soon as it falls below the floor."""
    likelihood = 1.0
    for step in range(len(history)):
        action = history[step]
        if position.turn == now.turn:
            act(position, action)
            continue
        who = ((position.turn ^ now.turn) & 1) + work.styles[position.turn & 1]
        n = _chances(position, step, who, memos, weights, work)
        if action == HIDDEN:
            likelihood *= _guess_discard(position, now, n, work)
        else:
            chance = 0.0
            for option in range(n):
                timid = position.phase == BIDDING and action & 1 == 0 and work.actions[option] == action + 1
                chance += work.chances[option] * (1.0 if work.actions[option] == action else TIMIDITY * timid)
            likelihood *= chance
            act(position, action)
        if likelihood < floor:
            return 0.0
    return likelihood
