"""Trying some actions in many layouts of standard Euchre."""

from bots.sharp.kernels.bitboards import Array, Position, act, points
from bots.sharp.kernels.compiling import kernel
from bots.sharp.kernels.layouts import HIDDEN, deal, replay
from bots.sharp.kernels.network import COUNTER, OWN, Workspace, play_out, uniform


@kernel
def try_actions(
    scratch: Array,
    seat: int,
    now: Position,
    history: Array,
    unseen: Array,
    homes: Array,
    room: int,
    ways: Array,
    memos: Array,
    weights: Array,
    work: Workspace,
    counters: float,
    bar: float,
    actions: Array,
    odds: Array,
    results: Array,
) -> None:
    """Deal a layout from `scratch[0]` for each of `odds`, and play each action out in it.

    In a share of the layouts the opponents are counters, so what they have done weighs their style as well as their
    cards. A layout whose likelihood is under the bar is kept only in proportion, and then counts for the whole bar.
    """
    for layout in range(len(odds)):
        work.styles[~seat & 1] = COUNTER if uniform(work) < counters else OWN
        scratch[1] = scratch[0]
        deal(scratch[1], seat, unseen, homes, room, ways, work)
        likelihood = replay(scratch[1], now, history, memos, weights, bar * uniform(work), work)
        if likelihood:
            odds[layout] = max(likelihood, bar)
            for option in range(len(actions)):
                scratch[2] = scratch[1]
                if actions[option] != HIDDEN:
                    act(scratch[2], actions[option])
                play_out(scratch[2], weights, work)
                results[layout, option] = points(scratch[2], seat)
