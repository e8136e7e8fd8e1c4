"""One socket at one table."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from people.identity import person_of
from tables import limits
from tables.changes.seat_moves import link_owner, link_token
from tables.changes.seats import own_seat
from tables.live import metrics
from tables.live.current import the_hub
from tables.live.room import Room
from tables.protocol.broadcast import Broadcast, Shown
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
from tables.sockets.guest_socket import GuestSocket
from tables.sockets.hints import hint_for
from tables.sockets.hot_seat import Reveal
from tables.sockets.pacing import PACING
from tables.state import NOBODY, Line, TableState
from tables.store import loading
from tables.store.finding import admit
from web.refusals import Refusal

RATES = {
    **dict.fromkeys(
        ("say", "react", "stand_in", "nudge", "abandon"), limits.CHAT
    ),  # each may add a line to the table's talk
    "ask": limits.ASKS,
    "hint": limits.HINTS,
    "private_link": limits.LINKS,
}


class TableConsumer(GuestSocket):
    room: Room
    reveal: Reveal | None = None
    version_shown = -1
    shown: Shown | None = None
    talk_shown: tuple[Line, ...] | None = None
    on_sufferance = False  # let into a closed table only to ask for a seat
    turned_away = False
    turnovers = 0  # the table's count, from just before we last asked who this is

    async def show(self, broadcast: Broadcast) -> None:
        table = broadcast.table
        if self._may_be_someone_else(table) or (self.on_sufferance and self.person not in table.people):
            await self._admit_again()
        if self.turned_away or table.version < self.version_shown:
            return
        self.version_shown = table.version
        if self.reveal and not self.reveal.lasts(table):
            self.reveal = None
        revealed = self.reveal.seat if self.reveal else None
        blind = self.on_sufferance and self.person not in table.people
        message, self.shown = broadcast.for_person(self.person, revealed, self.shown, blind)
        await self.send(message)
        if table.gathering.talk != self.talk_shown:
            self.talk_shown = table.gathering.talk
            await self.send(broadcast.talk())

    @asynccontextmanager
    async def admitted(self, typed_code: str) -> AsyncIterator[None]:
        hub = the_hub()
        admitting = partial(admit, self.caller, typed_code, self.is_screen)
        code, person, self.on_sufferance, self.turnovers = await hub.database.run(admitting)
        self.person = NOBODY if self.is_screen else person
        async with hub.open(code) as self.room:
            if self.room.table.gathering.turnovers < self.turnovers:
                await self.room.reload()  # or a browser that has just been linked would find its seat under its old id
            async with self.room.viewed_by(self):
                yield

    async def recognize(self) -> None:
        await self._admit_again()
        await self.show(self.room.broadcast())
        await self.room.take_attendance()

    def _may_be_someone_else(self, table: TableState) -> bool:
        return table.gathering.turnovers > self.turnovers and not self.is_screen

    async def _admit_again(self) -> None:
        database, code = the_hub().database, self.room.table.code
        try:
            _, person, on_sufferance, turnovers = await database.run(partial(admit, self.caller, code, self.is_screen))
            if person != self.person and not self.is_screen:
                # Together, or a linked browser would for a moment find its seat under its old id.
                self.room.advance(await database.run(partial(loading.load, code)))
                self.person, self.reveal, self.version_shown = person, None, self.room.table.version
            self.on_sufferance, self.turnovers = on_sufferance, turnovers
        except Refusal as refusal:
            if not self.turned_away:
                self.turned_away = True
                await self.turn_away(refusal)

    async def came_back(self) -> None:
        await self.room.take_attendance()

    async def handle(self, fields: dict[str, Any]) -> None:
        message = read_message(fields)
        if self.is_screen:
            raise Refusal("big_screen", "The big screen only shows the table. Play from a phone.")
        # A move must not wait for this, and need not: signing out changes the table that it is made at.
        if not isinstance(message, Act) and message.type not in ("reveal", "hide"):
            async with PACING.turn(self.caller, is_move=False):
                await self._catch_up()
        if self.turned_away:
            raise TurnedAway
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
                await self.acknowledge(
                    message, hint=await hint_for(table, self.caller, self.person, message.seat, uncovered)
                )
            case WhoseLink():
                owner = link_owner(self.room.table, self.person, message.token)
                await self.acknowledge(message, seats=self.room.table.seats_of(owner))
            case _:
                await self._change(message)

    async def _catch_up(self) -> None:
        if await the_hub().database.run(partial(person_of, self.caller)) != self.person:
            await self.recognize()

    async def _uncover(self, message: Message, reveal: Reveal | None) -> None:
        self.reveal = reveal
        await self.acknowledge(message)
        await self.show(self.room.broadcast())

    async def _change(self, message: Message) -> None:
        if self.caller.is_new and isinstance(message, Sit | Ask | MoveHere):
            raise Refusal("no_cookie", "A cookie keeps your seat, and none was sent. Allow cookies and reload.")
        began = time.perf_counter()
        async with PACING.turn(self.caller, is_move=isinstance(message, Act)):
            table = await self._carry_out(message)
        if isinstance(message, Act):
            metrics.MOVE_SECONDS.observe(time.perf_counter() - began)
        if isinstance(message, PrivateLink) and self.person in table.gathering.link_salts:
            link = await self.link_to(f"/t/{table.code}#move={link_token(table, self.person)}")
            await self.acknowledge(message, link=link)
        else:
            await self.acknowledge(message)

    async def _carry_out(self, message: Message) -> TableState:
        def change(old: TableState) -> TableState:
            if self._may_be_someone_else(old):
                raise Unrecognized
            return carry_out(message, self.person, receipt, old, time.time())

        while not self.turned_away:
            receipt = self.receipt_for(message)
            with suppress(Unrecognized):
                return await self.room.change(change, receipt)
            await self.recognize()
        raise TurnedAway


class Unrecognized(Exception):
    """The table has changed in a way that may have made this browser someone else."""


class TurnedAway(Refusal):
    def __init__(self) -> None:
        super().__init__("turned_away", "This table is no longer open to you.")
