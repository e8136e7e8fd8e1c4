"""A person's own tables, for their home page."""

from typing import cast

from django.db.models import Case, When
from django.http import HttpResponse
from msgspec import Struct, convert, to_builtins

from engine.games import GAMES
from people.identity import person_of
from tables.kinds.kind import KindInfo
from tables.kinds.registry import kind_of, own_fields
from tables.models import LeftSeat, Seat, Table
from tables.state import Occupant, Status
from web.replies import GuestRequest, json_reply, site_of

TABLES_LISTED = 50


class ListedSeat(Struct):
    name: str
    face: str | None
    bot: bool
    mine: bool


class ListedTable(Struct):
    code: str
    url: str
    kind: KindInfo
    game_name: str
    game_number: int
    status: Status
    players: list[str]
    seats: list[ListedSeat]
    turn: str | None
    your_turn: bool
    changed_at: int


def list_tables(request: GuestRequest) -> HttpResponse:
    person, site = person_of(request.caller), site_of(request)
    held, left = (kind.objects.filter(person=person).values_list("table", flat=True) for kind in (Seat, LeftSeat))
    mine = Table.objects.filter(pk__in=held.union(left))
    live_first = Case(When(status="playing", then=0), When(status="lobby", then=1), default=2)
    rows = mine.prefetch_related("seats").order_by(live_first, "-changed_at")[:TABLES_LISTED]
    return json_reply(
        [to_builtins(_listed(row, person, site)) | own_fields(kind_of(row), in_listing=True) for row in rows]
    )


def _listed(row: Table, person: str, site: str) -> ListedTable:
    in_order = sorted(row.seats.all(), key=lambda seat: seat.number)
    occupants = {seat.number: convert(seat.occupant, Occupant) for seat in in_order}
    to_play = None if row.turn is None else occupants.get(row.turn)
    return ListedTable(
        code=row.code,
        url=f"{site}/t/{row.code}",
        kind=kind_of(row).info(row.status == "finished"),
        game_name=GAMES[row.settings["game"]].name,
        game_number=row.game_number,
        status=cast(Status, row.status),
        players=[each.label for each in occupants.values()],
        seats=[
            ListedSeat(each.label, each.face, not each.person, each.person == person) for each in occupants.values()
        ],
        turn=to_play.label if to_play else None,
        your_turn=bool(to_play and to_play.person == person),
        changed_at=int(row.changed_at),
    )
