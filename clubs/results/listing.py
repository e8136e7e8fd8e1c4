"""Results as a member is shown them."""

from typing import Literal

from django.db.models import QuerySet
from msgspec import Struct

from clubs.models import Club, Member, Result
from clubs.results import storing
from clubs.standings.games import Side
from clubs.standings.ratings import is_rated
from tables.models import Game
from web.refusals import Refusal


class ResultPlayer(Struct):
    member: int | None
    name: str | None  # None for a guest or a bot
    bot: bool
    loners: int


class ResultSide(Struct):
    players: list[ResultPlayer]
    score: int
    won: bool


class ClubResult(Struct, kw_only=True):
    id: int
    at: float
    source: Literal["phones", "cards", "party"]
    title: str
    round: int | None
    sides: list[ResultSide]
    abandoned: bool
    struck: bool
    rated: bool
    entered_by: str | None
    page: str | None  # where its hands can be seen, until its table is pruned


class ResultsPage(Struct):
    results: list[ClubResult]  # newest first
    more: bool


def find_result(club: Club, result: int) -> ClubResult:
    if not (found := page_of(club.results.filter(pk=result), 1).results):
        raise Refusal("unknown_result", "This club has no such result.", 404)
    return found[0]


def page_of(results: QuerySet[Result], most: int) -> ResultsPage:
    found = list(results.select_related("entered_by").order_by("-pk")[: most + 1])
    rows = found[:most]
    sides = {each.id: each.sides for each in storing.read(Result.objects.filter(pk__in=[row.pk for row in rows]))}
    members = {member for game in sides.values() for side in game for member in side.members}
    names = dict(Member.objects.filter(pk__in=members).values_list("pk", "name"))
    tables = {row.code for row in rows if row.source == Result.Source.PHONES}
    kept = set(Game.objects.filter(table__code__in=tables).values_list("table__code", flat=True).distinct())
    listed = [_listed(row, sides[row.pk], names, row.code in kept) for row in rows if row.pk in sides]
    return ResultsPage(listed, more=len(found) > most)


def _listed(row: Result, sides: tuple[Side, ...], names: dict[int, str], is_kept: bool) -> ClubResult:
    def shown(side: Side) -> ResultSide:
        players = [
            ResultPlayer(each.member, names.get(each.member or 0), each.bot, each.loners) for each in side.players
        ]
        return ResultSide(players, side.score, side.won)

    return ClubResult(
        id=row.pk,
        at=row.played_at,
        source=row.source,  # type: ignore[arg-type]
        title=row.title,
        round=row.round or None,
        sides=list(map(shown, sides)),
        abandoned=row.abandoned,
        struck=row.struck,
        rated=is_rated(sides) and not row.abandoned and not row.struck,
        entered_by=row.entered_by.name if row.entered_by else None,
        page=f"/t/{row.code}/games/{row.key}" if is_kept and not row.abandoned else None,
    )
