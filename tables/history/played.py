"""The games that a person has played and may look back on."""

from collections import defaultdict

from django.db.models import Max
from msgspec import Struct

from tables.kinds.kind import Kind
from tables.kinds.registry import kind_of
from tables.models import Game, HandPlayer
from tables.state import Player
from tables.store.players import players_of

GAMES_COUNTED = 1000


class Played(Struct, frozen=True):
    game: Game
    kind: Kind
    seat: int
    hands: dict[int, str]  # their role in each hand that they were dealt, by its id
    last_players: tuple[Player, ...]
    saw_it_out: bool  # the seat was still theirs in the last hand, so the result is theirs too

    @property
    def counts(self) -> bool:
        return self.kind.info(finished=True).counts


def played_by(person: str) -> list[Played]:
    """Their latest games with a finished hand in their own seat, newest first."""
    own = HandPlayer.objects.filter(person=person, companion=False)
    latest = own.order_by("-hand__game_id").values("hand__game_id").distinct()[:GAMES_COUNTED]
    seats: dict[int, int] = {}
    hands: dict[int, dict[int, str]] = defaultdict(dict)
    rows = own.filter(hand__game_id__in=latest).order_by("hand_id")
    for game_id, hand_id, seat, role in rows.values_list("hand__game_id", "hand_id", "seat", "role"):
        if seats.setdefault(game_id, seat) != seat:
            seats[game_id], hands[game_id] = seat, {}
        hands[game_id][hand_id] = role
    games = Game.objects.filter(pk__in=list(seats)).select_related("table").defer("table__gathering", "table__settings")
    found = list(games.annotate(last_hand=Max("hands__id")).order_by("-pk"))
    players = players_of(hand_id__in=[game.last_hand for game in found])
    played = []
    for game in found:
        kind, seat, last = kind_of(game.table), seats[game.pk], players[game.last_hand]
        if not kind.closed_to(person):
            played.append(Played(game, kind, seat, hands[game.pk], last, last[seat].person == person))
    return played
