"""A set position as a table's message, for the page to draw. Nothing is stored, so it counts nowhere."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.events import Event
from engine.seen_events import HandScored, SeenEvent
from engine.state import State
from engine.visibility import seen_by
from engine.words import to_reader
from tables.changes.bot_seats import seat_bot
from tables.kinds.kind import KindInfo
from tables.protocol import outgoing
from tables.protocol.broadcast import Broadcast
from tables.state import Occupant, Settings, TableState

_READER = "reader"
_STAGED = KindInfo("staged", can=(), counts=False, open_hands=False)


def staged(play: State, seat: int, seq: int = 0, events: Sequence[Event] | None = None) -> outgoing.Table:
    """`play` as `seat` sees it, among bots. A page plays out the `events` since its last message, if `seq` differs."""
    settings = Settings(play.game, play.options, bots="normal", pace="normal", hints=False)
    seats = tuple(Occupant("You", "You", _READER) if each == seat else None for each in range(settings.size))
    table = TableState(code="", seq=seq, settings=settings, seats=seats, game_number=1, next_secret="", play=play)
    for each in range(settings.size):
        if each != seat:
            table = seat_bot(table, each, settings.bots)
    message = Broadcast(table).message(_READER, seat)
    assert message.view
    view = replace(message.view, contract=to_reader(message.view.contract, seat))
    seen = None if events is None else [_told(event, seat) for event in seen_by(events, seat)]
    return replace(message, kind=_STAGED, seal=None, can_hint=False, waited_for=0, view=view, events=seen)


def _told(event: SeenEvent, seat: int) -> SeenEvent:
    if not isinstance(event, HandScored):
        return event
    return replace(event, summary=replace(event.summary, detail=to_reader(event.summary.detail, seat)))
