"""How soon a club's page answers with a long season behind it, and what counting that season again costs a move."""

import argparse
import asyncio
import time
from collections.abc import Callable

import httpx

from benchmarks.rig.players import Table
from benchmarks.rig.report import milliseconds, print_table, progress_bar
from benchmarks.rig.sites import SHAPES, Running, running
from benchmarks.rig.stored import settle
from tests.clubs.filling import fill
from tests.clubs.members import Clubber, club_of

SIZES = ((60, 2_000), (600, 20_000))  # members, and games in one season
REQUESTS = 120  # enough new results for the checkpoint to be written again, twice
RECOUNTS = 3
PAUSE_SECONDS = 0.005  # between moves


def timed(keeper: Clubber, route: str = "") -> float:
    began = time.perf_counter()
    keeper.get(route).raise_for_status()
    return time.perf_counter() - began


def page_after(keeper: Clubber, change: Callable[[int], object], times: int) -> list[float]:
    seconds = []
    for number in range(times):
        change(number)
        seconds.append(timed(keeper))
    return seconds


async def moves_during(site: Running, work: Callable[[], object]) -> list[float]:
    """At a table in the process that does the work."""
    async with httpx.AsyncClient(trust_env=False) as http:
        table = await Table.open(http, site.ports[:1], people=4)
    working, seconds = asyncio.create_task(asyncio.to_thread(work)), []
    while not working.done():
        seconds.append(await table.move())
        await asyncio.sleep(PAUSE_SECONDS)
    table.leave()
    await working
    return seconds


def measure(shape: str, members: int, games: int) -> dict[str, object]:
    with running(shape) as site:
        [keeper] = club_of(server := site.site.webs[0], 1)
        fill(server, keeper.club, members, games)
        settle(server)
        page = keeper.page
        assert (len(page["standings"]), page["season"]["games"]) == (members, games)
        ids, results = [line["member"] for line in page["standings"]], []

        def enter(number: int) -> None:
            sides = [ids[number % 50 :][:2], ids[number % 50 + 2 :][:2]]
            results.append(keeper.did("/results", id=str(number), sides=sides, scores=[10, 7])["id"])

        def strike(result: int) -> None:
            keeper.did(f"/results/{result}/strike")

        def recount() -> list[float]:
            return page_after(keeper, lambda _: strike(next(oldest)), RECOUNTS)

        unchanged = page_after(keeper, lambda _: None, REQUESTS)
        entered = page_after(keeper, enter, REQUESTS)
        struck = page_after(keeper, lambda number: strike(results[-1 - number]), 10)
        head_to_head = [timed(keeper, f"/seasons/{page['season']['id']}/members/{each}") for each in ids[:20]]
        oldest = iter(range(results[0] - games, results[0]))
        recounted = recount()
        moves_at_rest = asyncio.run(moves_during(site, lambda: time.sleep(2)))
        moves = asyncio.run(moves_during(site, recount))
        assert keeper.page["season"]["games"] == games + REQUESTS - len(struck) - 2 * RECOUNTS
    return {
        "Database": shape,
        "Members": members,
        "Games": games,
        "Page, median ms": milliseconds(unchanged),
        "After a new result": milliseconds(entered),
        "Its p99": milliseconds(entered, 0.99),
        "After striking a recent one": milliseconds(struck),
        "After striking the oldest": milliseconds(recounted),
        "Head to head": milliseconds(head_to_head),
        "A move, p99": milliseconds(moves_at_rest, 0.99),
        "A move during a recount, p99": milliseconds(moves, 0.99),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--databases", nargs="+", choices=SHAPES, default=SHAPES)
    cases = [(shape, *size) for shape in parser.parse_args().databases for size in SIZES]
    with progress_bar() as bar:
        rows = [measure(*case) for case in bar.track(cases, description="Clubs")]
    print_table(rows)


if __name__ == "__main__":
    main()
