"""One heavy user: many connections from one address, each asking again the moment that it is answered."""

import asyncio
import json
import secrets
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from websockets import WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from tests.support.guest import Guest
from tests.support.server import Server

Loop = Callable[[], Coroutine[Any, Any, None]]


def new_cookie() -> str:
    return secrets.token_hex(20)


class Flood:
    def __init__(self, server: Server, address: str) -> None:
        self.server, self.address = server, address
        self.outcomes = Counter[str]()

    def cookie_of(self, guest: Guest) -> str:
        """Hangs up their socket, which nobody is going to read."""
        guest.hang_up()
        return str(guest.http.cookies["euchre_guest"])

    def count(self, served: bool) -> None:
        self.outcomes["served" if served else "refused"] += 1

    async def run(self, loops: list[Loop], seconds: float) -> None:
        async def keep_going(loop: Loop) -> None:
            while True:
                with suppress(OSError, EOFError, WebSocketException):
                    await loop()

        tasks = [asyncio.create_task(keep_going(loop)) for loop in loops]
        failed, _ = await asyncio.wait(tasks, timeout=seconds, return_when="FIRST_EXCEPTION")
        for task in tasks:
            task.cancel()
        for task in failed:
            task.result()

    def asking(
        self,
        path: str,
        body: bytes | None = None,
        cookie: str = "",
        kind: str = "application/json",
        hangs_up: bool = False,
    ) -> Loop:
        """By hand, since an HTTP client would take more of the two cores than the server does."""
        head = (
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: cards.test\r\n"
            f"X-Forwarded-For: {self.address}\r\nCookie: euchre_guest={cookie or new_cookie()}\r\n"
            f"Content-Type: {kind}\r\nContent-Length: {len(body or b'')}\r\n\r\n"
        )

        async def loop() -> None:
            reader, writer = await asyncio.open_connection("127.0.0.1", self.server.port, limit=2**25)
            try:
                while True:
                    writer.write(head.encode())
                    writer.write(body or b"")
                    if hangs_up:
                        writer.write_eof()
                    reply = (await reader.readuntil(b"\r\n\r\n")).lower()
                    if length := reply.partition(b"content-length:")[2]:
                        await reader.readexactly(int(length.split()[0]))
                    else:
                        await reader.readuntil(b"0\r\n\r\n")
                    self.count(int(reply.split()[1]) < 400)
            finally:
                writer.transport.abort()

        return loop

    def at_socket(self, path: str, use: Callable[[ClientConnection], Awaitable[object]], cookie: str = "") -> Loop:
        url = f"ws://127.0.0.1:{self.server.port}{path}"
        headers = {"X-Forwarded-For": self.address, "Cookie": f"euchre_guest={cookie or new_cookie()}"}

        async def loop() -> None:
            socket = await connect(url, additional_headers=headers, proxy=None, ping_interval=None, compression=None)
            try:
                await use(socket)
            finally:
                socket.transport.abort()

        return loop

    async def do(self, socket: ClientConnection, kind: str, **fields: object) -> None:
        await socket.send(json.dumps({"type": kind, "id": secrets.token_hex(8)} | fields))
        while not (answer := (await socket.recv(decode=False))[:20]).count(b'"ok"') and b'"error"' not in answer:
            pass
        self.count(b'"ok"' in answer)
