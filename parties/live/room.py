"""One open party in one process: its newest state, its sockets, and the way to change it."""

import asyncio
from functools import partial
from typing import Protocol

from parties.protocol.broadcast import Broadcast
from parties.state import PartyState
from parties.store import loading, saving
from parties.store.progress import progress_of
from tables.live.current import the_hub
from tables.protocol.broadcast import encode

# Changes that come close together are sent as one. The wait grows with the room, whose Wi-Fi carries every copy.
REST_SECONDS_A_VIEWER = 0.0025
VIEWERS_AT_A_TIME = 20  # before the tables get a turn at the event loop


class Viewer(Protocol):
    def follows_progress(self) -> bool: ...

    async def show(self, broadcast: Broadcast) -> None: ...

    async def show_progress(self, message: str) -> None: ...


class PartyRoom:
    def __init__(self, party: PartyState) -> None:
        self.broadcast = Broadcast(party)
        self.viewers: set[Viewer] = set()
        self._drawing = False

    @property
    def party(self) -> PartyState:
        return self.broadcast.party

    async def change(self, receipt: str, work: saving.Work) -> None:
        """Returns once the change is stored, and only then do sockets see it."""
        hub = the_hub()
        party, tables = await hub.database.run(partial(saving.once, self.party.code, receipt, work))
        self.advance(party)
        for table in tables:
            if room := hub.rooms.get(table.code):
                room.advance(table)
            hub.publish(table)

    async def reload(self) -> None:
        self.advance(await the_hub().database.run(partial(loading.load, self.party.code)))

    def advance(self, party: PartyState) -> None:
        if party.stamp > self.party.stamp:
            self.broadcast = Broadcast(party)
            if not self._drawing:
                self._drawing = True
                the_hub().spawn(self._draw())

    async def report_progress(self) -> None:
        followers = [viewer for viewer in self.viewers if viewer.follows_progress()]
        if followers and self.party.in_play and self.party.dealt:
            message = encode(await the_hub().database.run(partial(progress_of, self.party))).decode()
            for viewer in self.viewers.intersection(followers):
                await viewer.show_progress(message)

    async def _draw(self) -> None:
        drawn = None
        try:
            while drawn is not self.broadcast:
                drawn = self.broadcast
                for count, viewer in enumerate(list(self.viewers), 1):
                    if viewer in self.viewers:
                        await viewer.show(self.broadcast)
                    if not count % VIEWERS_AT_A_TIME:
                        await asyncio.sleep(0)
                await asyncio.sleep(len(self.viewers) * REST_SECONDS_A_VIEWER)
        finally:
            self._drawing = False
