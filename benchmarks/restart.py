"""How soon open pages are back in their games after the whole site is stopped and started again, with the limits on.

The clock starts as the signal is sent, and the site is started again as soon as it has ended. A page is back when a
socket that it then keeps has shown it its game. Half the pages are at tables of four people, and half alone with bots.
"""

import argparse
import asyncio
import os
import random
import secrets
import signal
import socket
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import django
import psutil

from benchmarks.rig.pages import Page, Released, Today
from benchmarks.rig.report import milliseconds, print_table
from benchmarks.rig.sites import SHAPES, Running, running
from euchre_site.startup.tuning import calm_the_collector, tune_process
from tables.live.tasks import cancel_all

PAGES = {"Today's": Today, "893b0ff's": Released}
ADDRESSES = 8
PLAYING_TABLES = 25
OPENED_AT_ONCE = 50
# Long enough for the old process's lease to lapse, which changes every open table.
WATCH_SECONDS = 16


class Seat(NamedTuple):
    code: str
    cookie: str
    number: int
    plays: bool


def store_games(pages: int) -> Iterator[Seat]:
    """Each is somewhere in its second hand, and waiting for a person."""
    django.setup()
    from django.db import connection, transaction

    from engine.play import legal
    from tables.changes import lobby, playing
    from tables.changes.consequences import with_consequences
    from tables.store.saving import create
    from web.callers import identify

    fours = pages // 8
    with transaction.atomic():
        for count, people in enumerate([4] * fours + [1] * (pages - 4 * fours)):
            table = blank = lobby.new_table("euchre", {}, "normal", "normal", hints=False)
            cookies = [secrets.token_hex(20) for _ in range(people)]
            persons = [identify({"cookie": f"euchre_guest={cookie}"}, "").guest for cookie in cookies]
            for seat, person in enumerate(persons):
                table = lobby.sit(table, person, f"Guest {seat}", seat)
            table = playing.start(table, persons[0])
            steps = random.randrange(25, 45)
            while table.play and table.turn is not None and (table.seq < steps or table.level_due):
                mover = None if table.level_due else persons[table.turn]
                action, receipt = random.choice(legal(table.play)), mover and secrets.token_hex(12)
                table = playing.act(table, mover, table.turn, table.seq, action, receipt)
            create(blank, with_consequences(blank, table, time.time()))
            plays = count < min(fours, PLAYING_TABLES)
            yield from (Seat(table.code, cookie, seat, plays) for seat, cookie in enumerate(cookies))
    connection.close()


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(0.005)
        try:
            probe.connect(("127.0.0.1", port))
        except ConnectionRefusedError:
            return False
        except TimeoutError:
            pass  # its backlog is full already
    return True


async def start_again(on: Running, how: signal.Signals) -> float:
    """Gives the moment from which every web process is listening."""
    for server in on.site.processes:
        if how == signal.SIGKILL:
            os.killpg(server.process.pid, how)
        else:
            server.process.send_signal(how)
    while any(server.process.poll() is None for server in on.site.processes):
        await asyncio.sleep(0.01)
    for server in on.site.processes:
        server.launch()
    while not all(map(is_listening, on.ports)):
        await asyncio.sleep(0.02)
    return time.monotonic()


def cpu_seconds(processes: list[psutil.Process]) -> float:
    return float(sum(sum(process.cpu_times()[:2]) for process in processes))


async def restart(on: Running, pages: list[Page], how: signal.Signals, patience: float) -> dict[str, object]:
    for page in pages:
        page.given_up = page.fetches = 0
    began = time.monotonic()
    listening = await asyncio.wait_for(start_again(on, how), patience)
    webs = [psutil.Process(web.process.pid) for web in on.site.webs if web.process]
    cpu = [cpu_seconds(webs)]
    threads, megabytes, waiting = 0, 0.0, True
    while time.monotonic() - began < (patience if waiting else WATCH_SECONDS):
        await asyncio.sleep(0.25)
        if waiting:
            cpu.append(cpu_seconds(webs))
        waiting = not all(page.back_at for page in pages)
        threads = max(threads, *(web.num_threads() for web in webs))
        with suppress(psutil.NoSuchProcess):
            megabytes = max(megabytes, on.megabytes())
    back = sorted(page.back_at for page in pages if page.back_at and page.back_at > began)
    moves = [took for page in pages for sent, took in page.moves if sent > listening]

    def until(count: int, since: float) -> object:
        return back[count - 1] - since if len(back) >= count else f"only {len(back):,} in {patience:g}"

    return {
        "Signal": how.name,
        "Listening, s": listening - began,
        "Half back, s": until(len(pages) // 2, began),
        "All back, s": until(len(pages), began),
        "All back, s from listening": until(len(pages), listening),
        "Move meanwhile, median ms": milliseconds(moves) if moves else "none",
        "Worst, ms": 1000 * max(moves) if moves else "none",
        "Knocks": sum(page.fetches for page in pages),
        "Sockets given up": sum(page.given_up for page in pages),
        "Web CPU a page, ms": 1000 * (cpu[-1] - cpu[0]) / len(pages),
        "Peak threads": threads,
        "Peak MB": megabytes,
    }


async def measure(on: Running, seats: list[Seat], kind: str, args: argparse.Namespace) -> list[dict[str, object]]:
    pages = [
        PAGES[kind](random.choice(on.ports), f"127.0.0.{2 + count % ADDRESSES}", *seat)
        for count, seat in enumerate(seats)
    ]
    staying = []
    try:
        async with asyncio.timeout(args.patience):
            for page in pages:
                staying.append(asyncio.create_task(page.stay()))
                if len(staying) % OPENED_AT_ONCE == 0 or page is pages[-1]:
                    while not all(each.back_at for each in pages[: len(staying)]):
                        await asyncio.sleep(0.01)
        await asyncio.sleep(1)
        return [{"Pages": kind} | await restart(on, pages, signal.Signals[how], args.patience) for how in args.signals]
    finally:
        await cancel_all(staying)
        for page in pages:
            page.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=2000)
    parser.add_argument("--shape", choices=SHAPES, default=SHAPES[0])
    parser.add_argument("--kinds", nargs="+", choices=PAGES, default=list(PAGES))
    parser.add_argument("--signals", nargs="+", choices=("SIGKILL", "SIGTERM"), default=["SIGKILL", "SIGTERM"])
    parser.add_argument("--patience", type=float, default=30, help="seconds to wait for one restart's pages")
    args = parser.parse_args()
    tune_process()
    calm_the_collector()  # a pause of ours would be taken for the server's
    with running(args.shape, EUCHRE_RATE_LIMITS="on") as on:
        os.environ.update(on.site.webs[0].env, DJANGO_SETTINGS_MODULE="euchre_site.settings")
        seats = list(store_games(args.pages))
        rows = [row for kind in args.kinds for row in asyncio.run(measure(on, seats, kind, args))]
        print(f"{args.pages:,} pages at {len({seat.code for seat in seats}):,} tables, on {args.shape}\n")
        print_table(rows)
        if "Traceback" in (logs := on.site.logs()):
            raise SystemExit(logs[logs.index("Traceback") :][:3000])


if __name__ == "__main__":
    main()
