"""How soon a party's round reaches every phone, how long seating takes, and what a table elsewhere notices."""

import argparse
import asyncio
import random
import secrets
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import cycle
from typing import Any

import httpx
import msgspec
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.rig.players import PATIENCE_SECONDS, Table
from benchmarks.rig.report import milliseconds, print_table, progress_bar
from benchmarks.rig.sites import SHAPES, Running, running

MOVE_EVERY_SECONDS = 0.02
REST_SECONDS = 1
COMING_AND_GOING = 3  # players, before each round


class Dealt(msgspec.Struct):
    hand: tuple[str, ...] = ()


class Heard(msgspec.Struct):
    type: str
    id: str | None = None
    message: str = ""
    round: int = 0
    my_table: str | None = None
    tables: list[msgspec.Raw] = []
    view: Dealt | None = None


HEARD = msgspec.json.Decoder(Heard)


class Phone:
    party: ClientConnection

    def __init__(self, port: int) -> None:
        self.port, self.cookie = port, {"Cookie": f"euchre_guest={secrets.token_hex(20)}"}
        self.latest = Heard("")

    def open(self, path: str) -> connect:
        url = f"ws://127.0.0.1:{self.port}{path}"
        return connect(url, additional_headers=self.cookie, proxy=None, ping_interval=None, max_queue=None)

    async def until(self, holds: Callable[[Heard], bool]) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                heard = HEARD.decode(await self.party.recv(decode=False))
                if heard.type == "error":
                    raise RuntimeError(heard.message)
                self.latest = heard if heard.type == "party" else self.latest
                if holds(heard):
                    return

    async def do(self, kind: str, **fields: Any) -> None:
        await self.party.send(msgspec.json.encode({"type": kind, "id": secrets.token_hex(8)} | fields), text=True)
        await self.until(lambda heard: heard.type == "ok")

    async def go_to_table(self, number: int, sockets: AsyncExitStack) -> None:
        """Returns when its hand has come."""
        await self.until(lambda heard: heard.type == "party" and heard.round == number)
        table = await sockets.enter_async_context(self.open(f"/ws/tables/{self.latest.my_table}"))
        view = HEARD.decode(await table.recv(decode=False)).view
        assert view and len(view.hand) >= 5

    async def score_every_table(self, number: int) -> None:
        for table in range(1, len(self.latest.tables) + 1):
            await self.do("score", round=number, table=table, points=[random.randrange(13), random.randrange(13)])


@asynccontextmanager
async def party(site: Running, guests: int, **settings: Any) -> AsyncIterator[list[Phone]]:
    """The host, and then the guests, spread over the web processes."""
    phones = [Phone(port) for port, _ in zip(cycle(site.ports), range(guests + 1))]
    async with httpx.AsyncClient(trust_env=False, headers=phones[0].cookie) as http, AsyncExitStack() as sockets:
        reply = await http.post(f"http://127.0.0.1:{site.ports[0]}/api/parties", json={"name": "Friday"} | settings)
        code = reply.raise_for_status().json()["code"]
        for phone in phones:
            phone.party = await sockets.enter_async_context(phone.open(f"/ws/parties/{code}"))
        await asyncio.gather(*(phone.do("join", name=f"Guest {place}") for place, phone in enumerate(phones[1:])))
        yield phones


async def dealing(site: Running, players: int, rounds: int) -> list[float]:
    """Each round's seconds from the host's tap until the last phone has opened its table and been sent its hand."""
    seconds = []
    async with party(site, players, rounds=rounds) as (host, *guests):
        for number in range(1, rounds + 1):
            async with AsyncExitStack() as sockets:
                going = asyncio.gather(*(guest.go_to_table(number, sockets) for guest in guests))
                await asyncio.sleep(REST_SECONDS)
                began = time.perf_counter()
                await asyncio.gather(host.do("start_round", round=number), going)
                seconds.append(time.perf_counter() - began)
            await host.score_every_table(number)
    return seconds


async def moves_during(table: Table, work: "asyncio.Future[Any]") -> list[float]:
    seconds = []
    while not work.done():
        seconds.append(await table.move())
        await asyncio.wait([work], timeout=MOVE_EVERY_SECONDS)
    work.result()
    return seconds


async def seating(site: Running, players: int, rounds: int, format_: str) -> dict[str, object]:
    """With real cards, and a few players leaving and arriving before each round, so that no plan survives."""
    seconds, noticed, present = list[float](), list[float](), list(range(1, players + 1))

    async def start(number: int) -> None:
        began = time.perf_counter()
        await host.do("start_round", round=number)
        seconds.append(time.perf_counter() - began)

    async with httpx.AsyncClient(trust_env=False) as http:
        table = await Table.open(http, site.ports[:1], people=4)
    at_rest = await moves_during(table, asyncio.ensure_future(asyncio.sleep(3 * REST_SECONDS)))
    async with party(site, 0, cards="real", rounds=rounds, format=format_) as [host]:
        await host.do("add_many", names=[f"Player {player}" for player in present])
        for number in range(1, rounds + 1):
            noticed += await moves_during(table, asyncio.ensure_future(start(number)))
            await host.score_every_table(number)
            last = players + (number - 1) * COMING_AND_GOING
            for player in range(last + 1, last + 1 + COMING_AND_GOING):
                await host.do("leave", player=present.pop(random.randrange(len(present))))
                await host.do("add", name=f"Player {player}")
                present.append(player)
    table.leave()
    return {
        "Format": format_,
        "Players": players,
        "Slowest round, ms": 1000 * max(seconds),
        "A move elsewhere at rest, median ms": milliseconds(at_rest),
        "While seating, median ms": milliseconds(noticed),
        "While seating, slowest ms": 1000 * max(noticed),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--phones", type=int, default=100)
    parser.add_argument("--dealt-rounds", type=int, default=8)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--seated-rounds", type=int, default=30)
    parser.add_argument("--databases", nargs="+", choices=SHAPES, default=SHAPES)
    args = parser.parse_args()
    dealt, seated = list[dict[str, object]](), list[dict[str, object]]()
    for shape in args.databases:
        with running(shape) as site, progress_bar() as bar:
            seconds = asyncio.run(dealing(site, args.phones, args.dealt_rounds))
            times = {"On every phone, median ms": milliseconds(seconds), "Slowest round, ms": 1000 * max(seconds)}
            dealt.append({"Database": shape, "Phones": args.phones, **times})
            for format_ in bar.track(("progressive", "ladder", "pairs"), description=shape):
                seated.append(
                    {"Database": shape} | asyncio.run(seating(site, args.players, args.seated_rounds, format_))
                )
    print_table(dealt)
    print_table(seated)


if __name__ == "__main__":
    main()
