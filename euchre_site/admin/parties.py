"""Finding a party, and deleting it. Its state, which holds duplicate's cards, is never shown."""

from collections.abc import Iterable
from datetime import UTC, datetime

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.timesince import timesince

from euchre_site.admin.read_only import ReadOnlyAdmin, lines
from euchre_site.admin.tables import Deletion, link_to_table
from parties.models import Party
from parties.store import pruning
from parties.store.loading import load
from tables.models import Table
from web.codes import read_code


@admin.register(Party)
class PartyAdmin(ReadOnlyAdmin):
    list_display = ("name", "code", "status", "idle_for")
    list_filter = ("status",)
    search_fields = ("name",)
    search_help_text = "A party's name, code or link."
    ordering = ("-changed_at",)
    fields = ("name", "code", "now", "players", "tables_in_play", "idle_for")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Party], search_term: str
    ) -> tuple[QuerySet[Party], bool]:
        typed = search_term.strip()
        return queryset.filter(Q(code=read_code(typed)) | Q(name__icontains=typed)), False

    def get_deleted_objects(self, objs: Iterable[Party], request: HttpRequest) -> Deletion:
        parties = list(objs)
        tables = [link_to_table(table) for party in parties for table in _in_play(party)]
        gone = [*(f"{party}, with its scores" for party in parties), *tables]
        return gone, {"parties": len(parties), "tables in play": len(tables)}, set(), []

    def delete_model(self, request: HttpRequest, obj: Party) -> None:
        pruning.remove(Party.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Party]) -> None:
        pruning.remove(queryset)

    def now(self, party: Party) -> str:
        state = load(party.code)
        cards = "real cards" if state.settings.cards == "real" else "phones"
        return f"{state.status.capitalize()}: round {len(state.rounds)} of {state.settings.rounds}, on {cards}."

    def players(self, party: Party) -> str:
        return ", ".join(player.name for player in load(party.code).players) or "nobody"

    def tables_in_play(self, party: Party) -> str:
        return lines(map(link_to_table, _in_play(party)))

    @admin.display(ordering="-changed_at")
    def idle_for(self, party: Party) -> str:
        return timesince(datetime.fromtimestamp(party.changed_at, UTC))


def _in_play(party: Party) -> QuerySet[Table]:
    return pruning.tables_in_play(party).prefetch_related("seats")
