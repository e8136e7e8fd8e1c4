"""A season's totals: a stored checkpoint, if none of its results has changed, and then the results since."""

import time
from collections import deque

import msgspec
from django.db.models import Sum
from msgspec import Struct

from clubs.models import Season
from clubs.results import storing
from clubs.results.seasons import Span
from clubs.standings.ledger import Ledger
from web.lanes import HEAVY, step_aside

FORMAT = b"2"  # Change it with the ledger's fields or the rating's constants, and every season is worked out again.
LAG = 50  # The latest results stay out of the checkpoint, being the likeliest to be struck or corrected.
LONG = 500  # results


class Checkpoint(Struct):
    ledger: Ledger
    last_id: int = 0
    stamps: int = 0  # their sum


def ledger_of(season: Span) -> Ledger:
    checkpoint = _checkpoint(season)
    if season.counted.filter(pk__gt=checkpoint.last_id).count() < LONG:
        return _catch_up(season, checkpoint)
    step_aside(HEAVY)
    return _catch_up(season, _checkpoint(season))  # which whoever was ahead may have stored


def _checkpoint(season: Span) -> Checkpoint:
    stored = bytes(Season.objects.filter(pk=season.id).values_list("checkpoint", flat=True).first() or b"")
    if stored.startswith(FORMAT):
        checkpoint = msgspec.msgpack.decode(stored.removeprefix(FORMAT), type=Checkpoint)
        if season.counted.filter(pk__lte=checkpoint.last_id).aggregate(sum=Sum("stamp"))["sum"] == checkpoint.stamps:
            return checkpoint
    return Checkpoint(Ledger())


def _catch_up(season: Span, checkpoint: Checkpoint) -> Ledger:
    ledger, began_with = checkpoint.ledger, checkpoint.ledger.games
    latest: deque[storing.Stored] = deque()
    for result in storing.read(season.counted.filter(pk__gt=checkpoint.last_id)):
        latest.append(result)
        if len(latest) > LAG:
            settled = latest.popleft()
            ledger.add(settled.sides, settled.played_at)
            checkpoint.last_id, checkpoint.stamps = settled.id, checkpoint.stamps + settled.stamp
            # Sleeping hands over the interpreter's lock, which a move would wait 5 ms for at every turn.
            if not ledger.games % 4:
                time.sleep(0)
    if ledger.games - began_with >= LAG:
        Season.objects.filter(pk=season.id).update(checkpoint=FORMAT + msgspec.msgpack.encode(checkpoint))
    for result in latest:
        ledger.add(result.sides, result.played_at)
    return ledger
