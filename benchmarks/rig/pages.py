"""Simulated pages, which keep to the timers of `connection.ts`: today's, read from its source, and those of 893b0ff."""

import asyncio
import random
import re
import secrets
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec
from websockets import ConnectionClosed, WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.rig.players import HEARD, PING, Heard

SOURCE = Path(__file__).parents[2] / "frontend/src"
CODE = "".join((SOURCE / name).read_text("utf-8") for name in ("table/link/connection.ts", "kit/waits.ts"))
SECONDS = {name: int(ms) / 1000 for name, ms in re.findall(r"^const (\w+)_MS = (\d+);", CODE, re.MULTILINE)}
[GROWTH] = map(float, re.findall(r"^const GROWTH = ([\d.]+);", CODE, re.MULTILINE))
OVER_LIMIT = 4429
THINKING_SECONDS = 1
# A server parses every one, so they are as many as a browser sends.
HEADERS = {
    "Pragma": "no-cache",
    "Cache-Control": "no-cache",
    "User-Agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 15_8 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148",
    "Accept": "*/*",
    "Accept-Encoding": "gzip, deflate",
    "Accept-Language": "en-US,en;q=0.9",
}


class Page:
    """One that `plays` moves a second after its turn comes, and notes how long each `ok` took."""

    opening: float
    pong: float

    def __init__(self, port: int, address: str, code: str, cookie: str, seat: int, plays: bool) -> None:
        self.port, self.address, self.code, self.seat, self.plays = port, address, code, seat, plays
        self.back_at: float | None = None  # when its socket, if it has one, first showed it the game
        self.given_up = 0  # sockets that it dropped for being slow
        self.fetches = 0
        self.moves: list[tuple[float, float]] = []  # when each was sent, and how long it took
        self._headers = HEADERS | {"Cookie": f"euchre_guest={cookie}"}
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []
        self._move: tuple[str, float] | None = None
        self._seq = -1
        self._heartbeat: asyncio.TimerHandle | None = None

    async def stay(self) -> None:
        while True:
            try:
                close_code = await self._hold_a_socket()
            finally:
                was_fresh, self.back_at = self.back_at is None, None
            await self._wait_to_open(close_code, was_fresh)

    async def _wait_to_open(self, close_code: int, was_fresh: bool) -> None:
        raise NotImplementedError

    def _heard(self, heard: Heard, first: bool) -> None:
        raise NotImplementedError

    async def _hold_a_socket(self) -> int:
        socket = None
        try:
            async with asyncio.timeout(self.opening) as self._silence:
                self._socket = socket = await self._dial()
                while True:
                    self._receive(HEARD.decode(await socket.recv(decode=False)))
        except TimeoutError:
            self.given_up += 1
        except ConnectionClosed as closed:
            return closed.rcvd.code if closed.rcvd else 0
        except (OSError, EOFError, WebSocketException):
            pass
        finally:
            if self._heartbeat:
                self._heartbeat.cancel()
            if socket:
                socket.transport.close()
        return 0

    async def _dial(self) -> ClientConnection:
        return await connect(
            f"ws://127.0.0.1:{self.port}/ws/tables/{self.code}",
            additional_headers=self._headers | {"Origin": f"http://127.0.0.1:{self.port}"},
            user_agent_header=None,
            proxy=None,
            ping_interval=None,
            open_timeout=None,
            local_addr=(self.address, 0),
        )

    def _receive(self, heard: Heard) -> None:
        first = heard.view is not None and self.back_at is None
        if first:
            self.back_at, self._seq = time.monotonic(), -1
        self._heard(heard, first)
        if self._move and heard.id == self._move[0]:
            self.moves.append((self._move[1], time.monotonic() - self._move[1]))
        if self.plays and heard.view and heard.view.legal and heard.view.seq > self._seq:
            self._seq, action = heard.view.seq, random.choice(heard.view.legal)
            asyncio.get_running_loop().call_later(THINKING_SECONDS, self._play, self._socket, self._seq, action)

    def _play(self, socket: ClientConnection, seq: int, action: str) -> None:
        if self.back_at and socket is self._socket:
            self._move = secrets.token_hex(8), time.monotonic()
            move = {"type": "act", "id": self._move[0], "seat": self.seat, "seq": seq, "action": action}
            self._ask(msgspec.json.encode(move).decode(), self.pong)

    def _ask(self, text: str, patience: float) -> None:
        with suppress(WebSocketException):
            self._socket.protocol.send_text(text.encode())
            self._socket.send_data()
        due = self._silence.when()
        if due is None or due > asyncio.get_running_loop().time() + patience:
            self._expect(patience)

    def _expect(self, patience: float | None) -> None:
        if not self._silence.expired():
            self._silence.reschedule(patience and asyncio.get_running_loop().time() + patience)

    async def _knock(self, patience: float) -> bool:
        """Fetches /healthz, on a connection that is kept as a browser keeps it."""
        self.fetches += 1
        lines = [f"{name}: {value}" for name, value in self._headers.items()]
        request = "\r\n".join(["GET /healthz HTTP/1.1", f"Host: 127.0.0.1:{self.port}", *lines, "", ""]).encode()
        while self._idle and (self._idle[-1][0].at_eof() or self._idle[-1][1].is_closing()):
            self._idle.pop()[1].close()
        writer = None
        try:
            async with asyncio.timeout(patience):
                fresh = partial(asyncio.open_connection, "127.0.0.1", self.port, local_addr=(self.address, 0))
                reader, writer = self._idle.pop() if self._idle else await fresh()
                writer.write(request)
                head = (await reader.readuntil(b"\r\n\r\n")).lower()
                length = re.search(rb"content-length: (\d+)", head)
                await (reader.readexactly(int(length[1])) if length else reader.readuntil(b"\r\n0\r\n\r\n"))
            self._idle.append((reader, writer))
            writer = None
            return head.startswith(b"http/1.1 200")
        except (OSError, EOFError):
            return False
        finally:
            if writer:
                writer.close()

    def close(self) -> None:
        for _, writer in self._idle:
            writer.close()


class Today(Page):
    opening, pong = SECONDS["OPENING"], SECONDS["PONG"]
    _failures = 0
    _ping_every = 0.0

    def _heard(self, heard: Heard, first: bool) -> None:
        self._ping_every = heard.ping_every or self._ping_every
        if first or heard.type in ("pong", "ok", "error"):
            self._expect(None)
        elif due := self._silence.when():
            self._expect(max(self.pong, due - asyncio.get_running_loop().time()))
        if first:
            self._ping(self.opening)
        elif heard.type == "pong":
            self._failures = 0

    def _ping(self, patience: float) -> None:
        self._ask(PING, patience)
        self._heartbeat = asyncio.get_running_loop().call_later(self._ping_every, self._ping, self.pong)

    async def _wait_to_open(self, close_code: int, was_fresh: bool) -> None:
        longest = SECONDS["LONGEST_WAIT"]
        if close_code == OVER_LIMIT:
            await asyncio.sleep(longest + _up_to(longest))
        else:
            self._failures += 1
            if self._failures == 1 and not was_fresh:
                return
            await self._back_off()
        while not await self._knock(self.opening):
            self._failures += 1
            await self._back_off()

    async def _back_off(self) -> None:
        await asyncio.sleep(_up_to(min(SECONDS["FIRST_WAIT"] * GROWTH**self._failures, SECONDS["LONGEST_WAIT"])))


class Released(Page):
    """It knocks on an interval, whether or not its last knock has been answered."""

    opening, pong, heartbeat, knock, busy_server = 8, 2.5, 3, 0.7, 4

    def _heard(self, heard: Heard, first: bool) -> None:
        self._expect(None)
        if first:
            self._heartbeat = asyncio.get_running_loop().call_later(random.uniform(0, self.heartbeat), self._ping)

    def _ping(self) -> None:
        if self._silence.when() is None:
            self._ask(PING, self.pong)
        self._heartbeat = asyncio.get_running_loop().call_later(self.heartbeat, self._ping)

    async def _wait_to_open(self, close_code: int, was_fresh: bool) -> None:
        if close_code != OVER_LIMIT and not was_fresh:
            return
        answered = asyncio.Event()

        async def knock() -> None:
            if await self._knock(self.pong):
                answered.set()

        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(self.busy_server if close_code == OVER_LIMIT else self.knock):
                    await answered.wait()
                return
            KNOCKING.add(task := asyncio.create_task(knock()))
            task.add_done_callback(KNOCKING.discard)


KNOCKING: set[asyncio.Task[None]] = set()  # the event loop would not keep them alive


def _up_to(seconds: float) -> float:
    return seconds * random.uniform(0.5, 1)
