"""What is going on in a club at this moment. Its page asks every few seconds."""

import time
from zlib import crc32

from django.db.models import Count, Q, QuerySet, Sum
from django.utils import timezone
from msgspec import Struct, convert

from clubs.finding import members_of
from clubs.knocking import waiting_at
from clubs.models import Club, ClubTable, Member
from clubs.plans.next_game import next_game_of
from engine.games import GAMES
from parties.models import Party
from parties.state import Status as PartyStatus
from tables.models import Game, Table
from tables.state import Gathering, Occupant, Settings, Status

TABLES_LISTED = 20
TABLES_SEARCHED = 200  # so that years of tables cost nothing
PARTIES_LISTED = 5
# How long each stays on the page once nothing has happened at it.
EMPTY_TABLE_SECONDS = 3600
ATTENDED_TABLE_SECONDS = 6 * 3600
PARTY_SECONDS = 24 * 3600
PLANNED_PARTY_SECONDS = 14 * 24 * 3600


class SeatNow(Struct):
    name: str
    face: str | None
    bot: bool
    here: bool
    mine: bool  # now, or from the next hand
    next: str | None  # who has this bot's seat from the next hand


class TableNow(Struct):
    code: str
    game_name: str
    status: Status
    seats: list[SeatNow | None]


class PartyNow(Struct):
    code: str
    name: str
    status: PartyStatus


class AtTheDoor(Struct):
    id: int
    name: str
    face: str | None
    word: str
    returning: bool
    removed: bool


class ClubNow(Struct, kw_only=True):
    tables: list[TableNow]
    parties: list[PartyNow]
    knocks: list[AtTheDoor]  # for keepers only
    news: int  # changes when someone joins or goes, a result is added, or the next game or a reply changes


def now_for(me: Member) -> ClubNow:
    rows = lively_tables(me.club).order_by("-pk").prefetch_related("seats")
    return ClubNow(
        tables=[_table(row, me.person_id) for row in rows[:TABLES_LISTED]],
        parties=_parties(me.club),
        knocks=_knocks(me.club) if me.keeper else [],
        news=_news(me.club),
    )


def lively_tables(club: Club) -> QuerySet[Table]:
    """Someone is there, or it is unfinished and they may only have locked their phone."""
    now = time.time()
    just_left = Q(changed_at__gt=now - EMPTY_TABLE_SECONDS) & ~Q(status="finished")
    attended = ~Q(gathering__present={})
    latest = club.tables.order_by("-used_at").values("table")[:TABLES_SEARCHED]
    return Table.objects.filter(just_left | attended, pk__in=latest, changed_at__gt=now - ATTENDED_TABLE_SECONDS)


def note_a_game(instance: Game, created: bool, **_: object) -> None:
    """An old table that is still played at stays among those that are searched."""
    if created:
        ClubTable.objects.filter(table=instance.table_id).update(used_at=timezone.now())


def _table(row: Table, reader: str | None) -> TableNow:
    settings, gathering = convert(row.settings, Settings), convert(row.gathering, Gathering)
    seats: list[SeatNow | None] = [None] * settings.size
    for seat in row.seats.all():
        seats[seat.number] = _seat(convert(seat.occupant, Occupant), gathering, reader)
    return TableNow(row.code, GAMES[settings.game].name, convert(row.status, Status), seats)


def _seat(sitter: Occupant, gathering: Gathering, reader: str | None) -> SeatNow:
    person, late = sitter.person, sitter.latecomer
    if late and late.person != reader and late.person in gathering.away_since:
        late = None  # a promise to someone who has gone keeps nobody else out
    mine, name = (late.person == reader, late.name) if late else (person == reader, None)
    return SeatNow(sitter.label, sitter.face, not person, person in gathering.present, mine, name)


def _news(club: Club) -> int:
    latest = club.results.order_by("-played_at").values_list("pk", flat=True).first()
    return crc32(repr((members_of(club).aggregate(Count("pk"), Sum("pk")), latest, next_game_of(club))).encode())


def _parties(club: Club) -> list[PartyNow]:
    now = time.time()
    planned = Q(status="lobby", changed_at__gt=now - PLANNED_PARTY_SECONDS)
    rows = Party.objects.filter(planned | Q(changed_at__gt=now - PARTY_SECONDS), at_club__club=club).order_by("-pk")
    return [convert(row, PartyNow) for row in rows.values("code", "name", "status")[:PARTIES_LISTED]]


def _knocks(club: Club) -> list[AtTheDoor]:
    knocks = list(waiting_at(club).select_related("person"))
    removed = club.members.filter(status=Member.Status.REMOVED, person__in=[knock.person_id for knock in knocks])
    barred = set(removed.values_list("person", flat=True))
    return [
        AtTheDoor(each.pk, each.name, each.person.face or None, each.word, each.returning, each.person_id in barred)
        for each in knocks
    ]
