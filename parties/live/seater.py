"""Seats a round in a thread of its own, which keeps giving way to the tables."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

from parties import limits
from parties.changes import rounds
from parties.state import PartyState, Seating
from web.refusals import TryAgain


class Seater:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "seating")
        self._waiting = 0

    async def seat(self, party: PartyState) -> list[Seating]:
        if self._waiting >= limits.SEATINGS_WAITING:
            raise TryAgain("Many parties are being seated just now. Try again in a moment.")
        self._waiting += 1
        try:
            # Sleeping hands over the interpreter's lock, which another thread would wait 5 ms for at every turn.
            work = partial(rounds.seat, party, Random(), pause=partial(time.sleep, 0))
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._waiting -= 1


SEATER = Seater()
