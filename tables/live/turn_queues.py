"""The order of bots' turns. One that is refused a place stays in the database until there is room."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass, field

from tables.live.deciding import QUICK_LEVELS
from tables.state import TableState
from web.callers import Caller
from web.fair_queue import AtOnce, FairQueue, Place, Waiting
from web.refusals import Refusal

PATIENCE_SECONDS = 60
UNKNOWN = ""  # the address of a table that was found in the database, which stores none


class Displaced(Refusal):
    def __init__(self) -> None:
        super().__init__("displaced", "This turn now belongs in another queue.")


@dataclass(slots=True)
class Ticket:
    """A table in a worker's hands, and the caller on whose share its bots think."""

    handed: TableState | None = None
    address: str = UNKNOWN
    browser: str = ""
    place_behind: tuple[FairQueue, Place] | None = None  # taken while nobody was known to be there
    _news: asyncio.Event = field(default_factory=asyncio.Event)

    def hand(self, table: TableState) -> None:
        if not self.handed or table.version > self.handed.version:
            self.handed = table
            self._news.set()

    async def is_overtaken_within(self, seconds: float, table: TableState) -> bool:
        """Whether another turn than this table's is handed over, as when a person moves ahead of their stand-in."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not self.handed or self.handed.seq <= table.seq:
                    self._news.clear()
                    await self._news.wait()
                return True
        return False

    def move_up(self) -> None:
        if self.place_behind:
            queue, place = self.place_behind
            queue.refuse(place, Displaced())


class TurnQueues:
    def __init__(self) -> None:
        waiting = Waiting(in_all=5000, an_address=1000)
        self._quick = FairQueue("bots' turns", AtOnce(64, 4, 2), waiting, PATIENCE_SECONDS)
        self._sharp = FairQueue("bots' turns", AtOnce(4, 2, 1), waiting, PATIENCE_SECONDS)
        self._empty = FairQueue("bots' turns", AtOnce(1, 1, 1), Waiting(256, 256), PATIENCE_SECONDS)

    def to_load(self, ticket: Ticket, attended: bool) -> AbstractAsyncContextManager[None]:
        """In a line of its own, so that the tables already in hand cannot keep the others out."""
        return _turn(self._quick if attended else self._empty, ticket, UNKNOWN, "found")

    def to_move(self, ticket: Ticket, table: TableState) -> AbstractAsyncContextManager[None]:
        if not table.gathering.present:
            return _turn(self._empty, ticket, UNKNOWN, "in hand")
        queue = self._quick if table.level_due in QUICK_LEVELS else self._sharp
        return _turn(queue, ticket, ticket.address, ticket.browser or table.code)


@asynccontextmanager
async def _turn(queue: FairQueue, ticket: Ticket, address: str, browser: str) -> AsyncIterator[None]:
    place = queue.join(Caller(cookie="", guest=browser, is_new=False, address=address, from_elsewhere=False))
    ticket.place_behind = (queue, place) if address == UNKNOWN else None
    try:
        await place.turn
        yield
    finally:
        queue.leave(place)
