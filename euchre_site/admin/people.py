"""Finding a person, seeing where they play, and deleting them."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.db.models import F, Q, QuerySet
from django.http import HttpRequest

from daily.models import DailyTry
from euchre_site.admin.handles import HANDLE
from euchre_site.admin.read_only import ReadOnlyAdmin, lines
from euchre_site.admin.tables import Deletion, link_to_table
from people.linking import forget
from people.models import Browser, Companion, Person
from tables.models import HandPlayer, LeftSeat, Seat, Table

TABLES_LISTED = 50

# A `Person` that has their handle for a primary key, since Django writes that into every page, and their own in `real`.
Disguised = Any


def _disguised(person: Any) -> Disguised:
    person.pk = person.handle
    return person


class DisguisedList(ChangeList):
    def get_results(self, request: HttpRequest) -> None:
        super().get_results(request)
        self.result_list = [_disguised(person) for person in self.result_list]


@admin.register(Person)
class PersonAdmin(ReadOnlyAdmin):
    list_display = ("__str__", "hands_played", "plays_with")
    search_fields = ("name", "companions__name")
    search_help_text = "Their name, or the name of someone who shares their device."
    ordering = ("name",)
    actions = None
    fields = ("name", "linked_browsers", "plays_with", "hands_played", "daily_deals", "latest_tables")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Person]:
        return Person.objects.annotate(handle=HANDLE, real=F("id"))

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return DisguisedList

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> Disguised:
        found = self.get_queryset(request).filter(Q(handle=object_id)).first()
        return found and _disguised(found)

    def get_deleted_objects(self, objs: Iterable[Disguised], request: HttpRequest) -> Deletion:
        """Their own tables go with them. One that they share is the others' too, and must be deleted knowingly."""
        [person] = objs
        tables = _tables_of(person)
        shared = [link_to_table(table) for table in tables if _people_of(table) - {person.real, None}]
        gone = [f"{person}, with their settings and Daily Deal tries", *map(link_to_table, tables)]
        return gone, {"people": 1, "tables": len(tables)}, set(), shared

    def delete_model(self, request: HttpRequest, obj: Disguised) -> None:
        _tables_of(obj).delete()
        forget(obj.real)

    @admin.display(description="Browsers")
    def linked_browsers(self, person: Disguised) -> int:
        return Browser.objects.filter(person=person.real).count()

    @admin.display(description="Shares a device with")
    def plays_with(self, person: Disguised) -> str:
        return ", ".join(Companion.objects.filter(person=person.real).values_list("name", flat=True)) or "nobody"

    def hands_played(self, person: Disguised) -> int:
        return HandPlayer.objects.filter(person=person.real, companion=False).count()

    @admin.display(description="Daily Deals that counted")
    def daily_deals(self, person: Disguised) -> int:
        return DailyTry.objects.filter(person=person.real, margin__isnull=False).count()

    def latest_tables(self, person: Disguised) -> str:
        return lines(map(link_to_table, _tables_of(person)[:TABLES_LISTED]))


def _people_of(table: Table) -> set[str | None]:
    """Those who have left it too, since its games are in their history."""
    traces = (
        table.seats.all(),
        LeftSeat.objects.filter(table=table),
        HandPlayer.objects.filter(hand__game__table=table),
    )
    return {person for rows in traces for person in rows.values_list("person", flat=True)}


def _tables_of(person: Disguised) -> QuerySet[Table]:
    seated, left = (model.objects.filter(person=person.real).values("table") for model in (Seat, LeftSeat))
    return Table.objects.filter(Q(pk__in=seated) | Q(pk__in=left)).order_by("-changed_at").prefetch_related("seats")
