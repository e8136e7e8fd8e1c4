"""Every open party of this process. Tables' results and other processes' changes are found by asking the database."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count

from parties.live.room import PartyRoom, Viewer
from parties.state import PartyState
from parties.store import loading
from tables.live.current import the_hub
from web.refusals import Refusal

log = logging.getLogger(__name__)

LOOK_SECONDS = 0.25
LOOKS_A_PROGRESS = 4


class Rooms:
    def __init__(self) -> None:
        self._open: dict[str, PartyRoom] = {}
        self._watcher: asyncio.Task[None] | None = None

    def viewers_of(self, code: str) -> int:
        return len(self._open[code].viewers) if code in self._open else 0

    @contextmanager
    def viewed_by(self, viewer: Viewer, party: PartyState) -> Iterator[PartyRoom]:
        if party.code not in self._open:
            self._open[party.code] = PartyRoom(party)
        if not self._watcher or self._watcher.done():
            self._watcher = the_hub().spawn(self._watch())
        room = self._open[party.code]
        room.advance(party)
        room.viewers.add(viewer)
        try:
            yield room
        finally:
            room.viewers.remove(viewer)
            if not room.viewers:
                del self._open[party.code]

    async def _watch(self) -> None:
        for look in count():
            await asyncio.sleep(LOOK_SECONDS)
            if not self._open:
                return
            try:
                with suppress(Refusal):  # the database thread has reported the outage
                    await self._look(dict(self._open), with_progress=not look % LOOKS_A_PROGRESS)
            except Exception:
                log.exception("Checking the open parties failed.")

    async def _look(self, rooms: dict[str, PartyRoom], with_progress: bool) -> None:
        stamps = await the_hub().database.run(partial(loading.stamps, list(rooms)))
        for code, stamp in stamps.items():
            if stamp > rooms[code].party.stamp:
                await rooms[code].reload()
            if with_progress:
                await rooms[code].report_progress()


ROOMS = Rooms()
