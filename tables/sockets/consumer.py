"""One socket at one table."""

import asyncio
import hashlib
import json
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any
from urllib.parse import parse_qs

from channels.generic.websocket import AsyncWebsocketConsumer
from msgspec.structs import asdict

from people.identity import person_of
from tables import limits
from tables.changes.seat_moves import link_owner, link_token
from tables.changes.seats import own_seat
from tables.live import metrics
from tables.live.current import the_hub
from tables.live.room import Room
from tables.protocol.broadcast import Broadcast, Shown, encode
from tables.protocol.incoming import (
    AboutSeat,
    Act,
    Ask,
    Message,
    MoveHere,
    PrivateLink,
    Sit,
    WhoseLink,
    carry_out,
    read_message,
)
from tables.protocol.outgoing import Hint, Link, Ok, Pong, Refused
from tables.sockets.heartbeat import Heartbeat
from tables.sockets.hints import hint_for
from tables.sockets.hot_seat import Reveal
from tables.state import NOBODY, Line
from tables.store.finding import find_table, require_watchable
from web.callers import Caller, identify
from web.limits import REQUESTS
from web.links import qr_image, site_url
from web.parsing import parse
from web.refusals import Refusal

log = logging.getLogger(__name__)

Event = dict[str, Any]

PONG = encode(Pong()).decode()
RATES = {
    **dict.fromkeys(
        ("say", "react", "stand_in", "nudge", "abandon"), limits.CHAT
    ),  # each may add a line to the table's talk
    "ask": limits.ASKS,
    "hint": limits.HINTS,
    "private_link": limits.LINKS,
}


class TableConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    room: Room
    person: str

    async def __call__(
        self, scope: Event, receive: Callable[[], Awaitable[Event]], send: Callable[[Event], Awaitable[None]]
    ) -> None:
        """Replaces Channels' dispatch, which waits on a shared thread for every message and may skip `disconnect`."""
        self.scope, self.base_send = scope, send
        self.headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        self.caller = identify(self.headers, (scope.get("client") or [""])[0])
        self.reveal: Reveal | None = None
        self.version_shown = -1
        self.shown: Shown | None = None
        self.talk_shown: tuple[Line, ...] | None = None
        query = parse_qs(scope["query_string"].decode("latin-1"), keep_blank_values=True)
        self.is_screen, self.heartbeat = "screen" in query, Heartbeat(hidden="hidden" in query)
        await receive()
        if self.caller.from_elsewhere:
            await self.close()
            return
        await self.accept()
        try:
            async with self._at_the_table(scope["url_route"]["kwargs"].get("code", "")):
                await self._listen(receive)
        except Refusal as refusal:
            await self._refuse(None, refusal)
            await self.close(4000 + refusal.status)

    def is_present(self) -> bool:
        return self.heartbeat.is_present()

    async def show(self, broadcast: Broadcast) -> None:
        table = broadcast.table
        if table.version < self.version_shown:
            return
        self.version_shown = table.version
        if self.reveal and not self.reveal.lasts(table):
            self.reveal = None
        message, self.shown = broadcast.for_person(self.person, self.reveal.seat if self.reveal else None, self.shown)
        await self.send(message)
        if table.gathering.talk != self.talk_shown:
            self.talk_shown = table.gathering.talk
            await self.send(broadcast.talk())

    @asynccontextmanager
    async def _at_the_table(self, typed_code: str) -> AsyncIterator[None]:
        hub = the_hub()
        REQUESTS.spend(self.caller.address)
        with hub.counting_socket(self.caller):
            code, person = await hub.database.run(partial(_admit, self.caller, typed_code))
            self.person = NOBODY if self.is_screen else person
            async with hub.open(code) as self.room, self.room.viewed_by(self):
                yield

    async def _listen(self, receive: Callable[[], Awaitable[Event]]) -> None:
        name = f"{the_hub().name} {id(self)} {time.time()}"
        while True:
            patience = self.heartbeat.patience
            try:
                event = await (asyncio.wait_for(receive(), patience) if patience else receive())
            except TimeoutError:
                # A locked phone's socket looks open. Closing it tells the others that its person is away.
                await self.close(4408)
                return
            if event["type"] != "websocket.receive":
                return
            limits.MESSAGES.spend(name)
            await self._answer(event.get("text"))
            # A queue of messages that need no database would otherwise keep every other table waiting.
            await asyncio.sleep(0)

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
            await self._handle(read_message(fields))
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
            await self.room.take_attendance()

    async def _handle(self, message: Message) -> None:
        if self.is_screen:
            raise Refusal("big_screen", "The big screen only shows the table. Play from a phone.")
        if rate := RATES.get(message.type):
            rate.spend(self.person)
        match message:
            case AboutSeat(type="reveal"):
                own_seat(self.room.table, self.person, message.seat)
                await self._uncover(message, Reveal.of(message.seat, self.room.table))
            case Message(type="hide"):
                await self._uncover(message, None)
            case AboutSeat(type="hint"):
                table = self.room.table
                uncovered = self.reveal.seat if self.reveal else None
                await self._acknowledge(message, hint=await hint_for(table, self.person, message.seat, uncovered))
            case WhoseLink():
                owner = link_owner(self.room.table, self.person, message.token)
                await self._acknowledge(message, seats=self.room.table.seats_of(owner))
            case _:
                await self._change(message)

    async def _uncover(self, message: Message, reveal: Reveal | None) -> None:
        self.reveal = reveal
        await self._acknowledge(message)
        await self.show(Broadcast(self.room.table))

    async def _change(self, message: Message) -> None:
        if self.caller.is_new and isinstance(message, Sit | Ask | MoveHere):
            raise Refusal("no_cookie", "A cookie keeps your seat, and none was sent. Allow cookies and reload.")
        began = time.perf_counter()
        receipt = hashlib.blake2s(f"{self.person} {message.id}".encode(), digest_size=12).hexdigest()
        table = await self.room.change(lambda old: carry_out(message, self.person, receipt, old, time.time()), receipt)
        if isinstance(message, Act):
            metrics.MOVE_SECONDS.observe(time.perf_counter() - began)
        if isinstance(message, PrivateLink) and self.person in table.gathering.link_salts:
            site = site_url(self.headers.get("x-forwarded-proto") == "https", self.headers.get("host", ""))
            url = f"{site}/t/{table.code}#move={link_token(table, self.person)}"
            await self._acknowledge(message, link=Link(url, qr_image(url)))
        else:
            await self._acknowledge(message)

    async def _acknowledge(
        self, message: Message, hint: Hint | None = None, link: Link | None = None, seats: list[int] | None = None
    ) -> None:
        await self.send(encode(Ok(message.id, hint, link, seats)).decode())

    async def _refuse(self, message_id: str | None, refusal: Refusal) -> None:
        error = {"type": "error"} | asdict(Refused(message_id, refusal.code, refusal.message))
        await self.send(json.dumps(error))  # which, unlike `encode`, can echo an id with broken Unicode


def _admit(caller: Caller, typed_code: str) -> tuple[str, str]:
    table, person = find_table(caller, typed_code), person_of(caller)
    require_watchable(table, person)
    return table.code, person
