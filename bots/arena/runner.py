"""Sharing a match out among processes. The figures do not depend on how many there are."""

import atexit
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from multiprocessing import get_context

from bots.arena.external import PlayerFailed
from bots.arena.match import Match, Referee
from bots.arena.players import engage, prepare
from bots.arena.statistics import Statistics, Tally, estimate, player_statistics
from engine.visibility import view_of

Task = tuple[Callable[[Referee, int], Tally], range]
DEALS_A_TASK = 10
# A worker's own:
_referee: Referee | None = None
_failure: PlayerFailed | None = None


def _prepare(match: Match) -> None:
    state = match.first_deal("rehearsal")
    for name in match.names.values():
        prepare(name, view_of(state, state.turn))


def _convene(match: Match, cleanup: ExitStack) -> Referee:
    _prepare(match)
    return Referee(match, {role: engage(name, match.patience, cleanup) for role, name in match.names.items()})


def _do(referee: Referee, task: Task) -> Tally:
    tally, (play, numbers) = Tally(), task
    for number in numbers:
        tally.add(play(referee, number))
    return tally


def _do_in_worker(match: Match, task: Task) -> Tally:
    global _referee, _failure
    if _failure:  # do not wait for a stalled player all over again
        raise _failure
    try:
        if _referee is None:
            cleanup = ExitStack()
            atexit.register(cleanup.close)
            _referee = _convene(match, cleanup)
        return _do(_referee, task)
    except PlayerFailed as failure:
        _failure = failure
        raise


def _tallies(match: Match, tasks: list[Task], jobs: int) -> Iterator[Tally]:
    with ExitStack() as cleanup:
        if jobs == 1:
            referee = _convene(match, cleanup)
            yield from (_do(referee, task) for task in tasks)
        else:
            _prepare(match)  # compile once, for every worker to load
            pool = ProcessPoolExecutor(jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
            cleanup.callback(pool.shutdown, cancel_futures=True)
            yield from pool.map(_do_in_worker, [match] * len(tasks), tasks)


def run(
    match: Match, pairs: int, games: int = 0, jobs: int = 1, progress: Callable[[float], object] = lambda _: None
) -> Statistics:
    """Play `pairs` duplicate deals and at least `games` whole games, telling `progress` the share that is done."""
    sets = -(-games // len(match.seatings))
    tasks: list[Task] = [
        (Referee.play_deal, range(pairs)[at : at + DEALS_A_TASK]) for at in range(0, pairs, DEALS_A_TASK)
    ]
    tasks += [(Referee.play_games, range(number, number + 1)) for number in range(sets)]
    total = Tally()
    for done, tally in enumerate(_tallies(match, tasks, min(jobs, len(tasks))), 1):
        total.add(tally)
        progress(done / len(tasks))
    edge = estimate(total.edges)
    return Statistics(
        game=match.game,
        seed=match.seed,
        pairs=pairs,
        edge=edge.mean,
        ci95=edge.ci95,
        games=sets * len(match.seatings),
        games_won=estimate(total.wins) if sets else None,
        players=tuple(player_statistics(total, role, name) for role, name in match.names.items()),
    )
