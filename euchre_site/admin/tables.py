"""Finding a table, reading its state in words, and deleting it."""

from collections.abc import Iterable
from datetime import UTC, datetime

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.timesince import timesince

from engine.games import GAMES
from engine.table_form import describe
from euchre_site.admin.handles import link_to_person
from euchre_site.admin.read_only import ReadOnlyAdmin, lines, link
from tables.kinds.registry import KINDS
from tables.models import Game, Seat, Table
from tables.state import Occupant, TableState
from tables.store.loading import load
from web.codes import read_code

Deletion = tuple[list[str], dict[str, int], set[str], list[str]]  # what goes, how many, rights lacked, what prevents it

GAMES_LISTED = 20


@admin.register(Table)
class TableAdmin(ReadOnlyAdmin):
    list_display = ("code", "game", "kind", "status", "players", "idle_for")
    list_filter = ("status", "kind")
    search_fields = ("code",)
    search_help_text = "A table's code or link, or the name of someone at it."
    ordering = ("-changed_at",)
    fields = ("code", "kind", "rules", "now", "seated", "latest_games", "idle_for")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        return Table.objects.prefetch_related("seats")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Table], search_term: str
    ) -> tuple[QuerySet[Table], bool]:
        if not (typed := search_term.strip()):
            return queryset, False
        seated = Seat.objects.filter(person__isnull=False, occupant__label__icontains=typed)
        return queryset.filter(Q(code=read_code(typed)) | Q(pk__in=seated.values("table"))), False

    def get_deleted_objects(self, objs: Iterable[Table], request: HttpRequest) -> Deletion:
        """In place of Django's list of every stored step."""
        tables = Table.objects.filter(pk__in=[table.pk for table in objs])
        counts = {"tables": tables.count(), "games, with their history": Game.objects.filter(table__in=tables).count()}
        kept = [link_to_table(table, ", whose result can still count") for table in _still_needed(tables)]
        return [link_to_table(table) for table in tables], counts, set(), kept

    def game(self, table: Table) -> str:
        return GAMES[table.settings["game"]].name

    def players(self, table: Table) -> str:
        return _names(table)

    @admin.display(ordering="-changed_at")
    def idle_for(self, table: Table) -> str:
        return timesince(datetime.fromtimestamp(table.changed_at, UTC))

    def rules(self, table: Table) -> str:
        settings = load(table.code).settings
        words = describe(settings.game, settings.options)
        return " · ".join(filter(None, (self.game(table), words.goal, words.house_rules)))

    def now(self, table: Table) -> str:
        state = load(table.code)
        if not state.play:
            return "In its lobby."
        if state.turn is None:
            final = zip(state.last_players, state.play.scores, strict=True)
            return f"Game {state.game_number} is over. {', '.join(f'{each.name} {score}' for each, score in final)}."
        scores = ", ".join(f"{_label(state, seat)} {score}" for seat, score in enumerate(state.play.scores))
        waiting = f"waiting for {_label(state, state.turn)}"
        return f"Game {state.game_number}, hand {state.play.hand_number}: {waiting}. {scores}."

    @admin.display(description="Seats")
    def seated(self, table: Table) -> str:
        state = load(table.code)
        return lines(format_html("{}. {}", seat + 1, _about(state, each)) for seat, each in enumerate(state.seats))

    def latest_games(self, table: Table) -> str:
        return lines(
            f"{game.number}. {GAMES[game.key].name}, begun {game.started_at:%Y-%m-%d %H:%M} UTC: "
            + (f"final scores {', '.join(map(str, game.scores))}" if game.finished_at else "not finished")
            for game in table.games.order_by("-number")[:GAMES_LISTED]
        )


def link_to_table(table: Table, more: str = "") -> str:
    words = f"{GAMES[table.settings['game']].name} with {_names(table)}{more}"
    return format_html("{}: {}", link("tables_table", table.pk, table.code), words)


def _names(table: Table) -> str:
    seats = sorted(table.seats.all(), key=lambda seat: seat.number)
    return ", ".join(seat.occupant["label"] for seat in seats if seat.person_id) or "nobody"


def _label(state: TableState, seat: int) -> str:
    occupant = state.seats[seat] if seat < len(state.seats) else None
    return occupant.label if occupant else "the deck"


def _about(state: TableState, occupant: Occupant | None) -> str:
    if not occupant:
        return "Empty"
    if not occupant.person:
        return f"{occupant.label}, a bot"
    facts = {
        "on someone else's device": occupant.companion,
        "away": occupant.person in state.gathering.away_since,
        "with a bot standing in": occupant.level,
    }
    more = "".join(f", {words}" for words, holds in facts.items() if holds)
    return format_html("{}{}", link_to_person(occupant.person, occupant.label), more)


def _still_needed(tables: QuerySet[Table]) -> QuerySet[Table]:
    needed = Q(pk__in=[])
    for kind in KINDS.values():
        needed |= kind.still_needed()
    return tables.filter(needed)
