"""Writes a change to a table. Call inside a transaction."""

import time

import msgspec
from django.db import connection
from django.utils import timezone
from msgspec import to_builtins
from msgspec.structs import replace

from engine.state import State
from tables.daily.results import record_result
from tables.models import Game, Hand, LeftSeat, Player, Seat, Table
from tables.state import TableState

# Every move runs these two, and building them through the ORM would cost more than the rest of the move.
ADVANCE = (
    "UPDATE tables_table SET version = %s, seq = %s, game_number = %s, status = %s, turn = %s, due_at = %s,"
    " changed_at = %s WHERE id = %s AND version = %s"
)
APPEND = "INSERT INTO tables_step (table_id, seq, seat, events, receipt) VALUES (%s, %s, %s, %s, %s)"


def create(blank: TableState, table: TableState) -> TableState:
    """Stores a new table: `blank`, and then the changes that made `table` of it."""
    row = Table.objects.create(
        code=blank.code,
        settings=to_builtins(blank.settings),
        company=to_builtins(blank.company),
        status=blank.status,
        changed_at=time.time(),
    )
    table = replace(table, id=row.pk)
    save(blank, table)
    return table


def save(old: TableState, new: TableState) -> bool:
    """False, with nothing written, if someone else has changed the table since `old`."""
    with connection.cursor() as cursor:
        progress = (new.version, new.seq, new.game_number, new.status, new.turn, new.due_at, time.time())
        cursor.execute(ADVANCE, (*progress, new.id, old.version))
        if not cursor.rowcount:
            return False
        for step in new.unsaved:
            events = msgspec.json.encode(step.events).decode()
            cursor.execute(APPEND, (new.id, step.seq, step.seat, events, step.receipt or ""))
    if (new.settings, new.company) != (old.settings, old.company):
        Table.objects.filter(pk=new.id).update(settings=to_builtins(new.settings), company=to_builtins(new.company))
    if new.seats != old.seats:
        _save_seats(new)
        if _formers(new) != _formers(old):
            LeftSeat.objects.filter(table_id=new.id).delete()
            LeftSeat.objects.bulk_create(LeftSeat(table_id=new.id, guest=guest) for guest in _formers(new))
    if new.play:
        _save_game(old, new, new.play)
    return True


def _formers(table: TableState) -> set[str]:
    return {former.guest for occupant in table.seats if occupant for former in occupant.formers}


def _save_seats(table: TableState) -> None:
    Seat.objects.filter(table_id=table.id).delete()
    Seat.objects.bulk_create(
        Seat(table_id=table.id, number=seat, guest=occupant.guest or "", occupant=to_builtins(occupant))
        for seat, occupant in enumerate(table.seats)
        if occupant
    )


def _save_game(old: TableState, new: TableState, play: State) -> None:
    begun = new.game_number != old.game_number
    reseated = new.seats != old.seats and not play.finished
    scored = [(step.seq, step.scored) for step in new.unsaved if step.scored]
    if not (begun or reseated or scored):
        return
    if begun:
        options = to_builtins(play.options)
        game = Game.objects.create(
            table_id=new.id, number=new.game_number, key=play.game, options=options, first_seq=old.seq + 1
        )
    else:
        game = Game.objects.get(table_id=new.id, number=new.game_number)
    for seq, hand in scored:
        summary = to_builtins(hand.summary)
        Hand.objects.create(
            game=game, number=hand.summary.hand_number, first_seq=hand.first_seq, last_seq=seq, summary=summary
        )
    if begun or reseated:
        _save_players(game, new)
    if play.finished:
        Game.objects.filter(pk=game.pk).update(finished_at=timezone.now(), scores=play.scores, winners=play.winners)
        if new.daily:
            record_result(new.id, new.daily, play.scores)


def _save_players(game: Game, table: TableState) -> None:
    Player.objects.filter(game=game).delete()
    Player.objects.bulk_create(
        Player(
            game=game,
            seat=seat,
            name=each.label,
            first_hand=each.first_hand,
            guest=each.guest or "",
            level="" if each.guest else each.level or "",
        )
        for seat, each in enumerate(table.seats)
        if each
    )
