"""One open table in one process: its newest state, its sockets, and the way to change it."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Collection, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, Protocol

from django.db import IntegrityError
from msgspec.structs import replace

from tables import limits
from tables.changes.consequences import with_consequences, with_questions_settled
from tables.changes.presence import only_processes_differ, present_elsewhere, take_attendance
from tables.changes.seats import with_gathering
from tables.live.relay import Relay
from tables.protocol.broadcast import Broadcast
from tables.state import TableState
from tables.store import loading
from tables.store.database_thread import DatabaseThread
from web.callers import Caller
from web.limits import check_count
from web.refusals import Refusal, TryAgain

Change = Callable[[TableState], TableState]

ATTEMPTS = 20
RECEIPTS_KEPT = 32


class Viewer(Protocol):
    person: str
    caller: Caller

    def is_present(self) -> bool: ...

    async def show(self, broadcast: Broadcast) -> None: ...


class Process(Protocol):
    """What a room needs of the hub that holds it."""

    name: str
    database: DatabaseThread
    relay: Relay | None
    stopping: bool
    roll_calls: asyncio.Semaphore

    def spawn(self, work: Coroutine[Any, Any, None]) -> object: ...

    def publish(self, table: TableState) -> None: ...

    async def renew_lease(self) -> None: ...


class Room:
    def __init__(self, hub: Process, table: TableState) -> None:
        self.table = table
        self.viewers: set[Viewer] = set()
        self.holds = 0
        self._hub = hub
        self._lock = asyncio.Lock()
        self._drawing = False
        self._broadcast: Broadcast | None = None
        self._found_right: object = None  # what attendance was last found to agree with

    @asynccontextmanager
    async def viewed_by(self, viewer: Viewer) -> AsyncIterator[None]:
        if viewer.person not in (people := self.table.people):
            watchers = sum(other.person not in people for other in self.viewers)
            check_count(watchers, limits.WATCHERS_A_TABLE, "people are watching this table")
        with suppress(Refusal):  # a table can still be looked at while nothing can be saved
            if self._hub.relay and await self._hub.relay.follow(self.table.code) and await self._is_behind(self.table):
                await self.reload()
            await self._hub.renew_lease()
        self.viewers.add(viewer)
        try:
            await self.take_attendance()
            await viewer.show(self.broadcast())
            yield
        finally:
            self.viewers.remove(viewer)
            if not self._hub.stopping:  # in which case they are about to come back
                await self.call_the_roll()

    async def change(self, change: Change, receipt: str | None = None, dead: Collection[str] = ()) -> TableState:
        """Returns once the change is stored, and only then do sockets see it. A repeated receipt does nothing."""
        async with self._lock:
            for _ in range(ATTEMPTS):
                old = self.table
                if receipt in old.gathering.receipts:
                    return old
                try:
                    new = self._next(old, change, receipt, dead)
                    if new is old:
                        return old
                    if await self._hub.database.save(old, new):
                        return self._commit(replace(new, unsaved=()))
                except (Refusal, IntegrityError) as refusal:
                    if isinstance(refusal, TryAgain):
                        raise
                    if receipt and await self._was_played(receipt):
                        return self.table
                    # Our copy may be behind the one that the sender saw.
                    if not await self._is_behind(old):
                        raise
                await self.reload()
        raise TryAgain("The table is busy. Try again.")

    def broadcast(self) -> Broadcast:
        self._broadcast = Broadcast(self.table, self._broadcast)
        return self._broadcast

    async def take_attendance(self, dead: Collection[str] = ()) -> None:
        with suppress(Refusal):  # the hub's next round tries again
            await self.change(lambda table: table, dead=dead)

    async def call_the_roll(self, dead: Collection[str] = ()) -> None:
        """Takes attendance when nobody is waiting on it, a few tables at a time."""
        async with self._hub.roll_calls:
            if self.holds:  # or it has closed meanwhile, and another room may speak for this table
                await self.take_attendance(dead)

    def attendance_is_off(self, dead: Collection[str] = ()) -> bool:
        table, gathering = self.table, self.table.gathering
        facts = gathering, table.seats, dead, self._connected()
        if facts == self._found_right and not gathering.has_questions:
            return False
        is_off = self._attend(table, dead) is not table
        self._found_right = None if is_off else facts
        return is_off

    async def reload(self) -> None:
        self.advance(await self._hub.database.run(partial(loading.load, self.table.code)))

    def advance(self, table: TableState) -> None:
        if table.version > self.table.version:
            old, self.table = self.table, table
            if not self._drawing and not only_processes_differ(old, table):
                self._drawing = True
                self._hub.spawn(self._draw())

    def _next(self, old: TableState, change: Change, receipt: str | None, dead: Collection[str]) -> TableState:
        changed = change(old)
        if receipt and changed is not old and all(step.receipt != receipt for step in changed.unsaved):
            changed = with_gathering(changed, receipts=(*changed.gathering.receipts, receipt)[-RECEIPTS_KEPT:])
        is_only_a_move = changed.seq != old.seq and changed.seats is old.seats
        new = with_questions_settled(changed, time.time()) if is_only_a_move else self._attend(changed, dead)
        return old if new is old else with_consequences(old, new, time.time())

    def _attend(self, table: TableState, dead: Collection[str]) -> TableState:
        now, connected = time.time(), self._connected()
        if not self._hub.relay:
            # Any other process is one that this has replaced. One write, once it is struck out, will do for them all.
            connected -= present_elsewhere(table, self._hub.name, dead)
        return with_questions_settled(take_attendance(table, self._hub.name, connected, now, dead), now)

    def _connected(self) -> set[str]:
        return {viewer.person for viewer in self.viewers if viewer.is_present()}

    def _commit(self, table: TableState) -> TableState:
        self.advance(table)
        self._hub.publish(table)
        return table

    async def _was_played(self, receipt: str) -> bool:
        return await self._hub.database.run(partial(loading.was_played, self.table.id, receipt))

    async def _is_behind(self, table: TableState) -> bool:
        stored = await self._hub.database.run(partial(loading.versions, [table.id]))
        return stored.get(table.id) != table.version

    async def _draw(self) -> None:
        self._drawing = False
        if not self.viewers:
            return
        broadcast = self.broadcast()
        for viewer in list(self.viewers):
            await viewer.show(broadcast)
        # Another process may have given a seat to a person whose socket is here.
        if self._hub.relay and self.attendance_is_off():
            await self.take_attendance()
