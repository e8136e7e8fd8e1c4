"""The messages that show a table to one socket. Cards get into them only through `view_of` and `seen_by`."""

import time
from typing import Any

import msgspec
from msgspec.structs import asdict

from engine.seen_events import SeenEvent
from engine.view import View
from engine.visibility import seen_by, view_of
from tables.changes.cutting import deal_number
from tables.kinds.shuffling import hand_key, seal_of
from tables.protocol import outgoing
from tables.protocol.surroundings import Surroundings, device_of
from tables.state import TableState

Shown = tuple[int, int | None]  # a seq, and the seat whose hand was shown with it

encode = msgspec.json.Encoder().encode


class Broadcast:
    """What is the same for every socket is worked out once. What is the same as in an `earlier` one is not, again."""

    def __init__(self, table: TableState, earlier: "Broadcast | None" = None) -> None:
        self.table, now = table, time.time()
        self._waited_for = 0 if table.turn is None else max(0, int(now - table.moved_at))
        kept = earlier._surroundings if earlier and earlier._surroundings.still_fit(table) else None
        self._surroundings: Surroundings = kept or Surroundings(table, now)

    def for_person(
        self, person: str, revealed: int | None, before: Shown | None = None, blind: bool = False
    ) -> tuple[str, Shown]:
        """`before` is what this gave for the socket's last message. `blind` leaves out the play and the score."""
        mine, opening = self._surroundings.encoded_for(person)
        shown = _shown(mine, revealed)
        return (opening + encode(self._play(shown, before, blind))[1:]).decode(), (self.table.seq, shown)

    def message(self, person: str, revealed: int | None) -> outgoing.Table:
        around = self._surroundings.told_to(person)
        return outgoing.Table(**asdict(around), **self._play(_shown(around.mine, revealed), None, blind=False))

    def talk(self) -> str:
        code = self.table.code
        lines = [
            outgoing.Line(line.number, line.kind, line.seat, line.name, line.text, device_of(code, line.person))
            for line in self.table.gathering.talk
        ]
        return encode(outgoing.Talk(lines)).decode()

    def _play(self, seat: int | None, before: Shown | None, blind: bool) -> dict[str, Any]:
        """The fields that `Table` adds to `AroundThePlay`."""
        table = self.table
        view = view_of(table.play, seat, table.seq) if table.play else None
        return {
            "game_seal": seal_of(table.shuffle.secret) if table.shuffle and not before else None,
            "hand_key": self._hand_key(before, seat),
            "waited_for": self._waited_for,
            "view": _face_down(view) if view and blind else view,
            "events": None if blind else self._events(before, seat),
        }

    def _events(self, before: Shown | None, seat: int | None) -> list[SeenEvent] | None:
        table = self.table
        if not before or not table.play or (missed := table.seq - before[0]) > len(table.recent):
            return None
        events = [event for step in table.recent[len(table.recent) - missed :] for event in step]
        # A seat that was someone else's, or covered, when these things happened keeps its secrets.
        return seen_by(events, seat if seat == before[1] else None)

    def _hand_key(self, before: Shown | None, seat: int | None) -> str | None:
        """Only with a socket's first sight of a hand, so that other moves cost nothing more."""
        table = self.table
        if seat is None or (before and before[1] == seat and before[0] >= table.deal_seq):
            return None
        return hand_key(table.shuffle, deal_number(table.play), seat) if table.shuffle and table.play else None


def _shown(mine: list[int], revealed: int | None) -> int | None:
    return mine[0] if len(mine) == 1 else revealed if revealed in mine else None


def _face_down(view: View) -> View:
    """Built up from nothing, so that a field added to `View` is hidden too."""
    nothing = (0,) * len(view.held)
    return View(
        seq=view.seq,
        game=view.game,
        options=view.options,
        seat=None,
        hand_number=view.hand_number,
        dealer=view.dealer,
        turn=view.turn,
        upcard=None,
        upcard_state="gone",
        trump=None,
        maker=None,
        alone=False,
        hand=(),
        legal=(),
        history=(),
        tricks=nothing,
        scores=nothing,
        waiting="The cards and the score are hidden until you have your seat",
        said=("",) * len(view.held),
        held=(view.hand_size,) * len(view.held),
        hand_size=view.hand_size,
    )
