"""Results as rows. Write inside a transaction. Nothing here locks the club, as a table's last move is waiting."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from django.db.models import F, QuerySet

from clubs.models import Member, Place, Result
from clubs.models.results import new_stamp
from clubs.standings.games import Player, Side

ROWS_AT_A_TIME = 200


class Stored(NamedTuple):
    id: int
    stamp: int
    played_at: float
    sides: tuple[Side, ...]


def add(sides: Sequence[Side], *, club_id: int, key: str, code: str = "", round: int = 0, **rest: Any) -> Result:
    """A game that is already there stays as it is."""
    result, is_new = Result.objects.get_or_create(club_id=club_id, code=code, round=round, key=key, defaults=rest)
    if is_new:
        Place.objects.bulk_create(places(result, sides))
    return result


def correct(result: Result, sides: Sequence[Side], abandoned: bool) -> None:
    """It keeps its place in the season, and stays struck if it was."""
    Result.objects.filter(pk=result.pk).update(abandoned=abandoned, stamp=new_stamp())
    result.places.all().delete()
    Place.objects.bulk_create(places(result, sides))


def places(result: Result, sides: Sequence[Side]) -> list[Place]:
    return [
        Place(
            result=result,
            side=number,
            score=side.score,
            won=side.won,
            member_id=player.member,
            bot=player.bot,
            loners=player.loners,
            party_player=player.party_player,
        )
        for number, side in enumerate(sides)
        for player in side.players
    ]


def read(results: QuerySet[Result]) -> Iterator[Stored]:
    """In the order that they were stored. One query, so that no change can fall between a stamp and its places."""
    of_place = (f"places__{field}" for field in ("side", "score", "won", "member", "bot", "loners", "party_player"))
    rows = results.order_by("pk", "places__pk").values_list("pk", "stamp", "played_at", *of_place)
    for (pk, stamp, played_at), of_result in groupby(rows.iterator(ROWS_AT_A_TIME), itemgetter(0, 1, 2)):
        sides = (
            Side(tuple(Player(*row[6:]) for row in of_side), score, won)
            for (_, score, won), of_side in groupby(of_result, itemgetter(3, 4, 5))
        )
        yield Stored(pk, stamp, played_at, tuple(sides))


def move_results(kept: Member, gone: Member, **_: object) -> None:
    """Where both played in one game, it stays `kept`'s, and the other place becomes a guest's."""
    Result.objects.filter(places__member=gone).update(stamp=F("stamp") + new_stamp())
    gone.places.filter(result__in=kept.places.values("result")).update(member=None)
    gone.places.update(member=kept)
    gone.results_entered.update(entered_by=kept)
