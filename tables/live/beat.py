"""Has a busy worker's moves made together, so that they share a commit and a write to Redis."""

import asyncio

CROWD = 50  # tables in a second; fewer are played at once
BEAT_SECONDS = 0.02


class Beat:
    def __init__(self) -> None:
        self._second = 0
        self._tables: set[str] = set()
        self._was_crowded = False
        self._next: asyncio.Event | None = None

    async def wait(self, code: str) -> None:
        loop = asyncio.get_running_loop()
        if (second := int(loop.time())) != self._second:
            self._was_crowded = len(self._tables) >= CROWD and second == self._second + 1
            self._second, self._tables = second, set()
        self._tables.add(code)
        if not self._was_crowded and len(self._tables) < CROWD:
            return
        if not self._next or self._next.is_set():
            self._next = asyncio.Event()
            loop.call_later(BEAT_SECONDS - loop.time() % BEAT_SECONDS, self._next.set)
        await self._next.wait()
