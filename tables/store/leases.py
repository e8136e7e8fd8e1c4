"""Claims that lapse unless renewed, so that a killed process holds nothing for long."""

import secrets
import time
from typing import NamedTuple

from django.db import connection
from django.db.models import F, Q
from django.utils.crypto import salted_hmac

from tables.models import Process, Table

PROCESS_SECONDS = 12
TURN_SECONDS = 4
# A worker that has fallen behind runs this at every turn, just when it can least afford the ORM.
CLAIM = (
    "UPDATE tables_table SET leased_seq = seq, leased_until = %s"
    " WHERE id = %s AND seq = %s AND (leased_seq <> seq OR leased_until < %s)"
)


class DueTurn(NamedTuple):
    code: str
    seq: int
    attended: bool


def new_process_name() -> str:
    return _key_mark() + secrets.token_hex(5)


def others_have_another_key() -> bool:
    return Process.objects.filter(alive_until__gt=time.time()).exclude(name__startswith=_key_mark()).exists()


def renew_process(name: str) -> None:
    now = time.time()
    if not Process.objects.filter(name=name).update(alive_until=now + PROCESS_SECONDS):
        Process.objects.filter(alive_until__lt=now - 3600).delete()
        Process.objects.update_or_create(name=name, defaults={"alive_until": now + PROCESS_SECONDS})


def end_process(name: str) -> None:
    Process.objects.filter(name=name).delete()


def dead_among(names: set[str]) -> set[str]:
    alive = Process.objects.filter(name__in=names, alive_until__gt=time.time())
    return names - set(alive.values_list("name", flat=True))


def due_turns(before: float, most: int) -> list[DueTurn]:
    """Bots' turns that nobody has leased: the oldest and, if there are more, the newest, where people are likeliest."""
    free = Table.objects.filter(~Q(leased_seq=F("seq")) | Q(leased_until__lt=time.time()), due_at__lt=before)
    rows = free.order_by("due_at").values_list("code", "seq", "gathering__present")
    found = list(rows[:most])
    if len(found) == most:
        found += rows.reverse()[:most]
    return list({code: DueTurn(code, seq, bool(present)) for code, seq, present in found}.values())


def claim_turn(table_id: int, seq: int, due_at: float) -> bool:
    """Whether the bot's turn at that seq is now this worker's, until shortly after it is due."""
    now = time.time()
    with connection.cursor() as cursor:
        cursor.execute(CLAIM, (max(now, due_at) + TURN_SECONDS, table_id, seq, now))
        return bool(cursor.rowcount)


def _key_mark() -> str:
    return salted_hmac("process name", "", algorithm="sha256").hexdigest()[:6]
