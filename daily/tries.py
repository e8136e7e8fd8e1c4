"""Beginning a try at today's deal."""

import time
from datetime import date

from django.db import IntegrityError, transaction
from msgspec import to_builtins
from msgspec.structs import replace

from daily.days import today
from daily.kind import Daily
from daily.models import DailyDeal, DailyTry
from engine.play import new_game, pack
from engine.table_form import read_options
from tables.changes import lobby, playing
from tables.changes.consequences import with_consequences
from tables.kinds.shuffling import SECURE, shuffled
from tables.state import Pace
from tables.store.saving import create

GAME = "euchre"
HANDS = 4
OPTIONS = {"hands": HANDS}


def deal_of(day: date) -> DailyDeal:
    """Shuffled like any other when it is first wanted, and then stored."""
    cards = pack(new_game(GAME, read_options(GAME, OPTIONS)))
    fresh = {"first_dealer": SECURE.randrange(HANDS), "packs": [shuffled(cards) for _ in range(HANDS)]}
    return DailyDeal.objects.get_or_create(day=day, defaults=fresh)[0]


def latest_try(person: str, day: date) -> DailyTry | None:
    """Linking can leave practice after a first try that is unfinished, and that one comes first."""
    tries = DailyTry.objects.filter(person=person, deal_id=day).select_related("table")
    return tries.filter(number=1, finished=False).exclude(table=None).first() or tries.order_by("-number").first()


def begin(person: str, name: str, pace: Pace, face: str | None = None) -> DailyTry:
    day = today()
    blank = lobby.new_table(GAME, OPTIONS, "normal", pace, hints=False)
    seated = lobby.sit(blank, person, name, 0, face)
    latest = latest_try(person, day)
    if latest and latest.table and not latest.finished:
        return latest
    attempt = DailyTry(deal=deal_of(day), person_id=person, number=latest.number + 1 if latest else 1)
    deal = attempt.deal
    terms = Daily(day, attempt.number == 1, deal.first_dealer, deal.packs)
    started = playing.start(replace(seated, kind=Daily.key, terms=to_builtins(terms)), person)
    try:
        with transaction.atomic():
            attempt.table_id = create(blank, with_consequences(blank, started, time.time())).id
            attempt.save()
    except IntegrityError:
        # A double tap: the other request made this try.
        return DailyTry.objects.get(person=person, deal_id=day, number=attempt.number)
    return attempt
