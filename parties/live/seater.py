"""Seats a round in a thread of its own, which keeps giving way to the tables."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

from parties.changes import rounds
from parties.state import PartyState, Seating

_thread = ThreadPoolExecutor(1, "seating")


async def seat(party: PartyState) -> list[Seating]:
    # Sleeping hands over the interpreter's lock, which a move would otherwise wait for at every turn.
    work = partial(rounds.seat, party, Random(), pause=partial(time.sleep, 0))
    return await asyncio.get_running_loop().run_in_executor(_thread, work)
