"""A table at one moment. Every change makes a new value, and `tables.store` keeps it."""

from datetime import date
from typing import Literal

from msgspec import Struct

from engine.events import Event
from engine.options import Options
from engine.state import State
from engine.view import Summary

Level = Literal["easy", "normal", "sharp"]
Pace = Literal["slow", "normal", "fast", "instant"]
Status = Literal["lobby", "playing", "finished"]

STEPS_REMEMBERED = 8


class Settings(Struct, frozen=True):
    game: str
    options: Options
    bots: Level
    pace: Pace
    hints: bool

    @property
    def size(self) -> int:
        return self.options.seats


class Former(Struct, frozen=True):
    """A browser that a seat has left."""

    guest: str
    may_take_back: bool


class Latecomer(Struct, frozen=True):
    guest: str
    name: str


class Occupant(Struct, frozen=True):
    """A person if there is a `guest`; a bot plays whenever there is a `level`, so both make a stand-in."""

    name: str
    label: str
    guest: str | None = None
    level: Level | None = None
    formers: tuple[Former, ...] = ()
    latecomer: Latecomer | None = None
    first_hand: int = 1  # of this game: later for a latecomer


class SeatRequest(Struct, frozen=True):
    number: int
    guest: str
    seat: int
    name: str
    holder: str | None  # None for a bot's seat
    lapses_at: float
    agreed: tuple[str, ...] = ()


class Line(Struct, frozen=True):
    number: int
    kind: Literal["chat", "reaction", "notice"]
    seat: int | None
    name: str | None
    text: str


class Tally(Struct, frozen=True):
    name: str
    wins: int
    games: int


class Gathering(Struct, frozen=True):
    """What goes on around the game. Its dicts are keyed by guest, and replaced rather than changed."""

    present: dict[str, tuple[str, ...]] = {}  # the processes that hold their sockets
    away_since: dict[str, float] = {}
    link_salts: dict[str, str] = {}
    requests: tuple[SeatRequest, ...] = ()
    talk: tuple[Line, ...] = ()
    tally: tuple[Tally, ...] = ()
    receipts: tuple[str, ...] = ()  # of recent messages; a move's is kept with its step


class Daily(Struct, frozen=True):
    day: date
    guest: str
    first_try: bool
    first_dealer: int
    packs: tuple[tuple[str, ...], ...]


class ScoredHand(Struct, frozen=True):
    first_seq: int
    summary: Summary


class NewStep(Struct, frozen=True):
    seq: int
    events: tuple[Event, ...]
    seat: int | None = None  # None for a deal
    receipt: str | None = None
    scored: ScoredHand | None = None


class TableState(Struct, frozen=True, kw_only=True):
    id: int = 0
    code: str
    version: int = 0  # grows with every change
    seq: int = 0  # grows with every step of play
    settings: Settings
    seats: tuple[Occupant | None, ...]
    company: Gathering = Gathering()
    daily: Daily | None = None
    game_number: int = 0
    play: State | None = None  # None in the lobby
    deal_seq: int = 0
    due_at: float | None = None  # when a bot should move, in seconds since the epoch
    recent: tuple[tuple[Event, ...], ...] = ()  # this game's latest steps, for sockets that are a little behind
    unsaved: tuple[NewStep, ...] = ()

    @property
    def status(self) -> Status:
        if self.play is None:
            return "lobby"
        return "finished" if self.play.finished else "playing"

    @property
    def turn(self) -> int | None:
        return self.play.turn if self.play else None

    @property
    def level_due(self) -> Level | None:
        occupant = None if self.turn is None else self.seats[self.turn]
        return occupant.level if occupant else None

    @property
    def guests(self) -> set[str]:
        return {occupant.guest for occupant in self.seats if occupant and occupant.guest}

    def seats_of(self, guest: str) -> list[int]:
        return [seat for seat, occupant in enumerate(self.seats) if occupant and occupant.guest == guest]
