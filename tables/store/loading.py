"""Reads tables back. Play is rebuilt from stored events, so no rule runs and no card is shuffled."""

from collections.abc import Collection

import msgspec
from django.db import connection
from msgspec.structs import replace

from engine.events import Event
from engine.play import new_game
from engine.state import apply
from tables.models import Game, Hand, Seat, Step, Table
from tables.state import STEPS_REMEMBERED, Gathering, Occupant, Settings, Shuffle, TableState
from tables.store.players import players_of
from web.refusals import Refusal

EVENTS = msgspec.json.Decoder(tuple[Event, ...])


class UnknownTable(Refusal):
    def __init__(self) -> None:
        super().__init__("unknown_table", "No table has that code. Check it, or ask for the link again.", 404)


def load(code: str) -> TableState:
    # The row is read first and bounds the rest, so a move made meanwhile is left for the next look.
    row = Table.objects.filter(code=code).first()
    if row is None:
        raise UnknownTable
    settings = msgspec.convert(row.settings, Settings)
    occupants = dict(Seat.objects.filter(table=row).values_list("number", "occupant"))
    table = TableState(
        id=row.pk,
        code=row.code,
        kind=row.kind,
        terms=row.terms,
        version=row.version,
        seq=row.seq,
        settings=settings,
        seats=tuple(msgspec.convert(occupants.get(seat), Occupant | None) for seat in range(settings.size)),
        gathering=msgspec.convert(row.gathering, Gathering),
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
    game = Game.objects.get(table_id=table.id, number=table.game_number)
    last_hand = Hand.objects.filter(game=game, last_seq__lte=table.seq).order_by("-number").only("first_seq").first()
    steps = Step.objects.filter(table_id=table.id, seq__range=((last_hand or game).first_seq, table.seq))
    play, deal_seq, moved_by_bots, recent = new_game(table.settings.game, table.settings.options), 0, set[int](), []
    for seq, seat, events, receipt in steps.order_by("seq").values_list("seq", "seat", "events", "receipt"):
        recent.append(EVENTS.decode(events))
        play = apply(play, recent[-1])
        if seat is None:
            deal_seq, moved_by_bots = seq, set()
        elif not receipt:
            moved_by_bots.add(seat)
    return replace(
        table,
        play=play,
        shuffle=msgspec.convert(game.shuffle, Shuffle | None),
        deal_seq=deal_seq,
        moved_by_bots=frozenset(moved_by_bots),
        recent=tuple(recent[-STEPS_REMEMBERED:]),
        last_players=players_of(hand=last_hand)[last_hand.pk] if last_hand else (),
    )
