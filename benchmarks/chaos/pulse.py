"""Whether everything in play is still moving."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

GLANCE_SECONDS = 0.02


class Pulse:
    def __init__(self) -> None:
        self._began: dict[str, float] = {}  # of each one's latest finished step

    @contextmanager
    def step(self, name: str) -> Iterator[None]:
        """From now on `name` is expected to keep finishing steps, until it rests."""
        self._began.setdefault(name, 0)
        began = time.monotonic()
        yield
        self._began[name] = began

    def rest(self, name: str) -> None:
        self._began.pop(name, None)

    def behind(self, since: float) -> list[str]:
        """Those that have not yet begun and finished a step since then."""
        return [name for name, began in self._began.items() if began < since]

    async def catch_up(self, since: float) -> None:
        while self.behind(since):
            await asyncio.sleep(GLANCE_SECONDS)
