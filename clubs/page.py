"""What a member is told of their club."""

from msgspec import Struct, convert
from msgspec.structs import asdict

from clubs.daily_board import ClubDaily, daily_for
from clubs.finding import members_of
from clubs.house_rules import HouseRules, in_words
from clubs.models import Member
from clubs.now import ClubNow, now_for
from clubs.plans.next_game import NextGame, next_game_of
from clubs.results.reports import ClubStanding, SeasonSummary, report


class ClubMember(Struct):
    id: int
    name: str
    face: str | None
    keeper: bool
    phone: bool


class ClubReply(ClubNow, kw_only=True):
    code: str
    url: str
    name: str
    closed: bool
    house_rules: HouseRules
    house_rules_in_words: str
    daily: ClubDaily
    me: int
    keeper: bool
    next: NextGame | None
    call: str | None
    members: list[ClubMember]
    standings: list[ClubStanding]
    season: SeasonSummary


def reply_to(me: Member, site: str) -> ClubReply:
    club = me.club
    members = members_of(club).values_list("pk", "name", "person__face", "keeper", "person")
    record = report(me)
    return ClubReply(
        **asdict(now_for(me)),
        code=club.code,
        url=f"{site}/c/{club.code}",
        name=club.name,
        closed=club.closed,
        house_rules=convert(club.house_rules, HouseRules),
        house_rules_in_words=in_words(club.house_rules),
        daily=daily_for(me),
        me=me.pk,
        keeper=me.keeper,
        next=next_game_of(club),
        call=club.call or None,
        standings=record.standings,
        season=record.season,
        members=[ClubMember(pk, name, face or None, keeper, bool(who)) for pk, name, face, keeper, who in members],
    )
