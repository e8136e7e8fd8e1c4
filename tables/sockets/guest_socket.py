"""What every socket of the site shares: knowing the guest, the heartbeat, and an `ok` or `error` for each message."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Any
from urllib.parse import parse_qs

from channels.generic.websocket import AsyncWebsocketConsumer
from msgspec.structs import asdict

from tables import limits
from tables.live.current import the_hub
from tables.protocol.broadcast import encode
from tables.protocol.incoming import Message
from tables.protocol.outgoing import Hint, Link, Ok, Pong, Refused
from tables.sockets.arrivals import in_turn
from tables.sockets.heartbeat import Heartbeat
from tables.sockets.identities import IDENTITIES
from tables.sockets.pacing import PACING
from tables.sockets.silence import Silence
from web.callers import identify
from web.lanes import ORDINARY
from web.limits import REQUESTS, Allowance
from web.links import qr_image, site_url
from web.parsing import parse
from web.refusals import Refusal

log = logging.getLogger(__name__)

Event = dict[str, Any]

PING, PONG = '{"type":"ping"}', encode(Pong()).decode()
# An ASGI extension of our server's. Its "answer" is offered each message first, and gives the reply or None.
SHORTCUT = "euchre.shortcut"


class GuestSocket(AsyncWebsocketConsumer):  # type: ignore[misc]
    person: str

    async def __call__(
        self, scope: Event, receive: Callable[[], Awaitable[Event]], send: Callable[[Event], Awaitable[None]]
    ) -> None:
        """Replaces Channels' dispatch, which waits on a shared thread for every message and may skip `disconnect`."""
        self.scope, self.base_send = scope, send
        self.headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        self.caller = identify(self.headers, (scope.get("client") or [""])[0])
        query = parse_qs(scope["query_string"].decode("latin-1"), keep_blank_values=True)
        self.is_screen, self.heartbeat = "screen" in query, Heartbeat(hidden="hidden" in query)
        await receive()
        if self.caller.from_elsewhere:
            await self.close()
            return
        await self.accept()
        try:
            REQUESTS.spend(self.caller.address)
            with the_hub().counting_socket(self.caller):
                async with in_turn(self.caller, self.admitted(scope["url_route"]["kwargs"].get("code", ""))):
                    with nullcontext() if self.is_screen else IDENTITIES.following(self):
                        await self._listen(receive)
        except Refusal as refusal:
            await self.turn_away(refusal)

    async def turn_away(self, refusal: Refusal) -> None:
        await self._refuse(None, refusal)
        await self.close(4000 + refusal.status)

    def admitted(self, typed_code: str) -> AbstractAsyncContextManager[None]:
        """Sets `person`, and holds open whatever the socket is shown."""
        raise NotImplementedError

    async def handle(self, fields: dict[str, Any]) -> None:
        """Acknowledges the message, or raises a `Refusal`."""
        raise NotImplementedError

    async def recognize(self) -> None:
        """Asks again who this browser is. If that has changed, sets `person` and shows what they may see."""
        raise NotImplementedError

    async def came_back(self) -> None:
        """The page was hidden, and is being looked at again."""

    def is_present(self) -> bool:
        return self.heartbeat.is_present()

    def receipt_for(self, message: Message) -> str:
        return hashlib.blake2s(f"{self.person} {message.id}".encode(), digest_size=12).hexdigest()

    async def link_to(self, path: str) -> Link:
        url = site_url(self.headers.get("x-forwarded-proto") == "https", self.headers.get("host", "")) + path
        async with ORDINARY.turn(self.caller):
            return Link(url, await asyncio.to_thread(qr_image, url))

    async def acknowledge(
        self, message: Message, hint: Hint | None = None, link: Link | None = None, seats: list[int] | None = None
    ) -> None:
        await self.send(encode(Ok(message.id, hint, link, seats)).decode())

    async def send(self, text_data: str) -> None:
        await self.base_send({"type": "websocket.send", "text": text_data})

    async def _listen(self, receive: Callable[[], Awaitable[Event]]) -> None:
        self._messages, self._silence = Allowance(limits.MESSAGES), Silence(self.heartbeat)
        self.scope.get("extensions", {}).get(SHORTCUT, {})["answer"] = self._answer_at_once
        try:
            async with self._silence.limited():
                while (event := await receive())["type"] == "websocket.receive":
                    self._silence.end()
                    self._messages.spend()
                    await PACING.give_way(self.caller)
                    PACING.count(self.caller)
                    await self._answer(event.get("text"))
                    self._silence.begin()
        except TimeoutError:
            # A locked phone's socket looks open. Closing it tells the others that its person is away.
            await self.close(4408)

    def _answer_at_once(self, text: str) -> str | None:
        """A ping that changes nothing. It never overtakes a message, so a pong still means that all are answered."""
        if text != PING or self._silence.since is None or not self.is_present() or PACING.is_flooding(self.caller):
            return None
        try:
            self._messages.spend()
        except Refusal:
            return None  # to be refused in the usual way
        PACING.count(self.caller)
        self.heartbeat.hear(hidden=False)
        self._silence.begin()
        return PONG

    async def _answer(self, text: str | None) -> None:
        message_id = None
        try:
            if text is None:
                raise Refusal("malformed", "Messages must be JSON text, not binary.")
            fields = parse(text)
            if fields.get("type") == "ping":
                await self._pong(hidden=fields.get("hidden") is True)
                return
            if isinstance(fields.get("id"), str):
                message_id = fields["id"]
            await self.handle(fields)
        except Refusal as refusal:
            await self._refuse(message_id, refusal)
        except Exception:
            log.exception("A message could not be handled.")
            await self._refuse(message_id, Refusal("server_error", "Something went wrong on the server."))

    async def _pong(self, hidden: bool) -> None:
        was_present = self.is_present()
        self.heartbeat.hear(hidden)
        await self.send(PONG)
        if self.is_present() and not was_present:
            await self.came_back()

    async def _refuse(self, message_id: str | None, refusal: Refusal) -> None:
        error = {"type": "error"} | asdict(Refused(message_id, refusal.code, refusal.message))
        await self.send(json.dumps(error))  # which, unlike `encode`, can echo an id with broken Unicode
