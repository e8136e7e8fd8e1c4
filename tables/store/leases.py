"""Claims that lapse unless renewed, so that a killed process holds nothing for long."""

import secrets
import time
from collections.abc import Collection

from django.db import transaction
from django.db.models import F, Q
from django.utils.crypto import salted_hmac

from tables.models import Process, Table

PROCESS_SECONDS = 12
TURN_SECONDS = 4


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


def claim_turns(most: int, busy: Collection[tuple[str, int]]) -> list[tuple[str, int]]:
    """The code and seq of bots' turns that are now this worker's, until shortly after each is due."""
    now = time.time()
    free = Table.objects.filter(~Q(leased_seq=F("seq")) | Q(leased_until__lt=now), due_at__isnull=False)
    found = list(free.order_by("due_at").values_list("pk", "code", "seq", "due_at")[:most])
    if not found:
        return []
    with transaction.atomic():
        # In the order of their ids, like every other writer, so that no two deadlock.
        return [
            (code, seq)
            for pk, code, seq, due_at in sorted(found)
            if (code, seq) not in busy
            and free.filter(pk=pk, seq=seq).update(leased_seq=seq, leased_until=max(now, due_at or 0) + TURN_SECONDS)
        ]


def release_turn(code: str, seq: int) -> None:
    Table.objects.filter(code=code, leased_seq=seq).update(leased_until=0)


def _key_mark() -> str:
    return salted_hmac("process name", "", algorithm="sha256").hexdigest()[:6]
