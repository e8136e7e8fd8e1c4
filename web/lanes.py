"""The queues that requests wait in. Each request starts in `ORDINARY`, and a view with more to do steps aside.

Only a request that has had an ordinary turn has a thread, so these bounds are the threads' too.
docs/hosting.md repeats the figures.
"""

from contextvars import ContextVar

from asgiref.sync import async_to_sync
from django.db import connection

from web.callers import Caller
from web.fair_queue import AtOnce, FairQueue, Place, Waiting
from web.refusals import Refusal

# A hall's 200 phones open six connections each.
FILES = FairQueue("downloads", AtOnce(4, 4, 4), Waiting(6000, 2000), patience=30)
ORDINARY = FairQueue("requests", AtOnce(6, 2, 1), Waiting(4000, 1500), patience=30)
# Work that holds the interpreter's lock, which the moves need too.
HEAVY = FairQueue("requests", AtOnce(2, 1, 1), Waiting(48, 24), patience=30, rests=True)
# Waiting for the background process.
THINKING = FairQueue("reviews and puzzles", AtOnce(4, 2, 1), Waiting(48, 24), patience=30)
# A short wait for something that the reply can do without.
LINGERING = FairQueue("requests", AtOnce(8, 8, 8), Waiting(0, 0), patience=0)

THREADS = ORDINARY.at_once.in_all + sum(
    lane.at_once.in_all + lane.most_waiting.in_all for lane in (HEAVY, THINKING, LINGERING)
)


class Visit:
    """One request's way through the lanes."""

    def __init__(self, caller: Caller) -> None:
        self._caller, self.lane, self.place = caller, ORDINARY, ORDINARY.join(caller)
        self.was_refused = False

    async def move_to(self, lane: FairQueue) -> None:
        place = lane.join(self._caller)
        # One that is turned away at once keeps the turn that it had.
        if not (place.turn.done() and place.turn.exception()):
            self.leave()
            self.lane, self.place = lane, place
        await self.wait_for(place)

    async def wait_for(self, place: Place) -> None:
        self.was_refused = True
        await place.turn
        self.was_refused = False

    def refuse(self, refusal: Refusal) -> None:
        self.lane.refuse(self.place, refusal)

    def leave(self) -> None:
        self.lane.leave(self.place)


VISIT: ContextVar[Visit] = ContextVar("visit")


def step_aside(lane: FairQueue) -> None:
    """From a view, outside any transaction: waits for a turn in that lane, and keeps it until the reply is made."""
    if (visit := VISIT.get(None)) and visit.lane is not lane:
        connection.close()  # The pool's connections are too few to wait with.
        async_to_sync(visit.move_to)(lane)
