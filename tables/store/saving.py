"""Writes a change to a table. Call inside a transaction."""

import time
from collections.abc import Sequence
from itertools import compress

import msgspec
from django.db import connection
from django.utils import timezone
from msgspec import to_builtins
from msgspec.structs import replace

from engine.state import State
from people.identity import remember_companion, remember_name
from tables.kinds.registry import KINDS
from tables.models import Game, LeftSeat, Seat, Table
from tables.signals import game_abandoned, game_finished
from tables.state import NewStep, ScoredHand, TableState
from tables.store.inserting import insert
from tables.store.players import save_players

COPIED = ("code", "kind", "terms", "status", "version", "seq", "game_number", "turn", "moved_at", "due_at")
# Every move or hand runs these, and building them through the ORM would cost more than the rest of the move.
ADVANCE = (
    "UPDATE tables_table SET version = %s, seq = %s, game_number = %s, status = %s, turn = %s, due_at = %s,"
    " moved_at = %s, changed_at = %s WHERE id = %s AND version = %s"
)
APPEND = "INSERT INTO tables_step (table_id, seq, seat, events, receipt)"
SCORE = (
    "INSERT INTO tables_hand (game_id, number, first_seq, last_seq, summary)"
    " VALUES ((SELECT id FROM tables_game WHERE table_id = %s AND number = %s), %s, %s, %s, %s) RETURNING id"
)


def create(blank: TableState, table: TableState) -> TableState:
    """Stores a new table: `blank`, and then the changes that made `table` of it."""
    row = Table.objects.create(
        code=blank.code,
        kind=table.kind,
        terms=table.terms,
        settings=to_builtins(blank.settings),
        gathering=to_builtins(blank.gathering),
        status=blank.status,
        next_secret=blank.next_secret,
        changed_at=time.time(),
    )
    table = replace(table, id=row.pk)
    save(blank, table)
    return table


def create_dealt(tables: Sequence[TableState]) -> list[TableState]:
    """Stores many new tables in four statements. Each has had only its first deal, and its people are stored."""
    rows = Table.objects.bulk_create(
        Table(
            **{field: getattr(table, field) for field in COPIED},
            settings=to_builtins(table.settings),
            gathering=to_builtins(table.gathering),
            next_secret=table.next_secret,
            changed_at=time.time(),
        )
        for table in tables
    )
    tables = [replace(table, id=row.pk) for table, row in zip(tables, rows, strict=True)]
    Seat.objects.bulk_create(seat for table in tables for seat in _seat_rows(table))
    Game.objects.bulk_create(_game_row(table, table.play, first_seq=1) for table in tables if table.play)
    with connection.cursor() as cursor:
        insert(cursor, APPEND, [_step_row(table, step) for table in tables for step in table.unsaved])
    return [replace(table, unsaved=()) for table in tables]


def save(old: TableState, new: TableState, remembering: bool = True) -> bool:
    """False, with nothing written, if someone else has changed the table since `old`."""
    return save_all([(old, new)], remembering)[0]


def save_all(changes: Sequence[tuple[TableState, TableState]], remembering: bool = True) -> list[bool]:
    """As `save` for each, with one statement for all their steps."""
    with connection.cursor() as cursor:
        saved = [bool(cursor.execute(ADVANCE, _progress(old, new)).rowcount) for old, new in changes]
        changes = list(compress(changes, saved))
        insert(cursor, APPEND, [_step_row(new, step) for _, new in changes for step in new.unsaved])
    for old, new in changes:
        _save_the_rest(old, new, remembering)
    return saved


def _progress(old: TableState, new: TableState) -> tuple[int | float | str | None, ...]:
    progress = (new.version, new.seq, new.game_number, new.status, new.turn, new.due_at, new.moved_at, time.time())
    return *progress, new.id, old.version


def _save_the_rest(old: TableState, new: TableState, remembering: bool) -> None:
    if (new.settings, new.gathering, new.next_secret) != (old.settings, old.gathering, old.next_secret):
        changed = {"settings": to_builtins(new.settings), "gathering": to_builtins(new.gathering)}
        Table.objects.filter(pk=new.id).update(**changed, next_secret=new.next_secret)
    if new.seats != old.seats:
        if remembering:
            _remember_people(old, new)
        _save_seats(old, new)
    if new.play:
        _save_game(old, new, new.play)
    elif old.status == "playing":
        _save_hands(new)  # a vote can carry on the very move that ends a hand
        game = Game.objects.get(table_id=new.id, number=new.game_number)
        game.abandoned_at = timezone.now()
        game.save(update_fields=["abandoned_at"])
        game_abandoned.send(KINDS[new.kind], table=old, game=game)


def _step_row(table: TableState, step: NewStep) -> tuple[int, int, int | None, str, str]:
    return table.id, step.seq, step.seat, msgspec.json.encode(step.events).decode(), step.receipt or ""


def _seat_rows(table: TableState) -> list[Seat]:
    return [
        Seat(table_id=table.id, number=seat, person_id=occupant.person, occupant=to_builtins(occupant))
        for seat, occupant in enumerate(table.seats)
        if occupant
    ]


def _game_row(table: TableState, play: State, first_seq: int) -> Game:
    return Game(
        table_id=table.id,
        number=table.game_number,
        key=play.game,
        options=to_builtins(play.options),
        first_seq=first_seq,
        shuffle=to_builtins(table.shuffle),
    )


def _remember_people(old: TableState, new: TableState) -> None:
    before = {(each.label, each.face, each.person) for each in old.seats if each and each.person}
    for each in new.seats:
        if not each or not each.person or (each.label, each.face, each.person) in before:
            continue
        if each.companion:
            remember_companion(each.person, each.name, each.face)
        else:
            # A seat that only changed browsers must not rename whoever it went to.
            was_typed = (each.label, each.face) not in {(label, face) for label, face, _ in before}
            remember_name(each.person, each.name, each.face, replacing=was_typed)


def _save_seats(old: TableState, new: TableState) -> None:
    Seat.objects.filter(table_id=new.id).delete()
    Seat.objects.bulk_create(_seat_rows(new))
    if _formers(new) != _formers(old):
        LeftSeat.objects.filter(table_id=new.id).delete()
        LeftSeat.objects.bulk_create(LeftSeat(table_id=new.id, person_id=person) for person in _formers(new))


def _formers(table: TableState) -> set[str]:
    return {former.person for occupant in table.seats if occupant for former in occupant.formers}


def _save_game(old: TableState, new: TableState, play: State) -> None:
    if new.game_number != old.game_number:
        _game_row(new, play, first_seq=old.seq + 1).save()
    elif old.play and play.options != old.play.options:
        Game.objects.filter(table_id=new.id, number=new.game_number).update(options=to_builtins(play.options))
    _save_hands(new)
    if play.finished and new.unsaved:
        game = Game.objects.get(table_id=new.id, number=new.game_number)
        game.finished_at, game.scores, game.winners = timezone.now(), play.scores, play.winners
        game.save(update_fields=["finished_at", "scores", "winners"])
        game_finished.send(KINDS[new.kind], table=new, game=game)


def _save_hands(table: TableState) -> None:
    for step in table.unsaved:
        if step.scored:
            _save_hand(table, step.scored, step.seq)


def _save_hand(table: TableState, hand: ScoredHand, last_seq: int) -> None:
    summary = msgspec.json.encode(hand.summary).decode()
    with connection.cursor() as cursor:
        cursor.execute(
            SCORE, (table.id, table.game_number, hand.summary.hand_number, hand.first_seq, last_seq, summary)
        )
        [(hand_id,)] = cursor.fetchall()
    save_players(hand_id, hand.players)
