"""A puzzle is made when it is first wanted and then stored, so it is the same for everyone and never changes."""

import secrets
import threading
import time
from datetime import date

from django.db import connection
from django.db.models import Max
from msgspec import to_builtins

from bots.puzzles import Found
from bots.puzzles.levels import LEVELS
from puzzles.models import Answer, Puzzle
from tables.bot_process.jobs import FindPuzzle
from tables.live.background import ask_in_background
from web.lanes import THINKING, step_aside
from web.limits import Rate
from web.refusals import TryAgain

NEW_PUZZLES = Rate("new puzzles", 30, 60)  # an address. One that is already stored is free.
PATIENCE_SECONDS = 45  # after which no further search begins
BY_WEEKDAY = (1, 2, 2, 3, 3, 4, 4)  # from Monday

# One puzzle is made for all who are waiting for it.
_making = {level: threading.Lock() for level in LEVELS}


def level_of(day: date) -> int:
    return BY_WEEKDAY[day.weekday()]


def of_day(day: date, address: str) -> Puzzle:
    return _stored_or_made(address, level_of(day), day=day)


def next_for(person: str, level: int, address: str) -> Puzzle:
    """The first of that level which they have not answered."""
    row = Puzzle.objects.filter(level=level, day=None)
    last = row.aggregate(last=Max("number"))["last"] or 0  # read first, so that one stored meanwhile is not passed over
    waiting = row.exclude(pk__in=Answer.objects.filter(person=person).values("puzzle")).order_by("number").first()
    return waiting or _stored_or_made(address, level, level=level, number=last + 1)


def _stored_or_made(address: str, level: int, /, **key: object) -> Puzzle:
    if stored := Puzzle.objects.filter(**key).first():
        return stored
    NEW_PUZZLES.spend(address)
    step_aside(THINKING)
    connection.close()  # back to the pool, for the wait
    deadline = time.monotonic() + PATIENCE_SECONDS
    if _making[level].acquire(timeout=PATIENCE_SECONDS):
        try:
            while not (stored := Puzzle.objects.filter(**key).first()) and time.monotonic() < deadline:
                for found in ask_in_background(FindPuzzle(level, secrets.randbits(63)), list[Found]):
                    # Another process may have been quicker, and then its puzzle stands.
                    Puzzle.objects.get_or_create(defaults={"level": level, "found": to_builtins(found)}, **key)
        finally:
            _making[level].release()
    if stored is None:
        raise TryAgain("That puzzle is taking a while to find. Try again in a moment.")
    return stored
