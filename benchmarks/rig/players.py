"""Simulated people. Like the page, they ping, reconnect after a drop and resend a message until it is answered."""

import asyncio
import random
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import httpx
import msgspec
from websockets import WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from tests.faults.ledger import Move

PATIENCE_SECONDS = 120
RETRY_SECONDS = 0.2
PING = '{"type":"ping"}'


class View(msgspec.Struct):
    seq: int = 0
    turn: int | None = None
    hand_number: int = 0
    legal: tuple[str, ...] = ()


class Heard(msgspec.Struct):
    type: str
    id: str | None = None
    code: str = "ok"
    view: View | None = None
    ping_every: float | None = None


HEARD = msgspec.json.Decoder(Heard)


class Player:
    def __init__(self, table: "Table", ports: Sequence[int]) -> None:
        self.view = View()
        self.message_bytes = 0  # of the last view
        self.ping_every: float | None = None
        self._table = table
        self._socket: ClientConnection | None = None
        self._answer = Heard("")
        self._reader = asyncio.create_task(self._stay(ports))

    async def insist(self, **message: Any) -> None:
        message["id"] = secrets.token_hex(8)
        while (outcome := await self._attempt(message)) == "try_again":
            await asyncio.sleep(RETRY_SECONDS)
        if outcome != "ok":
            raise RuntimeError(f"{message} was refused: {outcome}")

    def leave(self) -> None:
        self._reader.cancel()

    async def _attempt(self, message: dict[str, Any]) -> str:
        await self._table.until(lambda: self._socket is not None)
        socket, self._answer = self._socket, Heard("")
        assert socket
        with suppress(WebSocketException):
            await socket.send(msgspec.json.encode(message), text=True)
        await self._table.until(lambda: self._answer.id == message["id"] or self._socket is not socket)
        return self._answer.code if self._answer.id == message["id"] else "try_again"

    async def _stay(self, ports: Sequence[int]) -> None:
        cookie = {"Cookie": f"euchre_guest={secrets.token_hex(20)}"}
        while True:
            url = f"ws://127.0.0.1:{random.choice(ports)}/ws/tables/{self._table.code}"
            with suppress(OSError, EOFError, WebSocketException):
                async with connect(
                    url, additional_headers=cookie, proxy=None, ping_interval=None, local_addr=(self._table.address, 0)
                ) as socket:
                    await self._listen(socket)
            self._socket = None
            self._table.changed.set()
            await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self, socket: ClientConnection) -> None:
        self._socket = socket
        self._table.changed.set()
        pinging = asyncio.create_task(self._ping(socket))
        try:
            async for text in socket:
                heard = HEARD.decode(text)
                if heard.view:
                    self.view, self.message_bytes = heard.view, len(text)
                self.ping_every = heard.ping_every or self.ping_every
                self._answer = heard if heard.id else self._answer
                self._table.changed.set()
        finally:
            pinging.cancel()

    async def _ping(self, socket: ClientConnection) -> None:
        with suppress(TimeoutError, WebSocketException):
            await self._table.until(lambda: self.ping_every is not None)
            await asyncio.sleep(random.uniform(0, self.ping_every or 0))
            while self.ping_every:
                await socket.send(PING)
                await asyncio.sleep(self.ping_every)


class Table:
    """People in the first seats, each on a web process picked at random, and bots in the rest."""

    def __init__(self, code: str, ports: Sequence[int], people: int, address: str = "127.0.0.1") -> None:
        self.code, self.address = code, address
        self.changed = asyncio.Event()
        self.players = [Player(self, ports) for _ in range(people)]
        self.acknowledged: list[Move] = []

    @classmethod
    async def open(
        cls, http: httpx.AsyncClient, ports: Sequence[int], people: int, address: str = "127.0.0.1", **settings: Any
    ) -> "Table":
        """Its sockets come from `address`."""
        reply = await http.post(f"http://127.0.0.1:{ports[0]}/api/tables", json={"pace": "instant"} | settings)
        table = cls(reply.raise_for_status().json()["code"], ports, people, address)
        for seat, player in enumerate(table.players):
            await player.insist(type="sit", name=f"Guest {seat}", seat=seat)
        await table.deal()
        return table

    @property
    def seq(self) -> int:
        """The newest step that every socket has seen."""
        return min(player.view.seq for player in self.players)

    @property
    def view(self) -> View:
        return self.players[0].view

    async def until(self, holds: Callable[[], bool]) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not holds():
                self.changed.clear()
                await self.changed.wait()

    async def deal(self) -> None:
        seq = self.seq
        await self.players[0].insist(type="start")
        await self.until(lambda: self.seq > seq)

    async def await_person(self) -> int | None:
        """The seat to move once the bots have, or None at the end of the game."""
        await self.until(lambda: self.seq == self.view.seq and (self.view.turn or 0) < len(self.players))
        return self.view.turn

    async def move(self, choose: Callable[[Sequence[str]], str] = random.choice) -> float:
        """The seconds from sending a move until every socket has seen it. A finished game gets a rematch first."""
        while (seat := await self.await_person()) is None:
            await self.deal()
        view = self.players[seat].view
        action, began = choose(view.legal), time.perf_counter()
        await self.players[seat].insist(type="act", seat=seat, seq=view.seq, action=action)
        self.acknowledged.append(Move(self.code, view.seq, seat, action))
        await self.until(lambda: self.seq > view.seq)
        return time.perf_counter() - began

    def leave(self) -> None:
        for player in self.players:
            player.leave()
