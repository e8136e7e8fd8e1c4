"""A table at one moment. Every change makes a new value, and `tables.store` keeps it."""

from typing import Any, Literal

from msgspec import Struct

from engine.events import Event
from engine.options import Options
from engine.state import State
from engine.view import Summary

Level = Literal["easy", "normal", "sharp"]
Pace = Literal["slow", "normal", "fast", "instant"]
Status = Literal["lobby", "playing", "finished"]
Role = Literal["person", "bot", "stand_in"]

STEPS_REMEMBERED = 8
NOBODY = ""  # the person at a big screen
# Stored JSON calls a person's id "guest".
STORED_NAMES = {"person": "guest"}


class Settings(Struct, frozen=True):
    game: str
    options: Options
    bots: Level
    pace: Pace
    hints: bool

    @property
    def size(self) -> int:
        return self.options.seats


class Former(Struct, frozen=True, rename=STORED_NAMES):
    """Someone whom a seat has left."""

    person: str
    may_take_back: bool
    companion: bool = False


class Latecomer(Struct, frozen=True, rename=STORED_NAMES):
    person: str
    name: str
    face: str | None = None
    companion: bool = False


class Occupant(Struct, frozen=True, rename=STORED_NAMES):
    """Whoever has a seat. A bot plays whenever there is a `level`: with a `person` too, as their stand-in."""

    name: str
    label: str
    person: str | None = None
    level: Level | None = None
    formers: tuple[Former, ...] = ()
    latecomer: Latecomer | None = None
    face: str | None = None
    companion: bool = False  # someone else, on this person's device
    out_since: float | None = None  # when their stand-in began
    stays_out: bool = False  # until they say otherwise, and not just until they are back
    cut: str = ""  # their part in the next game's shuffle


class SeatRequest(Struct, frozen=True, rename=STORED_NAMES):
    number: int
    person: str
    seat: int
    name: str
    holder: str | None  # None for a bot's seat
    lapses_at: float
    agreed: tuple[str, ...] = ()
    word: str = ""
    face: str | None = None
    companion: bool = False
    whole_device: bool = False


class Vote(Struct, frozen=True):
    """To end the game early."""

    agreed: tuple[str, ...]
    lapses_at: float


class Nudge(Struct, frozen=True):
    """Of a person whose turn has lasted long. The others may then agree on a stand-in."""

    seat: int
    person: str
    seq: int
    at: float
    agreed: tuple[str, ...] = ()
    first_yes_at: float | None = None


class Line(Struct, frozen=True):
    number: int
    kind: Literal["chat", "reaction", "notice"]
    seat: int | None
    name: str | None
    text: str
    person: str | None = None
    about: tuple[str, ...] | None = None  # the people whom a notice names


class Tally(Struct, frozen=True):
    name: str
    wins: int
    games: int
    owner: str = ""
    face: str | None = None
    bot: bool = False


class Gathering(Struct, frozen=True):
    """What goes on around the game. Its dicts are replaced rather than changed."""

    present: dict[str, tuple[str, ...]] = {}  # by person, the processes that hold their sockets
    away_since: dict[str, float] = {}
    link_salts: dict[str, str] = {}
    requests: tuple[SeatRequest, ...] = ()
    vote: Vote | None = None
    nudge: Nudge | None = None
    earlier_options: dict[str, Options] = {}  # by game, for when the table changes back to it
    talk: tuple[Line, ...] = ()
    tally: tuple[Tally, ...] = ()
    receipts: tuple[str, ...] = ()  # of recent messages; a move's is kept with its step
    cuts_heard: tuple[str, ...] = ()  # for the next game, whether or not they still stand
    turnovers: int = 0  # grows when a browser of someone here may have become someone else

    @property
    def has_questions(self) -> bool:
        """These may lapse, or be settled, by time alone."""
        return bool(self.requests or self.vote or self.nudge)


class Shuffle(Struct, frozen=True):
    """All that decides one game's deals."""

    secret: str
    cuts: tuple[str, ...] = ()  # by seat
    # Cuts that were accepted and then replaced, or whose seat was freed. None if there were too many to list.
    set_aside: tuple[str, ...] | None = ()


class Player(Struct, frozen=True):
    """Who played a seat in one hand. It was a stand-in if a bot made any of a person's moves."""

    name: str
    face: str | None
    role: Role
    person: str | None
    companion: bool
    level: Level | None  # of a bot that had the seat to itself


class ScoredHand(Struct, frozen=True):
    first_seq: int
    summary: Summary
    players: tuple[Player, ...]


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
    gathering: Gathering = Gathering()
    kind: str = "ordinary"
    terms: dict[str, Any] = {}  # the fields of its `Kind`
    game_number: int = 0
    next_secret: str  # of the next game. Only its seal may be shown.
    shuffle: Shuffle | None = None  # of the game in `play`, if it was sealed
    play: State | None = None  # None in the lobby
    deal_seq: int = 0
    moved_by_bots: frozenset[int] = frozenset()  # the seats that a bot has moved for in this hand
    last_players: tuple[Player, ...] = ()  # of this game's last finished hand
    moved_at: float = 0  # when the wait for this turn began, in seconds since the epoch
    due_at: float | None = None  # when a bot should move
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
    def people(self) -> set[str]:
        return {occupant.person for occupant in self.seats if occupant and occupant.person}

    @property
    def expected(self) -> set[str]:
        """Those who have a seat, or are promised one."""
        return self.people | {each.latecomer.person for each in self.seats if each and each.latecomer}

    def seats_of(self, person: str) -> list[int]:
        return [seat for seat, occupant in enumerate(self.seats) if occupant and occupant.person == person]
