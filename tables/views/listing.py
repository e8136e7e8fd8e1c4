"""A person's own tables, for their home page."""

from typing import Any, cast

from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, Subquery, When
from django.http import HttpResponse
from django.views.decorators.http import require_POST
from msgspec import Struct, convert, to_builtins

from engine.games import GAMES
from engine.table_form import describe
from people.identity import person_of
from tables.kinds.kind import KindInfo
from tables.kinds.registry import kind_of, own_fields
from tables.models import Hand, HandPlayer, HiddenTable, LeftSeat, Seat, Table
from tables.state import Occupant, Settings, Status
from tables.store.finding import find_table
from web.refusals import Refusal
from web.replies import GuestRequest, json_reply, read_body, site_of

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
    scores: list[int]  # of the latest game, by side, with the reader's first; none before a hand is scored
    turn: str | None
    your_turn: bool
    changed_at: int


class Hiding(Struct, forbid_unknown_fields=True):
    hidden: bool = True


def list_tables(request: GuestRequest) -> HttpResponse:
    person, site = person_of(request.caller), site_of(request)
    hidden = HiddenTable.objects.filter(person=person, game_number=F("table__game_number")).values("table")
    mine = _tables_of(person).exclude(pk__in=hidden)
    live_first = Case(When(status="playing", then=0), When(status="lobby", then=1), default=2)
    hands = Hand.objects.filter(game__table=OuterRef("pk"), game__number=OuterRef("game_number")).order_by("-number")
    theirs = HandPlayer.objects.filter(
        person=person, hand__game__table=OuterRef("pk"), hand__game__number=OuterRef("game_number")
    )
    # A result is not theirs if they sat down only after it.
    last_hand = Case(When(Q(status="playing") | Exists(theirs), then=Subquery(hands.values("summary")[:1])))
    rows = mine.annotate(last_hand=last_hand).prefetch_related("seats")
    listed = [
        to_builtins(_listed(row, row.last_hand, person, site)) | own_fields(kind_of(row), in_listing=True)
        for row in rows.order_by(live_first, "-changed_at")[:TABLES_LISTED]
    ]
    return json_reply(listed)


@require_POST
def hide(request: GuestRequest, typed: str) -> HttpResponse:
    table, person, form = find_table(request.caller, typed), person_of(request.caller), read_body(request, Hiding)
    if not _tables_of(person).filter(pk=table.pk).exists():
        raise Refusal("not_seated", "That table is not on your list.")
    if form.hidden:
        table.hidings.update_or_create(person_id=person, defaults={"game_number": table.game_number})
    else:
        table.hidings.filter(person=person).delete()
    return json_reply(form)


def _tables_of(person: str) -> QuerySet[Table]:
    held, left = (kind.objects.filter(person=person).values_list("table", flat=True) for kind in (Seat, LeftSeat))
    return Table.objects.filter(pk__in=held.union(left))


def _listed(row: Table, last_hand: dict[str, Any] | None, person: str, site: str) -> ListedTable:
    in_order = sorted(row.seats.all(), key=lambda seat: seat.number)
    occupants = {seat.number: convert(seat.occupant, Occupant) for seat in in_order}
    to_play = None if row.turn is None else occupants.get(row.turn)
    settings, own = convert(row.settings, Settings), {seat.number for seat in in_order if seat.person_id == person}
    sides = sorted(describe(settings.game, settings.options).sides, key=own.isdisjoint)
    return ListedTable(
        code=row.code,
        url=f"{site}/t/{row.code}",
        kind=kind_of(row).info(row.status == "finished"),
        game_name=GAMES[settings.game].name,
        game_number=row.game_number,
        status=cast(Status, row.status),
        players=[each.label for each in occupants.values()],
        seats=[
            ListedSeat(each.label, each.face, not each.person, each.person == person) for each in occupants.values()
        ],
        scores=[last_hand["scores"][side[0]] for side in sides] if last_hand and row.status != "lobby" else [],
        turn=to_play.label if to_play else None,
        your_turn=bool(to_play and to_play.person == person),
        changed_at=int(row.changed_at),
    )
