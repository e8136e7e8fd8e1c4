"""Reads tables back. Play is rebuilt from stored events, so no rule runs and no card is shuffled."""

from collections.abc import Collection
from typing import NamedTuple

import msgspec
from django.db import connection
from msgspec.structs import replace

from engine.events import Event
from engine.play import new_game
from engine.state import apply
from tables.models import Step
from tables.state import STEPS_REMEMBERED, Gathering, Occupant, Settings, Shuffle, TableState
from tables.store.players import players_in
from tables.store.selecting import select
from web.refusals import Refusal

EVENTS = msgspec.json.Decoder(tuple[Event, ...])
SETTINGS = msgspec.json.Decoder(Settings)
GATHERING = msgspec.json.Decoder(Gathering)
OCCUPANT: msgspec.json.Decoder[Occupant | None] = msgspec.json.Decoder(Occupant | None)
SHUFFLE: msgspec.json.Decoder[Shuffle | None] = msgspec.json.Decoder(Shuffle | None)


class Row(NamedTuple):
    """Of a table, with its JSON still as text."""

    id: int
    kind: str
    terms: str
    settings: str
    gathering: str
    status: str
    version: int
    seq: int
    game_number: int
    next_secret: str
    moved_at: float
    due_at: float | None


# A restart loads every open table at once.
TABLE = (
    f"SELECT {', '.join(f't.{column}' for column in Row._fields)}, s.number, s.occupant"
    " FROM tables_table t LEFT JOIN tables_seat s ON s.table_id = t.id WHERE t.code = %s"
)
GAME_AND_LAST_HAND = (
    "SELECT g.shuffle, h.id, COALESCE(h.first_seq, g.first_seq)"
    " FROM tables_game g LEFT JOIN tables_hand h ON h.game_id = g.id AND h.last_seq <= %s"
    " WHERE g.table_id = %s AND g.number = %s ORDER BY h.number DESC LIMIT 1"
)
STEPS = "SELECT seq, seat, events, receipt FROM tables_step WHERE table_id = %s AND seq BETWEEN %s AND %s ORDER BY seq"


class UnknownTable(Refusal):
    def __init__(self) -> None:
        super().__init__("unknown_table", "No table has that code. Check it, or ask for the link again.", 404)


def load(code: str) -> TableState:
    # The row is read first and bounds the rest, so a move made meanwhile is left for the next look.
    rows = select(TABLE, code)
    if not rows:
        raise UnknownTable
    row = Row(*rows[0][:-2])
    settings, occupants = SETTINGS.decode(row.settings), {each[-2]: each[-1] for each in rows}
    table = TableState(
        id=row.id,
        code=code,
        kind=row.kind,
        terms=msgspec.json.decode(row.terms),
        version=row.version,
        seq=row.seq,
        settings=settings,
        seats=tuple(OCCUPANT.decode(occupants.get(seat, "null")) for seat in range(settings.size)),
        gathering=GATHERING.decode(row.gathering),
        game_number=row.game_number,
        next_secret=row.next_secret,
        moved_at=row.moved_at,
        due_at=row.due_at,
    )
    return table if row.status == "lobby" else _with_play(table)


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


def _with_play(table: TableState) -> TableState:
    """Starts one hand back, for its summary, so that the cost does not grow with the game."""
    [(shuffle, last_hand, first_seq)] = select(GAME_AND_LAST_HAND, table.seq, table.id, table.game_number)
    play, deal_seq, moved_by_bots, recent = new_game(table.settings.game, table.settings.options), 0, set[int](), []
    for seq, seat, events, receipt in select(STEPS, table.id, first_seq, table.seq):
        recent.append(EVENTS.decode(events))
        play = apply(play, recent[-1])
        if seat is None:
            deal_seq, moved_by_bots = seq, set()
        elif not receipt:
            moved_by_bots.add(seat)
    return replace(
        table,
        play=play,
        shuffle=SHUFFLE.decode(shuffle or "null"),
        deal_seq=deal_seq,
        moved_by_bots=frozenset(moved_by_bots),
        recent=tuple(recent[-STEPS_REMEMBERED:]),
        last_players=players_in(last_hand) if last_hand else (),
    )
