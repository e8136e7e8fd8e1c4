"""Ends the wait for a socket that has been silent for longer than its heartbeat allows."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from tables.sockets.heartbeat import SILENCE_SECONDS, Heartbeat


class Silence:
    """Looks now and then, since setting a timer for each message would cost as much as reading it."""

    def __init__(self, heartbeat: Heartbeat) -> None:
        self._heartbeat, self._loop = heartbeat, asyncio.get_running_loop()
        self.since: float | None = None  # None while a message is being answered

    def begin(self) -> None:
        self.since = self._loop.time()

    def end(self) -> None:
        self.since = None

    @asynccontextmanager
    async def limited(self) -> AsyncIterator[None]:
        """Raises `TimeoutError` after too long a silence."""
        async with asyncio.timeout(None) as timeout:
            self.begin()
            self._look(timeout)
            try:
                yield
            finally:
                self.end()
                self._next_look.cancel()

    def _look(self, timeout: asyncio.Timeout) -> None:
        now, patience = self._loop.time(), self._heartbeat.patience
        left = SILENCE_SECONDS if self.since is None or patience is None else self.since + patience - now
        if left > 0:
            self._next_look: asyncio.TimerHandle = self._loop.call_later(
                min(left, SILENCE_SECONDS), self._look, timeout
            )
        else:
            timeout.reschedule(now)
