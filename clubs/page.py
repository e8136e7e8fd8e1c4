"""What a member is told of their club."""

from msgspec import Struct

from clubs.finding import members_of
from clubs.models import Member
from clubs.plans.next_game import NextGame, next_game_of
from clubs.results.reports import ClubStanding, SeasonSummary, report


class ClubMember(Struct):
    id: int
    name: str
    face: str | None
    keeper: bool
    phone: bool


class TableNow(Struct):
    code: str


class ClubReply(Struct, kw_only=True):
    code: str
    url: str
    name: str
    me: int
    keeper: bool
    next: NextGame | None
    call: str | None
    members: list[ClubMember]
    tables: list[TableNow]
    standings: list[ClubStanding]
    season: SeasonSummary


def reply_to(me: Member, site: str) -> ClubReply:
    club = me.club
    members = members_of(club).values_list("pk", "name", "person__face", "keeper", "person")
    record = report(me)
    return ClubReply(
        code=club.code,
        url=f"{site}/c/{club.code}",
        name=club.name,
        me=me.pk,
        keeper=me.keeper,
        next=next_game_of(club),
        call=club.call or None,
        standings=record.standings,
        season=record.season,
        members=[ClubMember(pk, name, face or None, keeper, bool(who)) for pk, name, face, keeper, who in members],
        tables=[TableNow(code) for code in club.tables.values_list("table__code", flat=True)],
    )
