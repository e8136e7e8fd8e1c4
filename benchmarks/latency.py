"""On an idle server: how soon a move reaches all four sockets, early and late in a game, and the memory used."""

import argparse
import asyncio

import httpx
import psutil

from benchmarks.rig.players import Table
from benchmarks.rig.report import milliseconds, print_table, progress_bar
from benchmarks.rig.sites import SHAPES, Running, running

PAUSE_SECONDS = 0.005  # so that each move finds the server at rest


async def play_game(http: httpx.AsyncClient, site: Running) -> list[list[float]]:
    """Each hand's latencies."""
    table = await Table.open(http, site.ports, people=4)
    hands: dict[int, list[float]] = {}
    while await table.await_person() is not None:
        await asyncio.sleep(PAUSE_SECONDS)
        hands.setdefault(table.view.hand_number, []).append(await table.move())
    table.leave()
    return list(hands.values())


async def measure(shape: str, count: int) -> dict[str, object]:
    with running(shape) as site, progress_bar() as bar:
        async with httpx.AsyncClient(trust_env=False) as http:
            games = [await play_game(http, site) for _ in bar.track(range(count), description=shape)]
        server, player_of_bots = (psutil.Process(site.site.processes[end].process.pid) for end in (0, -1))
        return {
            "Database": shape,
            "First hand, median ms": milliseconds([move for hands in games for move in hands[0]]),
            "Last hand, median ms": milliseconds([move for hands in games for move in hands[-1]]),
            "All moves, p99 ms": milliseconds([move for hands in games for hand in hands for move in hand], 0.99),
            "Web process, MB": server.memory_info().rss // 2**20,
            "Thinking process, MB": player_of_bots.children()[0].memory_info().rss // 2**20,
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5)
    parser.add_argument("--databases", nargs="+", choices=SHAPES, default=SHAPES)
    args = parser.parse_args()
    print_table([asyncio.run(measure(shape, args.games)) for shape in args.databases])


if __name__ == "__main__":
    main()
