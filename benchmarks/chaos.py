"""Kills parts of a site at random under load, then compares every acknowledgement with the stored log."""

import argparse
import asyncio
import random
import sys
import time
from collections.abc import Sequence
from statistics import median

import httpx

from benchmarks.rig.players import PATIENCE_SECONDS, Table
from benchmarks.rig.report import print_table, progress_bar
from benchmarks.rig.sites import running
from tests.faults.ledger import audit
from tests.faults.services import Service
from tests.support.server import Server

THINKING_SECONDS = 0.3
LONGEST_OUTAGE_SECONDS = 1


async def keep_playing(table: Table, stopping: asyncio.Event) -> None:
    while not stopping.is_set():
        await table.move()
        await asyncio.sleep(random.uniform(0, THINKING_SECONDS))


async def seconds_to_resume(tables: list[Table]) -> float:
    """Until every socket at every table has seen a step that is newer than any seen there before."""
    began = time.perf_counter()
    # Two, as the first may have been stored just before the kill.
    wanted = [max(player.view.seq for player in table.players) + 2 for table in tables]
    async with asyncio.timeout(PATIENCE_SECONDS):
        while any(table.seq < seq for table, seq in zip(tables, wanted, strict=True)):
            await asyncio.sleep(0.02)
    return time.perf_counter() - began


async def run(kills: int, count: int, dice: random.Random) -> bool:
    with running("PostgreSQL") as up, progress_bar() as bar:
        postgres, redis = up.services
        parts: dict[str, Sequence[Server | Service]] = {
            "Web process": up.site.webs,
            "Worker": up.site.workers,
            "Redis": [redis],
            "PostgreSQL": [postgres],
        }
        recoveries: dict[str, list[float]] = {name: [] for name in parts}
        async with httpx.AsyncClient(trust_env=False) as http:
            tables = [await Table.open(http, up.ports, people=1 + number % 4) for number in range(count)]
        stopping = asyncio.Event()
        async with asyncio.TaskGroup() as play:
            for table in tables:
                play.create_task(keep_playing(table, stopping))
            for _ in bar.track(range(kills), description="Killing"):
                name = dice.choice(list(parts))
                victim = dice.choice(parts[name])
                await asyncio.to_thread(victim.kill)
                await asyncio.sleep(dice.uniform(0, LONGEST_OUTAGE_SECONDS))
                await asyncio.to_thread(victim.start)
                recoveries[name].append(await seconds_to_resume(tables))
            stopping.set()
        acknowledged = [move for table in tables for move in table.acknowledged]
        found, tracebacks = audit(up.site.webs[0], acknowledged), up.site.logs().count("Traceback")
        if tracebacks:
            print(up.site.logs(), file=sys.stderr)
        print_table(
            [
                {
                    "Kills": kills,
                    "Acknowledged moves": len(acknowledged),
                    "Lost": found.lost,
                    "Doubled": found.doubled,
                    "Logs that break the rules": found.broken,
                    "Tracebacks": tracebacks,
                }
            ]
        )
    print_table(
        [
            {"Killed": name, "Times": len(each), "Play resumes, median s": median(each), "Slowest s": max(each)}
            for name, each in recoveries.items()
            if each
        ]
    )
    return not any(found) and not tracebacks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1, help="of the kills")
    args = parser.parse_args()
    sys.exit(not asyncio.run(run(args.kills, args.tables, random.Random(args.seed))))


if __name__ == "__main__":
    main()
