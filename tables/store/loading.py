"""Reads tables back. Play is rebuilt from stored events, so no rule runs and no card is shuffled."""

from collections.abc import Collection

import msgspec
from django.db import connection

from engine.events import Event
from engine.play import new_game
from engine.state import State, apply
from tables.models import DailyTry, Game, Hand, Seat, Step, Table
from tables.state import STEPS_REMEMBERED, Daily, Gathering, Occupant, Settings, TableState
from web.refusals import Refusal

EVENTS = msgspec.json.Decoder(tuple[Event, ...])


class UnknownTable(Refusal):
    def __init__(self) -> None:
        super().__init__("unknown_table", "No table has that code. Check it, or ask for the link again.", 404)


def load(code: str) -> TableState:
    # The row is read first and bounds the rest, so a move made meanwhile is left for the next look.
    row = Table.objects.select_related("daily_try__deal").filter(code=code).first()
    if row is None:
        raise UnknownTable
    settings = msgspec.convert(row.settings, Settings)
    occupants = dict(Seat.objects.filter(table=row).values_list("number", "occupant"))
    play, deal_seq, recent = (None, 0, ()) if row.status == "lobby" else _replay(row, settings)
    return TableState(
        id=row.pk,
        code=row.code,
        version=row.version,
        seq=row.seq,
        settings=settings,
        seats=tuple(msgspec.convert(occupants.get(seat), Occupant | None) for seat in range(settings.size)),
        company=msgspec.convert(row.company, Gathering),
        daily=daily_of(row.daily_try) if hasattr(row, "daily_try") else None,
        game_number=row.game_number,
        play=play,
        deal_seq=deal_seq,
        due_at=row.due_at,
        recent=recent,
    )


def daily_of(attempt: DailyTry) -> Daily:
    deal = attempt.deal
    return Daily(deal.day, attempt.guest, attempt.number == 1, deal.first_dealer, tuple(map(tuple, deal.packs)))


def steps_between(table_id: int, first_seq: int, last_seq: int) -> list[tuple[int | None, tuple[Event, ...]]]:
    """Each step's seat (None for a deal) and events."""
    steps = Step.objects.filter(table_id=table_id, seq__range=(first_seq, last_seq)).order_by("seq")
    return [(seat, EVENTS.decode(events)) for seat, events in steps.values_list("seat", "events")]


def versions(table_ids: Collection[int]) -> dict[int, int]:
    if not table_ids:
        return {}
    with connection.cursor() as cursor:
        # Written out, as these are our own integers and there may be more of them than SQLite takes parameters.
        cursor.execute(f"SELECT id, version FROM tables_table WHERE id IN ({','.join(map(str, table_ids))})")
        return dict(cursor.fetchall())


def was_played(table_id: int, receipt: str) -> bool:
    return Step.objects.filter(table_id=table_id, receipt=receipt).exclude(receipt="").exists()


def _replay(row: Table, settings: Settings) -> tuple[State, int, tuple[tuple[Event, ...], ...]]:
    """Starts one hand back, for its summary, so that the cost does not grow with the game."""
    game = Game.objects.get(table=row, number=row.game_number)
    hands = Hand.objects.filter(game=game, last_seq__lte=row.seq).order_by("-number")
    first_seq = hands.values_list("first_seq", flat=True).first() or game.first_seq
    play, deal_seq = new_game(settings.game, settings.options), first_seq
    steps = steps_between(row.pk, first_seq, row.seq)
    for seq, (seat, events) in enumerate(steps, first_seq):
        play = apply(play, events)
        deal_seq = seq if seat is None else deal_seq
    return play, deal_seq, tuple(events for _, events in steps[-STEPS_REMEMBERED:])
