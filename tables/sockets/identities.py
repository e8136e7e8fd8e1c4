"""Finds the open sockets whose browser has become someone else, whichever process made it so."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Protocol

from people.turnover import people_at, turnovers
from tables.live.current import the_hub
from web.callers import Caller
from web.refusals import Refusal

log = logging.getLogger(__name__)

LOOK_SECONDS = 0.25


class Socket(Protocol):
    caller: Caller
    person: str

    async def recognize(self) -> None: ...


class Identities:
    def __init__(self) -> None:
        self._checked: dict[Socket, int | None] = {}  # at which count of turnovers
        self._watcher: asyncio.Task[None] | None = None

    @contextmanager
    def following(self, socket: Socket) -> Iterator[None]:
        self._checked[socket] = None
        if not self._watcher or self._watcher.done():
            self._watcher = the_hub().spawn(self._watch())
        try:
            yield
        finally:
            del self._checked[socket]

    async def _watch(self) -> None:
        while self._checked:
            await asyncio.sleep(LOOK_SECONDS)
            try:
                with suppress(Refusal):  # the database thread has reported the outage
                    await self._look()
            except Exception:
                log.exception("Checking who is at the open sockets failed.")

    async def _look(self) -> None:
        database = the_hub().database
        count = await database.run(turnovers)
        if unchecked := [socket for socket, checked in self._checked.items() if checked != count]:
            people = await database.run(partial(people_at, {socket.caller.guest for socket in unchecked}))
            for socket in unchecked:
                if socket in self._checked and socket.person != people[socket.caller.guest]:
                    await socket.recognize()
                if socket in self._checked:
                    self._checked[socket] = count


IDENTITIES = Identities()
