"""Tells a club's members that a table has opened."""

import time
from functools import partial

from django.db import transaction

from clubs.finding import members_of
from clubs.models import Member
from engine.games import GAMES
from notifications.models import Following, Subscription
from notifications.outbox import OUTBOX
from notifications.sending import Notice, send
from tables.models import Table

QUIET_SECONDS = 60  # so that opening table after table does not keep everyone's phone ringing


def hear(table: Table, member: Member, **_: object) -> None:
    notice = Notice(
        title=member.club.name,
        body=f"{member.name} has opened a table of {GAMES[table.settings['game']].name}. Tap to take a seat.",
        path=f"/t/{table.code}",
    )
    transaction.on_commit(partial(OUTBOX.put, partial(_announce, notice, member)))


def _announce(notice: Notice, opener: Member) -> None:
    now, others = time.time(), members_of(opener.club).exclude(pk=opener.pk).values("person")
    followings = Following.objects.filter(club=opener.club, subscription__browser__person__in=others)
    # The time marks the rows that this announcement has claimed.
    if followings.filter(told_at__lt=now - QUIET_SECONDS).update(told_at=now):
        send(notice, Subscription.objects.filter(followings__in=followings.filter(told_at=now)))
