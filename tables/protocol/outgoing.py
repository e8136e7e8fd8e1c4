"""What a table's socket is sent, as docs/protocol.md explains. The page's types are generated from these."""

from typing import Literal

from msgspec import Struct

from engine.options import Value
from engine.seen_events import SeenEvent
from engine.view import View
from tables.kinds.kind import KindInfo
from tables.state import Level, Pace, Role, Status


class Seat(Struct):
    name: str
    label: str
    bot: Level | None
    away_for: int | None
    stand_in: Level | None
    next: str | None
    face: str | None
    companion: bool
    device: str | None
    stays_out: bool
    next_away: bool


class Player(Struct):
    """Who played a seat in one hand."""

    name: str
    face: str | None
    role: Role


class Tally(Struct):
    name: str
    wins: int
    games: int
    face: str | None
    bot: bool


class Settings(Struct):
    game: str
    game_name: str
    options: dict[str, Value]
    bots: Level
    pace: Pace
    hints: bool
    goal: str
    house_rules: str


class SeatRequest(Struct):
    request: int
    seat: int
    name: str
    mine: bool
    can_answer: bool
    waiting_for: list[int]
    word: str | None
    joining: bool
    seats: list[int]
    beside: list[int]


class Abandoning(Struct):
    agreed: list[int]
    waiting_for: list[int]
    mine: bool


class Nudge(Struct):
    seat: int
    age: int
    agreed: list[int]
    mine: bool


class MovedSeat(Struct):
    seat: int
    can_take_back: bool


class AroundThePlay(Struct, tag="table", gc=False):
    """The part of `Table` that most moves leave as it was."""

    code: str
    kind: KindInfo
    status: Status
    mine: list[int]
    seats: list[Seat | None]
    settings: Settings
    sides: tuple[tuple[int, ...], ...]
    game_number: int
    seal: str | None
    tally: list[Tally]
    can_hint: bool
    requests: list[SeatRequest]
    joining: int | None
    moved: list[MovedSeat]
    abandoning: Abandoning | None
    nudge: Nudge | None
    last_players: list[Player]
    last_mine: list[int]
    ping_every: int
    version: str


class Table(AroundThePlay, tag="table", gc=False):
    game_seal: str | None
    hand_key: str | None
    waited_for: int
    view: View | None
    events: list[SeenEvent] | None


class Line(Struct):
    number: int
    kind: Literal["chat", "reaction", "notice"]
    seat: int | None
    name: str | None
    text: str
    device: str | None


class Talk(Struct, tag="talk"):
    lines: list[Line]


class Hint(Struct):
    seq: int
    action: str
    reason: str


class Link(Struct):
    url: str
    qr: str


class Ok(Struct, tag="ok", omit_defaults=True):
    id: str
    hint: Hint | None = None
    link: Link | None = None
    seats: list[int] | None = None


class Refused(Struct, tag="error"):
    id: str | None
    code: str
    message: str


class Pong(Struct, tag="pong"):
    pass


ServerMessage = Table | Talk | Ok | Refused | Pong

PING_EVERY_SECONDS = 10
