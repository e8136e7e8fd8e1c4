"""An ordinary table's next turn, beside each kind of heavy user, with the limits on."""

import argparse
import asyncio
import multiprocessing
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor
from pathlib import Path

from benchmarks.heavy import by_request, by_socket
from benchmarks.heavy.flood import Flood, Loop
from benchmarks.heavy.ordinary import bystander
from benchmarks.rig.report import milliseconds, print_table, progress_bar
from benchmarks.rig.sites import Running
from tests.faults.site import Site

User = Callable[[Flood], list[Loop]]

HEAD_START_SECONDS = 0.5  # for the ordinary table to sit down
LOOK_SECONDS = 0.25
STARTING_SECONDS = 1.5  # for the thinking process, which a restart does not wait for
SETTLING_SECONDS = 8  # at most, for the server to finish what one user left


def nobody(flood: Flood) -> list[Loop]:
    """None"""
    return [lambda: asyncio.sleep(1)]


USERS = {user.__name__: user for user in (nobody, *by_request.USERS, *by_socket.USERS)}


def measure(site: Running, apart: Executor, user: User, seconds: float) -> dict[str, object]:
    flood = Flood(site.site.webs[0], address=user.__name__)
    loops, megabytes = user(flood), []

    def is_quiet() -> bool:
        before = site.cpu_seconds()
        time.sleep(2 * LOOK_SECONDS)
        megabytes.append(site.megabytes())
        return site.cpu_seconds() - before < LOOK_SECONDS / 4

    async def flooding() -> None:
        await asyncio.sleep(HEAD_START_SECONDS)
        running = asyncio.create_task(flood.run(loops, seconds))
        while not (await asyncio.wait([running], timeout=LOOK_SECONDS))[0]:
            megabytes.append(site.megabytes())
        running.result()

    begins = time.time() + HEAD_START_SECONDS
    timing = apart.submit(bystander, site.ports[0], begins, begins + seconds)
    asyncio.run(flooding())
    while not timing.done() or (not is_quiet() and time.time() < begins + seconds + SETTLING_SECONDS):
        megabytes.append(site.megabytes())
        time.sleep(LOOK_SECONDS)
    turns, pages = timing.result()
    return {
        "Heavy user": user.__doc__,
        "Next turn, median ms": milliseconds(turns),
        "Worst ms": 1000 * max(turns),
        "A page, worst ms": 1000 * max(pages),
        "Peak MB": max(megabytes),
        "Served": flood.outcomes["served"],
        "Refused": flood.outcomes["refused"],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", nargs="+", choices=USERS, default=USERS)
    parser.add_argument("--seconds", type=float, default=5, help="for each case")
    parser.add_argument("--one-server", action="store_true", help="so that memory adds up from case to case")
    args = parser.parse_args()
    variables = {"EUCHRE_RATE_LIMITS": "on", "EUCHRE_TRUST_PROXY": "on", "EUCHRE_ADMIN": "on"}
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder), webs=1, workers=0, **variables) as site,
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart,
        progress_bar() as bar,
    ):
        by_request.veteran(site.webs[0])
        apart.submit(bystander, site.webs[0].port, 0, 0).result()  # so that its imports are not timed
        users = [user for name, user in USERS.items() if name in args.cases]
        rows = []
        for user in bar.track(users, description="Users"):
            if not args.one_server:
                site.webs[0].restart()
                time.sleep(STARTING_SECONDS)
            rows.append(measure(Running(site, []), apart, user, args.seconds))
        if "Traceback" in site.logs():
            raise RuntimeError(site.logs())
    print_table(rows)


if __name__ == "__main__":
    main()
