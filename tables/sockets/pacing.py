"""Keeps one address's sockets from crowding out the rest. Its messages are slowed, so that nobody loses a socket."""

import asyncio
import time
from collections import Counter
from contextlib import AbstractAsyncContextManager, nullcontext

from django.conf import settings

from web.callers import Caller
from web.fair_queue import AtOnce, FairQueue, Waiting

MESSAGES_A_SECOND = 500  # from an address, past which even its moves and pings take turns. A full hall sends 100.
TURNS = FairQueue("messages", AtOnce(16, 4, 2), Waiting(8000, 1000), patience=30)


class Pacing:
    def __init__(self) -> None:
        self._second, self._sent = 0.0, Counter[str]()
        self._flooded_last_second: set[str] = set()

    def is_flooding(self, caller: Caller) -> bool:
        if (second := time.monotonic() // 1) != self._second:
            lately = self._sent.items() if second == self._second + 1 else ()
            self._flooded_last_second = {address for address, sent in lately if sent > MESSAGES_A_SECOND}
            self._second, self._sent = second, Counter()
        return self._sent[caller.address] > MESSAGES_A_SECOND or caller.address in self._flooded_last_second

    def count(self, caller: Caller) -> None:
        if settings.RATE_LIMITS:
            self._sent[caller.address] += 1

    async def give_way(self, caller: Caller) -> None:
        """Only a few of a flood's messages are read at each turn of the event loop."""
        if self.is_flooding(caller):
            async with TURNS.turn(caller):
                await asyncio.sleep(0)

    def turn(self, caller: Caller, is_move: bool) -> AbstractAsyncContextManager[None]:
        """For work on the database's thread, where anything else costs several times what a move does."""
        is_free = not settings.RATE_LIMITS or (is_move and not self.is_flooding(caller))
        return nullcontext() if is_free else TURNS.turn(caller)


PACING = Pacing()
