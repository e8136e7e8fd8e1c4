"""The messages that show a table to one socket. Cards get into them only through `view_of` and `seen_by`."""

import time
from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2s

import msgspec

from engine.games import GAMES
from engine.seen_events import SeenEvent
from engine.table_form import describe, offered
from engine.view import View
from engine.visibility import seen_by, view_of
from tables.changes.cutting import deal_number
from tables.kinds.registry import kind_of, own_fields
from tables.kinds.shuffling import hand_key, seal_of
from tables.protocol import outgoing, questions
from tables.state import Occupant, Player, Settings, TableState
from web.page_version import page_version

Shown = tuple[int, int | None]  # a seq, and the seat whose hand was shown with it

encode = msgspec.json.Encoder().encode


def can_hint(table: TableState, person: str) -> bool:
    people = table.people
    return person in people and (table.settings.hints or len(people) == 1) and kind_of(table).allows(person, "hints")


def told_players(players: Sequence[Player]) -> list[outgoing.Player]:
    return [outgoing.Player(each.name, each.face, each.role) for each in players]


class Broadcast:
    """What is the same for every socket is worked out once."""

    def __init__(self, table: TableState) -> None:
        self.table, self._now = table, time.time()
        self._seats = [self._seat(occupant) if occupant else None for occupant in table.seats]
        self._settings, self._sides = _settings(table.settings)
        lines = sorted(table.gathering.tally, key=lambda line: -line.wins)
        self._tally = [outgoing.Tally(line.name, line.wins, line.games, line.face, line.bot) for line in lines]
        self._last_players = told_players(table.last_players)
        kind = kind_of(table)
        self._kind = kind.info(table.status == "finished")
        self._seal = None if kind.shares_packs() else seal_of(table.next_secret)
        fields = own_fields(kind, in_listing=False)
        self._ending = b"," + encode(fields)[1:] if fields else b"}"

    def for_person(
        self, person: str, revealed: int | None, before: Shown | None = None, blind: bool = False
    ) -> tuple[str, Shown]:
        """`before` is what this gave for the socket's last message. `blind` leaves out the play and the score."""
        message = self.message(person, revealed, before, blind)
        shown = _shown(message.mine, revealed)
        return (encode(message)[:-1] + self._ending).decode(), (self.table.seq, shown)

    def message(
        self, person: str, revealed: int | None, before: Shown | None = None, blind: bool = False
    ) -> outgoing.Table:
        table = self.table
        mine, joining, moved = [], None, []
        for seat, occupant in enumerate(table.seats):
            if not occupant:
                continue
            if occupant.person == person:
                mine.append(seat)
            if occupant.latecomer and occupant.latecomer.person == person:
                joining = seat
            for former in occupant.formers:
                if former.person == person:
                    moved.append(outgoing.MovedSeat(seat, former.may_take_back))
        shown = _shown(mine, revealed)
        view = view_of(table.play, shown, table.seq) if table.play else None
        return outgoing.Table(
            code=table.code,
            kind=self._kind,
            status=table.status,
            mine=mine,
            seats=self._seats,
            settings=self._settings,
            sides=self._sides,
            game_number=table.game_number,
            seal=self._seal,
            game_seal=seal_of(table.shuffle.secret) if table.shuffle and not before else None,
            hand_key=self._hand_key(before, shown),
            tally=self._tally,
            can_hint=can_hint(table, person),
            requests=questions.requests(table, person),
            joining=joining,
            moved=moved,
            abandoning=questions.abandoning(table, person, self._now),
            nudge=questions.nudge(table, person, self._now),
            waited_for=0 if table.turn is None else max(0, int(self._now - table.moved_at)),
            view=_face_down(view) if view and blind else view,
            events=None if blind else self._events(before, shown),
            last_players=self._last_players,
            last_mine=[seat for seat, each in enumerate(table.last_players) if each.person == person],
            ping_every=outgoing.PING_EVERY_SECONDS,
            version=page_version(),
        )

    def talk(self) -> str:
        lines = [
            outgoing.Line(line.number, line.kind, line.seat, line.name, line.text, self._device(line.person))
            for line in self.table.gathering.talk
        ]
        return encode(outgoing.Talk(lines)).decode()

    def _device(self, person: str | None) -> str | None:
        """The same for all of a person's seats and lines at this table, and no use at any other."""
        return person and blake2s(f"{self.table.code} {person}".encode(), digest_size=4).hexdigest()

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

    def _seat(self, occupant: Occupant) -> outgoing.Seat:
        away_since = self.table.gathering.away_since.get(occupant.person or "")
        return outgoing.Seat(
            name=occupant.name,
            label=occupant.label,
            bot=None if occupant.person else occupant.level,
            away_for=None if away_since is None else max(0, int(self._now - away_since)),
            stand_in=occupant.level if occupant.person else None,
            next=occupant.latecomer.name if occupant.latecomer else None,
            face=occupant.face,
            companion=occupant.companion,
            device=self._device(occupant.person),
            stays_out=occupant.stays_out,
            next_away=bool(occupant.latecomer and occupant.latecomer.person in self.table.gathering.away_since),
        )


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


@lru_cache(maxsize=1024)
def _settings(settings: Settings) -> tuple[outgoing.Settings, tuple[tuple[int, ...], ...]]:
    description = describe(settings.game, settings.options)
    told = outgoing.Settings(
        game=settings.game,
        game_name=GAMES[settings.game].name,
        options=offered(settings.game, settings.options),
        bots=settings.bots,
        pace=settings.pace,
        hints=settings.hints,
        goal=description.goal,
        house_rules=description.house_rules,
    )
    return told, description.sides
