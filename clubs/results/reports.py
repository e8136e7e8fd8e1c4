"""What a member is told of a season, and of one member's part in it."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec import Struct

from clubs.models import Club, Member
from clubs.results import storing
from clubs.results.listing import ResultsPage, page_of
from clubs.results.seasons import Span, seasons_of
from clubs.results.totals import ledger_of
from clubs.standings.head_to_head import Meetings, meetings
from clubs.standings.ledger import Ledger, Partnership

LINES_CHARTED = 5  # and the reader's own
PARTNERSHIPS = 5
LATEST = 4


class ClubStanding(Struct, kw_only=True):
    member: int
    name: str
    face: str | None
    rank: int
    games: int
    wins: int
    loners: int
    rating: int | None  # None until they have played a game among people only
    rated: int  # such games


class ChartLine(Struct):
    member: int
    ratings: list[int | None]
    wins: list[int]


class SeasonChart(Struct):
    games: list[int]  # how many the club had played at each point
    first_at: float
    last_at: float
    lines: list[ChartLine]


class SeasonName(Struct):
    id: int
    name: str


class SeasonSummary(Struct, kw_only=True):
    id: int
    name: str
    started_at: float
    ended_at: float | None
    games: int
    partnerships: list[Partnership]
    chart: SeasonChart
    latest: ResultsPage
    all: list[SeasonName]  # the current one first


class SeasonReply(Struct):
    standings: list[ClubStanding]  # best first
    season: SeasonSummary


class MemberSeason(Struct):
    partners: list[Meetings]
    opponents: list[Meetings]
    chart: SeasonChart


class _Who(NamedTuple):
    name: str
    face: str | None


def report(me: Member, season: Span | None = None) -> SeasonReply:
    """Of the current season, unless given another."""
    seasons = seasons_of(me.club)
    season = season or seasons[0]
    ledger, ranked = ledger_of(season), _ranked(me.club, season)
    ranks = ledger.ranks(ranked)
    standings = [
        ClubStanding(
            member=member,
            name=ranked[member].name,
            face=ranked[member].face,
            rank=rank,
            games=(record := ledger.records[member]).games,
            wins=record.wins,
            loners=record.loners,
            rating=ledger.rating(member),
            rated=record.rated,
        )
        for member, rank in ranks.items()
    ]
    summary = SeasonSummary(
        id=season.id,
        name=season.name,
        started_at=season.started_at or me.club.made_at.timestamp(),
        ended_at=season.ended_at,
        games=ledger.games,
        partnerships=ledger.best_partnerships(ranked, PARTNERSHIPS),
        chart=_chart(ledger, [each for place, each in enumerate(ranks) if place < LINES_CHARTED or each == me.pk]),
        latest=page_of(season.results, LATEST),
        all=[SeasonName(each.id, each.name) for each in seasons],
    )
    return SeasonReply(standings, summary)


def member_report(club: Club, season: Span, member: int) -> MemberSeason:
    ranked = _ranked(club, season)
    theirs = season.counted.filter(pk__in=club.members.filter(pk=member).values("places__result"))
    met = meetings(member, (result.sides for result in storing.read(theirs)))
    partners, opponents = ([line for line in lines if line.member in ranked] for lines in met)
    return MemberSeason(partners, opponents, _chart(ledger_of(season), [member]))


def _ranked(club: Club, season: Span) -> dict[int, _Who]:
    """Someone who goes leaves the current standings. A season that is over keeps its order."""
    members = club.members.filter(status=Member.Status.IN) if season.ended_at is None else club.members.all()
    return {pk: _Who(name, face or None) for pk, name, face in members.values_list("pk", "name", "person__face")}


def _chart(ledger: Ledger, members: Collection[int]) -> SeasonChart:
    marks = ledger.course()
    lines = [
        ChartLine(each, [mark.ratings.get(each) for mark in marks], [mark.wins.get(each, 0) for mark in marks])
        for each in members
    ]
    return SeasonChart([mark.games for mark in marks], ledger.first_at, ledger.last_at, lines)
