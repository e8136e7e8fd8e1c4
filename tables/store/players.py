"""Who played each seat of each finished hand."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.db import connection

from tables.models import HandPlayer
from tables.state import Level, Player, Role
from tables.store.inserting import insert
from tables.store.selecting import select

# Written out for the reason that a move's statements are.
INSERT = "INSERT INTO tables_handplayer (hand_id, seat, name, face, role, person_id, companion, level)"
COLUMNS = ("name", "face", "role", "person_id", "companion", "level")
SELECT = f"SELECT {', '.join(COLUMNS)} FROM tables_handplayer WHERE hand_id = %s ORDER BY seat"


def save_players(hand_id: int, players: Sequence[Player]) -> None:
    rows = [
        (hand_id, seat, each.name, each.face or "", each.role, each.person, each.companion, each.level or "")
        for seat, each in enumerate(players)
    ]
    with connection.cursor() as cursor:
        insert(cursor, INSERT, rows)


def players_of(**hands: Any) -> dict[int, tuple[Player, ...]]:
    """By hand id and then by seat, for the hands that these `HandPlayer` look-ups pick out."""
    found: dict[int, tuple[Player, ...]] = defaultdict(tuple)
    rows: Any = HandPlayer.objects.filter(**hands).order_by("hand_id", "seat")
    for hand_id, *row in rows.values_list("hand_id", *COLUMNS):
        found[hand_id] += (_player(*row),)
    return found


def players_in(hand_id: int) -> tuple[Player, ...]:
    return tuple(_player(*row) for row in select(SELECT, hand_id))


def _player(name: str, face: str, role: Role, person: str | None, companion: int, level: Level | None) -> Player:
    return Player(name, face or None, role, person, bool(companion), level or None)
