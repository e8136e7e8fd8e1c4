"""Every open table of this process. A table that nobody holds open is not kept."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import AbstractContextManager, asynccontextmanager, contextmanager, suppress
from functools import partial
from typing import Any

from channels.layers import get_channel_layer

from tables import limits
from tables.bot_process.client import BotFailed, BotProcess
from tables.live import metrics
from tables.live.relay import Handover, Relay
from tables.live.room import Room
from tables.live.tasks import cancel_all
from tables.signals import table_changed
from tables.state import TableState
from tables.store import leases, loading
from tables.store.database_thread import DatabaseThread
from web.callers import Caller
from web.limits import check_count
from web.refusals import Refusal

log = logging.getLogger(__name__)

ROUND_SECONDS = 1.5
ON_THE_WAY_SECONDS = 0.2  # for a change that has been stored to come through Redis, which is far cheaper than a load
RELOADS_AT_ONCE = 4  # so that a move waits behind few
RENEW_SECONDS = leases.PROCESS_SECONDS / 4
ROLL_CALLS_AT_ONCE = 16  # so that a crowd that leaves together queues few writes ahead of a move


class Hub:
    def __init__(self) -> None:
        self.name = leases.new_process_name()
        self.database = DatabaseThread()
        self.rooms: dict[str, Room] = {}
        self.stopping = False
        self.roll_calls = asyncio.Semaphore(ROLL_CALLS_AT_ONCE)
        self._loads: dict[str, asyncio.Future[TableState]] = {}
        self._sockets: Counter[str] = Counter()  # by address and by browser
        self.take_turn: Callable[[Handover], bool] = lambda _: False  # until this process has a worker
        self.bots = BotProcess()
        self.background_bots = BotProcess(in_background=True)
        self._bots_starting: asyncio.Task[None] | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._renewal: asyncio.Future[None] | None = None
        self._renewed_at = 0.0
        self._cut_off_at = time.time()  # the pages of a process that this one replaces get time to come back
        layer = get_channel_layer()
        self.relay = Relay(layer, self._hear) if layer else None
        if self.relay:
            self.spawn(self.relay.run())
        self.spawn(self._make_rounds())
        metrics.OPEN_TABLES.set_function(lambda: len(self.rooms))

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def start_bots(self) -> asyncio.Task[None]:
        """Compiling Sharp can take minutes, and goes on whether or not anyone is still waiting for it."""

        async def start() -> None:
            try:
                await self.bots.start()
            except BotFailed as failure:
                log.error("The bots could not be loaded: %s.", failure)

        if not self._bots_starting or self._bots_starting.done():
            self._bots_starting = self.spawn(start())
        return self._bots_starting

    @contextmanager
    def counting_socket(self, caller: Caller) -> Iterator[None]:
        check_count(self._sockets[caller.guest], limits.SOCKETS_A_GUEST, "tables are open in this browser")
        check_count(self._sockets[caller.address], limits.SOCKETS_AN_ADDRESS, "connections from your address")
        self._sockets.update((caller.guest, caller.address))
        try:
            with metrics.SOCKETS.track_inprogress():
                yield
        finally:
            for key in (caller.guest, caller.address):
                self._sockets[key] -= 1
                if not self._sockets[key]:
                    del self._sockets[key]

    @asynccontextmanager
    async def open(self, code: str) -> AsyncIterator[Room]:
        if code not in self.rooms:
            table = await asyncio.shield(self._loads.get(code) or self._load(code))
            self.rooms.setdefault(code, Room(self, table)).advance(table)
        with self._hold(code) as room:
            yield room

    def holding(self, table: TableState) -> AbstractContextManager[Room]:
        """Opens a table that is already at hand, without loading it."""
        if table.code not in self.rooms:
            self.rooms[table.code] = Room(self, table)
        self.rooms[table.code].advance(table)
        return self._hold(table.code)

    @contextmanager
    def _hold(self, code: str) -> Iterator[Room]:
        room = self.rooms[code]
        room.holds += 1
        try:
            yield room
        finally:
            room.holds -= 1
            if not room.holds:
                del self.rooms[code]
                if self.relay:
                    self.relay.unfollow(code)

    def publish(self, table: TableState) -> None:
        if self.relay:
            self.relay.publish(table)
        if table.due_at is not None:
            self._hand_over(table)
        table_changed.send(Hub, table=table)

    def _hand_over(self, table: TableState) -> None:
        viewers = room.viewers if (room := self.rooms.get(table.code)) else ()
        caller = next((each.caller for each in viewers if each.person in table.gathering.present), None)
        handover = Handover(table, caller.address, caller.guest) if caller else Handover(table)
        if not self.take_turn(handover) and self.relay:
            self.relay.hand_over(handover)

    async def renew_lease(self, force: bool = False) -> None:
        if force or time.time() - self._renewed_at > RENEW_SECONDS:
            # Shared, so that no crowd of callers can queue up writes ahead of the moves.
            if not self._renewal or self._renewal.done():
                self._renewal = self.database.run(partial(leases.renew_process, self.name))
            await asyncio.shield(self._renewal)
            self._renewed_at = time.time()

    async def close(self) -> None:
        await cancel_all(self._tasks)
        await self.bots.stop()
        await self.background_bots.stop()
        with suppress(Refusal):
            # This waits its turn behind any move that is still being stored.
            await self.database.run(partial(leases.end_process, self.name))

    def _load(self, code: str) -> asyncio.Future[TableState]:
        """Shared by all who open the table before it is done."""
        load = self._loads[code] = self.database.run(partial(loading.load, code))
        load.add_done_callback(lambda _: self._loads.pop(code))
        return load

    def _hear(self, table: TableState) -> None:
        if room := self.rooms.get(table.code):
            room.advance(table)

    async def _make_rounds(self) -> None:
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            try:
                if rooms := [room for room in self.rooms.values() if room.viewers]:
                    await self._catch_up(rooms)
                    await self.renew_lease()
                    await self._take_attendance(rooms)
                elif self.relay:
                    await self.renew_lease()
            except Refusal:
                self._cut_off_at = time.time()  # the database thread has reported the outage
            except Exception:
                log.exception("Checking the open tables failed.")

    async def _catch_up(self, rooms: list[Room]) -> None:
        """Published changes can be lost, so ask the database what has really happened."""
        versions = await self.database.run(partial(loading.versions, [room.table.id for room in rooms]))
        behind = [room for room in rooms if versions.get(room.table.id, 0) > room.table.version]
        if behind and self.relay and not self.relay.failing:
            await asyncio.sleep(ON_THE_WAY_SECONDS)
        for start in range(0, len(behind), RELOADS_AT_ONCE):
            batch = behind[start : start + RELOADS_AT_ONCE]
            await asyncio.gather(*(room.reload() for room in batch if versions[room.table.id] > room.table.version))
            await self.renew_lease()

    async def _take_attendance(self, rooms: list[Room]) -> None:
        others = {name for room in rooms for names in room.table.gathering.present.values() for name in names}
        others.discard(self.name)
        # An outage lapses the leases of the living too, so they get time to renew.
        can_tell = others and time.time() - self._cut_off_at > 2 * RENEW_SECONDS
        dead = await self.database.run(partial(leases.dead_among, others)) if can_tell else set()
        await asyncio.gather(*(room.call_the_roll(dead) for room in rooms if room.attendance_is_off(dead)))
