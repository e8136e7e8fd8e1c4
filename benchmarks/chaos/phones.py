"""Simulated browsers. Like the page, they reconnect after a drop and send a message again until it is answered."""

import asyncio
import random
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Self

import httpx
import msgspec
from websockets import WebSocketException
from websockets.asyncio.client import ClientConnection, connect

# After this a message goes again by another connection, while its first copy may still be waiting in a process.
ANSWER_SECONDS = 3
RETRY_SECONDS = 0.2
BUSY = (429, 503)

Json = dict[str, Any]


class Refused(Exception):
    """No fault should make the server refuse what these players send."""


class Phone:
    """One cookie. Each request and socket goes to a web process picked at random."""

    def __init__(self, name: str, http: httpx.AsyncClient, ports: Sequence[int]) -> None:
        self.name, self._http, self._ports = name, http, ports
        self.cookie = {"Cookie": f"euchre_guest={secrets.token_hex(20)}"}

    def any_host(self) -> str:
        return f"127.0.0.1:{random.choice(self._ports)}"

    async def get(self, path: str) -> Any:
        return await self._insist("GET", path, None)

    async def post(self, path: str, **body: Any) -> Any:
        return await self._insist("POST", path, body)

    async def _insist(self, method: str, path: str, body: Json | None) -> Any:
        while True:
            with suppress(httpx.TransportError):
                url = f"http://{self.any_host()}{path}"
                reply = await self._http.request(method, url, json=body, headers=self.cookie, timeout=ANSWER_SECONDS)
                if reply.is_success:
                    return reply.json()
                if reply.status_code not in BUSY:
                    raise Refused(f"{method} {path} {body}: {reply.status_code} {reply.text[:200]}")
            await asyncio.sleep(RETRY_SECONDS)


class Page:
    """One socket, at a table or a party. `shown` is its latest `table` or `party`."""

    def __init__(self, phone: Phone, path: str, changed: asyncio.Event) -> None:
        self.shown: Json = {}
        self._changed = changed
        self._socket: ClientConnection | None = None
        self._answers: dict[str, str] = {}
        self._reader = asyncio.create_task(self._stay(phone, path))

    async def do(self, **message: Any) -> Json:
        """Returns the message as it was sent, with its id, once it is acknowledged."""
        message.setdefault("id", secrets.token_hex(8))
        while (code := await self._attempt(message)) == "try_again":
            await asyncio.sleep(RETRY_SECONDS)
        if code != "ok":
            raise Refused(f"{message}: {code}")
        return message

    def close(self) -> None:
        self._reader.cancel()

    async def _attempt(self, message: Json) -> str:
        await _until(self._changed, lambda: self._socket is not None)
        socket = self._socket
        assert socket
        self._answers.clear()
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                await socket.send(msgspec.json.encode(message), text=True)
                await _until(self._changed, lambda: message["id"] in self._answers or self._socket is not socket)
        except (TimeoutError, WebSocketException):
            socket.transport.abort()
        return self._answers.get(message["id"], "try_again")

    async def _stay(self, phone: Phone, path: str) -> None:
        while True:
            with suppress(OSError, EOFError, WebSocketException):
                async with connect(
                    f"ws://{phone.any_host()}{path}",
                    additional_headers=phone.cookie,
                    proxy=None,
                    ping_interval=None,
                    open_timeout=ANSWER_SECONDS,
                    close_timeout=0,
                ) as socket:
                    await self._listen(socket)
            self._socket = None
            self._changed.set()
            await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self, socket: ClientConnection) -> None:
        self._socket = socket
        async for text in socket:
            heard = msgspec.json.decode(text)
            if heard["type"] in ("table", "party"):
                self.shown = heard
            elif heard.get("id"):
                self._answers[heard["id"]] = heard.get("code", "ok")
            self._changed.set()


class Pages(list[Page]):
    """Everyone who has one table or party open."""

    def __init__(self, phones: Sequence[Phone], path: str) -> None:
        self._changed = asyncio.Event()
        super().__init__(Page(phone, path, self._changed) for phone in phones)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for page in self:
            page.close()

    async def all_show(self, holds: Callable[[Json], object]) -> None:
        await _until(self._changed, lambda: all(page.shown and holds(page.shown) for page in self))


async def _until(changed: asyncio.Event, holds: Callable[[], bool]) -> None:
    while not holds():
        changed.clear()
        await changed.wait()
