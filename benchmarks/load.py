"""What a move costs as live tables and stored games grow, on each database, with and without bots."""

import argparse
import asyncio
import gc
import os
import random
import time
from contextlib import AsyncExitStack
from itertools import groupby, product
from pathlib import Path
from statistics import fmean
from typing import Any

import httpx
from matplotlib.figure import Figure

from benchmarks.rig.floor import running_floor
from benchmarks.rig.players import Table
from benchmarks.rig.report import milliseconds, print_table, progress_bar
from benchmarks.rig.sites import SHAPES, Running, running
from benchmarks.rig.stored import copy_games
from euchre_site.startup.tuning import tune_process

Row = dict[str, Any]

SECONDS_A_MOVE = 4
SEATS = 4
OPENED_AT_ONCE = 10
STORED_GAMES_TABLES = 200
CASTS = {4: "4 people", 1: "1 person, 3 bots"}
FLOOR = "Floor"
# With the limits on, one address may make 300 tables a minute and hold 1,000 sockets.
ADDRESSES = [f"127.0.0.{number}" for number in range(2, 34)]
PLOTTED = {"Cores busy": "linear", "MB": "linear", "Next turn, p99 ms": "log"}


async def open_tables(site: Running, tables: list[Table], count: int, people: int, **settings: Any) -> None:
    async with AsyncExitStack() as stack:
        transports = {address: httpx.AsyncHTTPTransport(verify=False, local_address=address) for address in ADDRESSES}
        clients = {
            address: await stack.enter_async_context(httpx.AsyncClient(transport=each, trust_env=False, timeout=60))
            for address, each in transports.items()
        }
        while len(tables) < count:
            numbers = range(len(tables), min(len(tables) + OPENED_AT_ONCE, count))
            batch = [ADDRESSES[number % len(ADDRESSES)] for number in numbers]
            tables += await asyncio.gather(
                *(Table.open(clients[at], site.ports, people, at, **settings) for at in batch)
            )
    for table in tables:
        await table.await_person()


async def measure(site: Running, tables: list[Table], seconds: float) -> Row:
    """Bots answer at once, so a table's people wait longer between moves, and every table keeps the same pace."""
    latencies: list[float] = []
    waits: list[float] = []

    async def play(table: Table) -> None:
        interval = SECONDS_A_MOVE * SEATS / len(table.players)
        due = random.uniform(0, interval)
        while due < seconds:
            await asyncio.sleep(began + due - time.perf_counter())
            await table.move()
            # From when it was due, so that a server which has fallen behind cannot hide it.
            latencies.append(time.perf_counter() - began - due)
            await table.await_person()
            waits.append(time.perf_counter() - began - due)
            due += interval

    gc.collect()
    steps, before, began = sum(table.seq for table in tables), site.cpu_seconds_by_part(), time.perf_counter()
    await asyncio.gather(*map(play, tables))
    elapsed, steps = time.perf_counter() - began, sum(table.seq for table in tables) - steps
    parts = {part: seconds - before[part] for part, seconds in site.cpu_seconds_by_part().items()}
    cpu = sum(parts.values())
    return {
        "Moves/s": round(steps / elapsed),
        "CPU ms a move": 1000 * cpu / steps,
        "Cores busy": cpu / elapsed,
        "Median ms": milliseconds(latencies),
        "p99 ms": milliseconds(latencies, 0.99),
        "Next turn, p99 ms": milliseconds(waits, 0.99),
        "MB": round(site.megabytes()),
        "parts": {part: 1000 * seconds / steps for part, seconds in parts.items()},
    }


async def sample_messages() -> tuple[int, float]:
    """The size of a real server's messages over a hand or two, and how often it asks for pings."""
    tables: list[Table] = []
    sizes: list[int] = []
    with running("SQLite") as site:
        await open_tables(site, tables, 1, SEATS)
        for _ in range(40):
            await tables[0].move()
            sizes += [player.message_bytes for player in tables[0].players]
    return round(fmean(sizes)), tables[0].players[0].ping_every or 0


async def grow_tables(shape: str, people: int, args: argparse.Namespace) -> list[Row]:
    tables: list[Table] = []
    rows = []
    with running_floor(*await sample_messages()) if shape == FLOOR else running(shape, EUCHRE_RATE_LIMITS="on") as site:
        for count in sorted(args.tables):
            await open_tables(site, tables, count, people, bots=args.bots)
            row = {"Database": shape, "Players": CASTS[people], "Tables": count}
            rows.append(row | await measure(site, tables, args.seconds))
            if rows[-1]["Next turn, p99 ms"] > 1000:
                break  # this machine, which also runs the players, can go no further
    return rows


async def grow_store(shape: str, args: argparse.Namespace) -> list[Row]:
    tables: list[Table] = []
    with running(shape, EUCHRE_RATE_LIMITS="on") as site:
        await open_tables(site, tables, 1, SEATS, options={"target": 5})
        model = tables.pop()
        while await model.await_person() is not None:
            await model.move(max)  # going alone every time makes a short game
        await open_tables(site, tables, min(STORED_GAMES_TABLES, max(args.tables)), SEATS)
        await measure(site, tables, SECONDS_A_MOVE)  # so that the first figure is no colder than the second
        empty = await measure(site, tables, args.seconds)
        await asyncio.to_thread(copy_games, site.site.webs[0], model.code, args.stored)
        await asyncio.to_thread(os.sync)
        full = await measure(site, tables, args.seconds)
    return [
        {"Database": shape, "Stored games": games, "Stored steps": games * model.seq}
        | {name: row[name] for name in ("CPU ms a move", "Median ms", "p99 ms")}
        for games, row in ((0, empty), (args.stored, full))
    ]


def plot(rows: list[Row], file: Path) -> None:
    figure = Figure(figsize=(11, 3.6), layout="constrained")
    for axes, (name, scale) in zip(figure.subplots(1, len(PLOTTED)), PLOTTED.items(), strict=True):
        for label, series in groupby(rows, key=lambda row: f"{row['Database']}: {row['Players']}"):
            axes.plot(*zip(*((row["Tables"], row[name]) for row in series), strict=True), marker="o", label=label)
        axes.set(title=name, xlabel="Live tables", yscale=scale, xlim=0, ylim=1 if scale == "log" else 0)
        axes.grid(alpha=0.3)
    figure.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=5, frameon=False)
    file.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(file, dpi=100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[500, 2000])
    parser.add_argument("--seconds", type=float, default=16, help="of each measurement")
    parser.add_argument("--stored", type=int, default=100_000, help="games; 0 leaves that comparison out")
    parser.add_argument("--bots", choices=("easy", "normal", "sharp"), default="normal")
    parser.add_argument("--databases", nargs="+", choices=(FLOOR, *SHAPES), default=(FLOOR, *SHAPES))
    parser.add_argument("--people", type=int, nargs="+", choices=CASTS, default=list(CASTS), help="at each table")
    parser.add_argument("--plot", type=Path, default=Path("docs/images/load.png"))
    args = parser.parse_args()
    tune_process()
    gc.disable()  # a collection here would be read as the server's latency

    runs = [
        (shape, people) for shape, people in product(args.databases, args.people) if shape != FLOOR or people == SEATS
    ]
    with progress_bar() as bar:
        rows = [
            row for run in bar.track(runs, description="Live tables") for row in asyncio.run(grow_tables(*run, args))
        ]
    by_part = [{name: row[name] for name in ("Database", "Players", "Tables")} | row.pop("parts") for row in rows]
    print_table(rows)
    print("CPU ms a move, by part:\n")
    print_table(by_part)
    plot(rows, args.plot)
    if args.stored and (stores := [shape for shape in args.databases if shape != FLOOR]):
        with progress_bar() as bar:
            shapes = bar.track(stores, description="Stored games")
            rows = [row for shape in shapes for row in asyncio.run(grow_store(shape, args))]
        print_table(rows)


if __name__ == "__main__":
    main()
