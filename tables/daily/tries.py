"""Beginning a try at today's deal."""

import time
from datetime import date

from django.db import IntegrityError, transaction
from msgspec.structs import replace

from engine.play import new_game, pack
from engine.table_form import read_options
from tables.changes import lobby, playing
from tables.changes.consequences import with_consequences
from tables.daily.days import today
from tables.kinds.shuffling import SECURE, shuffled
from tables.models import DailyDeal, DailyTry
from tables.state import Pace
from tables.store.loading import daily_of
from tables.store.saving import create

GAME = "euchre"
HANDS = 4
OPTIONS = {"hands": HANDS}


def deal_of(day: date) -> DailyDeal:
    """Shuffled like any other when it is first wanted, and then stored."""
    cards = pack(new_game(GAME, read_options(GAME, OPTIONS)))
    fresh = {"first_dealer": SECURE.randrange(HANDS), "packs": [shuffled(cards) for _ in range(HANDS)]}
    return DailyDeal.objects.get_or_create(day=day, defaults=fresh)[0]


def latest_try(guest: str, day: date) -> DailyTry | None:
    return DailyTry.objects.filter(guest=guest, deal_id=day).select_related("table").order_by("-number").first()


def begin(guest: str, name: str, pace: Pace) -> DailyTry:
    day = today()
    blank = lobby.new_table(GAME, OPTIONS, "normal", pace, hints=False)
    seated = lobby.sit(blank, guest, name, 0)
    latest = latest_try(guest, day)
    if latest and latest.table and not latest.finished:
        return latest
    attempt = DailyTry(deal=deal_of(day), guest=guest, number=latest.number + 1 if latest else 1)
    started = playing.start(replace(seated, daily=daily_of(attempt)), guest)
    try:
        with transaction.atomic():
            attempt.table_id = create(blank, with_consequences(blank, started, time.time())).id
            attempt.save()
    except IntegrityError:
        # A double tap: the other request made this try.
        return DailyTry.objects.get(guest=guest, deal_id=day, number=attempt.number)
    return attempt
