"""The standard search bot, as a baseline: solve 50 layouts with every card open, and take the best average."""

from dataclasses import replace

import numpy as np
from numba import int64

from bots.sharp.kernels.bitboards import PASS, Array, Position, act
from bots.sharp.kernels.compiling import inner, kernel
from bots.sharp.kernels.intrinsics import count, lowest
from bots.sharp.kernels.layouts import DISCARD_PILE, HIDDEN, count_layouts, deal, possible_discards
from bots.sharp.kernels.network import Workspace, new_workspace, uniform
from bots.sharp.kernels.open_cards import new_scratch, open_value
from bots.sharp.standard.knowledge import CARDS, Knowledge, know, number_of
from engine.actions import parse_action
from engine.view import View

LAYOUTS = 50


@inner
def _catch_up(position: Position, now: Position, history: Array, work: Workspace) -> None:
    """Bring an opening position up to now, with any discard that fits."""
    for step in range(len(history)):
        action = history[step]
        if action == HIDDEN:
            possible = possible_discards(position, now)
            possible = possible & ~(1 << position.upcard) or possible
            for _ in range(int(uniform(work) * count(possible))):
                possible &= possible - 1
            action = lowest(possible)
        act(position, action)


@kernel
def _add_layouts(
    line: Array,
    moments: Array,
    start: Array,
    now: Position,
    history: Array,
    unseen: Array,
    homes: Array,
    room: int,
    ways: Array,
    actions: Array,
    totals: Array,
    work: Workspace,
) -> None:
    """Add each action's value in every layout to the totals."""
    for _ in range(LAYOUTS):
        line[0] = start[0]
        deal(line[0], now.turn, unseen, homes, room, ways, work)
        _catch_up(line[0], now, history, work)
        for option in range(len(actions)):
            line[1] = line[0]
            act(line[1], actions[option])
            totals[option] += open_value(line, moments, int64(1)) * (-1 if now.turn & 1 else 1)


def _keeping_upcard(known: Knowledge, view: View) -> Knowledge:
    """Take it that the dealer kept the turned card, unless their play shows otherwise."""
    assert view.upcard
    kept = known.homes & ~(1 << DISCARD_PILE)
    holds_a_card = known.room >> 3 * ((view.dealer - known.seat - 1) % 4) & 7
    is_upcard = (known.unseen == CARDS[view.upcard]) & (kept > 0) & (holds_a_card > 0)
    return replace(known, homes=np.where(is_upcard, kept, known.homes))


def choose(view: View, seed: int = 0) -> str:
    if len(view.legal) == 1:
        return view.legal[0]
    known = know(view)
    try:
        likelier = _keeping_upcard(known, view)
        ways = count_layouts(likelier.homes, likelier.room)
        known = likelier
    except ValueError:
        ways = count_layouts(known.homes, known.room)
    actions = np.array([number_of(parse_action(action), known.now) for action in view.legal])
    totals, work = np.zeros(len(actions), np.int64), new_workspace(known.seed(seed))
    line, moments = new_scratch()
    _add_layouts(
        line,
        moments,
        known.start,
        known.now,
        known.history,
        known.unseen,
        known.homes,
        known.room,
        ways,
        actions,
        totals,
        work,
    )
    # Of equal actions: a pass, a partner, a plain suit, a low card.
    thrift = [
        -(number < PASS) - (number & 1) if number >= 32 else -(number & 7) - 8 * (number < 8)
        for number in actions.tolist()
    ]
    return max(zip(totals.tolist(), thrift, view.legal, strict=True))[2]
