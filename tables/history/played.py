"""The games that a guest has played and may look back on."""

from collections import Counter
from datetime import date, datetime

from django.db.models import Exists, OuterRef
from msgspec import Struct

from tables.daily.access import is_closed
from tables.models import Hand, Player

GAMES_COUNTED = 1000


class Played(Struct, frozen=True):
    game_id: int
    seat: int
    name: str
    first_hand: int  # a bot played a latecomer's earlier ones
    code: str
    number: int
    key: str
    options: dict[str, object]
    started_at: datetime
    finished_at: datetime | None
    scores: list[int]
    winners: list[int]
    daily: date | None
    daily_try: int | None

    @property
    def is_practice(self) -> bool:
        return self.daily_try is not None and self.daily_try > 1


def played_by(guest: str) -> list[Played]:
    """Their latest games with a finished hand of their own, newest first."""
    own_hands = Hand.objects.filter(game=OuterRef("game"), number__gte=OuterRef("first_hand"))
    seats = Player.objects.filter(Exists(own_hands), guest=guest)
    latest = seats.order_by("-game_id").values("game_id").distinct()[:GAMES_COUNTED]
    of_game = ["table__code", "number", "key", "options", "started_at", "finished_at", "scores", "winners"]
    of_game += ["table__daily_try__deal_id", "table__daily_try__number"]
    columns = ["game_id", "seat", "name", "first_hand", *(f"game__{column}" for column in of_game)]
    rows = [Played(*row) for row in Player.objects.filter(guest=guest, game_id__in=latest).values_list(*columns)]
    # Where a device held several seats, its owner is the name that it has used most.
    uses = Counter(row.name for row in rows)
    games: dict[int, Played] = {}
    for row in sorted(rows, key=lambda row: (-row.game_id, -uses[row.name], row.seat)):
        games.setdefault(row.game_id, row)
    closed = {day for day in {row.daily for row in rows} if day and is_closed(day, guest)}
    return [game for game in games.values() if game.daily not in closed]
