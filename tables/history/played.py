"""The games that a person has played and may look back on."""

from collections import defaultdict
from typing import Literal

from django.db.models import Max
from msgspec import Struct, convert

from engine.options import Options
from engine.table_form import describe
from tables.kinds.kind import Kind, KindInfo
from tables.kinds.registry import kind_of
from tables.models import Game, HandPlayer
from tables.state import Player
from tables.store.players import players_of
from web.lanes import HEAVY, step_aside

MANY_HANDS = 200  # past which reading them is a long request
GAMES_COUNTED = 1000

# Whether the result is the person's own and, if not, why: they left before the last hand, their seat moved to another
# browser, a stand-in had a part in every hand of theirs, or only their companions played.
Part = Literal["own", "left", "moved", "stand_in", "companions"]


class Played(Struct, frozen=True):
    game: Game
    options: Options
    kind: Kind
    info: KindInfo
    part: Part
    seat: int  # their last, or else a companion's
    hands: dict[int, int]  # by its id, their seat in each hand that they played themselves
    last_players: tuple[Player, ...]

    def sides(self, seat: int) -> list[tuple[int, ...]]:
        """That seat's first."""
        return sorted(describe(self.game.key, self.options).sides, key=lambda side: seat not in side)


class _Held(Struct, frozen=True, gc=False):
    hand: int
    seat: int
    role: str
    companion: bool
    name: str


def played_by(person: str) -> list[Played]:
    """The latest games in which a hand was finished on their device, newest first."""
    theirs = HandPlayer.objects.filter(person=person)
    if theirs[MANY_HANDS:].exists():
        step_aside(HEAVY)
    latest = theirs.order_by("-hand__game_id").values("hand__game_id").distinct()[:GAMES_COUNTED]
    held: dict[int, list[_Held]] = defaultdict(list)
    rows = theirs.filter(hand__game_id__in=latest).order_by("hand_id")
    for row in rows.values_list("hand__game_id", "hand_id", "seat", "role", "companion", "name"):
        held[row[0]].append(_Held(*row[1:]))
    last_hands = dict(Game.objects.filter(pk__in=list(held)).values_list("pk", Max("hands__id")))
    players = players_of(hand_id__in=list(last_hands.values()))
    games = Game.objects.filter(pk__in=list(last_hands)).select_related("table").order_by("-pk")
    played = []
    for game in games.defer("table__gathering", "table__settings"):
        kind, last = kind_of(game.table), last_hands[game.pk]
        if not kind.closed_to(person) and players[last]:
            played.append(_played(game, kind, held[game.pk], last, players[last]))
    return played


def _played(game: Game, kind: Kind, held: list[_Held], last_hand: int, last_players: tuple[Player, ...]) -> Played:
    own = [each for each in held if not each.companion]
    hands = {each.hand: each.seat for each in own if each.role == "person"}
    part: Part = "companions" if not own else "left" if own[-1].hand != last_hand else "own" if hands else "stand_in"
    info, seat = kind.info(finished=game.finished_at is not None), (own or held)[-1].seat
    if part == "left" and last_players[seat].role != "bot" and last_players[seat].name == own[-1].name:
        part = "moved"
    return Played(game, convert(game.options, Options), kind, info, part, seat, hands, last_players)
