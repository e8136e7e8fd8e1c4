"""Who played each seat of each finished hand."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.db import connection

from tables.models import HandPlayer
from tables.state import Player
from tables.store.inserting import insert

# Written out for the reason that a move's statements are.
INSERT = "INSERT INTO tables_handplayer (hand_id, seat, name, face, role, person_id, companion, level)"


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
    for row in rows.values_list("hand_id", "name", "face", "role", "person_id", "companion", "level"):
        hand_id, name, face, role, person, companion, level = row
        found[hand_id] += (Player(name, face or None, role, person, companion, level or None),)
    return found
