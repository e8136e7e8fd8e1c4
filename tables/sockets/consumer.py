"""One socket at one table."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from people.identity import person_of
from tables import limits
from tables.changes.seat_moves import link_owner, link_token
from tables.changes.seats import own_seat
from tables.kinds.registry import kind_of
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
from tables.state import NOBODY, Line
from tables.store.finding import find_table, require_watchable
from web.callers import Caller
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

    async def show(self, broadcast: Broadcast) -> None:
        table = broadcast.table
        if self.on_sufferance and self.person not in table.people:
            await self._admit_again(table.code)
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
        admit = partial(_admit, self.caller, typed_code, self.is_screen)
        code, person, self.on_sufferance = await hub.database.run(admit)
        self.person = NOBODY if self.is_screen else person
        async with hub.open(code) as self.room, self.room.viewed_by(self):
            yield

    async def _admit_again(self, code: str) -> None:
        try:
            *_, self.on_sufferance = await the_hub().database.run(partial(_admit, self.caller, code, self.is_screen))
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
                await self.acknowledge(message, hint=await hint_for(table, self.person, message.seat, uncovered))
            case WhoseLink():
                owner = link_owner(self.room.table, self.person, message.token)
                await self.acknowledge(message, seats=self.room.table.seats_of(owner))
            case _:
                await self._change(message)

    async def _uncover(self, message: Message, reveal: Reveal | None) -> None:
        self.reveal = reveal
        await self.acknowledge(message)
        await self.show(Broadcast(self.room.table))

    async def _change(self, message: Message) -> None:
        if self.caller.is_new and isinstance(message, Sit | Ask | MoveHere):
            raise Refusal("no_cookie", "A cookie keeps your seat, and none was sent. Allow cookies and reload.")
        began = time.perf_counter()
        receipt = self.receipt_for(message)
        table = await self.room.change(lambda old: carry_out(message, self.person, receipt, old, time.time()), receipt)
        if isinstance(message, Act):
            metrics.MOVE_SECONDS.observe(time.perf_counter() - began)
        if isinstance(message, PrivateLink) and self.person in table.gathering.link_salts:
            link = self.link_to(f"/t/{table.code}#move={link_token(table, self.person)}")
            await self.acknowledge(message, link=link)
        else:
            await self.acknowledge(message)


def _admit(caller: Caller, typed_code: str, is_screen: bool) -> tuple[str, str, bool]:
    """The table's code, the person, and whether they are let in only to ask for a seat."""
    table, person = find_table(caller, typed_code), person_of(caller)
    try:
        require_watchable(table, person)
    except Refusal:
        if is_screen or not kind_of(table).expects(person):
            raise
        return table.code, person, True
    return table.code, person, False
