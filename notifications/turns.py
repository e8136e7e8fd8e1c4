"""Tells someone who has left a table that it is waiting for them."""

import asyncio
import time
from functools import partial
from typing import NamedTuple

from django.db.models import QuerySet

from clubs.kind import AtAClub
from clubs.models import Member
from engine.games import GAMES
from notifications.models import Reminder, Subscription
from notifications.outbox import OUTBOX
from notifications.sending import Notice, send
from tables.models import Table
from tables.state import TableState
from tables.store.loading import load

GRACE_SECONDS = 10  # for a page that is only reloading, or changing networks
# Between two at one seat. The second is put off and never dropped, or the table could wait for ever.
QUIET_SECONDS = 120


class Turn(NamedTuple):
    """One that somebody is missing."""

    code: str
    seq: int
    seat: int
    person: str
    away_since: float


_timed: set[Turn] = set()  # only the event loop touches it


def missed_turn(table: TableState) -> Turn | None:
    seat = table.turn
    occupant = None if seat is None else table.seats[seat]
    if seat is None or not occupant or not occupant.person or occupant.level:
        return None
    away_since = table.gathering.away_since.get(occupant.person)
    # A game against bots alone keeps nobody waiting, unless the club can see it going on.
    if away_since is None or (len(table.people) == 1 and table.kind != AtAClub.key):
        return None
    return Turn(table.code, table.seq, seat, occupant.person, away_since)


def hear(table: TableState, **_: object) -> None:
    """This is all that a move pays."""
    if turn := missed_turn(table):
        _look_later(turn, GRACE_SECONDS)


def remind(turn: Turn) -> float:
    """Tells them once, whichever processes call this. Gives the seconds after which to call again, or 0."""
    audience = _audience(turn)
    if not audience.exists() or not Table.objects.filter(code=turn.code, seq=turn.seq).exists():
        return 0
    table, now = load(turn.code), time.time()
    if missed_turn(table) != turn:
        return 0
    last, _ = Reminder.objects.get_or_create(table_id=table.id, seat=turn.seat)
    if last.seq >= turn.seq:
        return 0
    if (wait := last.told_at + QUIET_SECONDS - now) > 0:
        return wait
    if Reminder.objects.filter(pk=last.pk, seq=last.seq).update(seq=turn.seq, told_at=now):
        send(_notice(table, turn), audience)
    return 0


def _look_later(turn: Turn, seconds: float) -> None:
    loop = asyncio.get_running_loop()

    def look() -> None:
        if wait := remind(turn):
            loop.call_soon_threadsafe(partial(_look_later, turn, wait))

    def hand_over() -> None:
        _timed.remove(turn)
        OUTBOX.put(look)

    if turn not in _timed:
        _timed.add(turn)
        loop.call_later(seconds, hand_over)


def _audience(turn: Turn) -> QuerySet[Subscription]:
    removed = Member.objects.filter(
        person=turn.person, status=Member.Status.REMOVED, club__tables__table__code=turn.code
    )
    asked = Subscription.objects.filter(browser__person=turn.person, turns=True)
    return asked.exclude(browser__person__in=removed.values("person"))


def _notice(table: TableState, turn: Turn) -> Notice:
    seated = {seat: each for seat, each in enumerate(table.seats) if each and each.person}
    whose = f"{seated[turn.seat].label}’s" if seated[turn.seat].companion else "your"
    others = ", ".join(each.label for each in seated.values() if each.person != turn.person)
    return Notice(
        title=f"It’s {whose} turn",
        body=f"{GAMES[table.settings.game].name} with {others or 'the bots'}. Tap to play.",
        path=f"/t/{table.code}",
    )
