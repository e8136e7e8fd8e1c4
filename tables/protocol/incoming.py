"""What a client may send, and the change that each message asks for."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from tables.changes import (
    abandoning,
    cutting,
    latecomers,
    lobby,
    playing,
    seat_moves,
    seat_requests,
    stand_ins,
    talk,
    waiting,
)
from tables.state import Level, Pace, TableState
from web.parsing import typed
from web.refusals import Refusal


class Message(Struct, frozen=True, forbid_unknown_fields=True):
    type: str
    id: Annotated[str, Meta(max_length=200)]


class AboutSeat(Message, frozen=True):
    seat: int


class Act(AboutSeat, frozen=True):
    seq: int
    action: Annotated[str, Meta(max_length=100)]


class Sit(Message, frozen=True):
    name: str
    seat: int | None = None
    face: str | None = None
    companion: bool | None = None


class Start(Message, frozen=True):
    swap_partners: bool = False
    bots_for_away: bool = False
    after_game: int | None = None


class Cut(AboutSeat, frozen=True):
    seal: str
    text: str


class Abandon(Message, frozen=True):
    yes: bool = True


class StandIn(AboutSeat, frozen=True):
    stay_out: bool = False


class ChangeSettings(Message, frozen=True):
    game: str | None = None
    options: dict[str, Any] | None = None
    bots: Level | None = None
    pace: Pace | None = None
    hints: bool | None = None
    change_options: dict[str, Any] | None = None


class Swap(AboutSeat, frozen=True):
    to: int


class SetBot(AboutSeat, frozen=True):
    level: Level


class Rename(AboutSeat, frozen=True):
    name: str


class SetFace(AboutSeat, frozen=True):
    face: str


class Say(Message, frozen=True):
    text: str


class React(Message, frozen=True):
    reaction: Literal["nice", "thanks", "oops", "wow", "laugh", "good_game"]


class PrivateLink(Message, frozen=True):
    replace: bool = False


class WhoseLink(Message, frozen=True):
    token: str


class MoveHere(Message, frozen=True):
    token: str


class Ask(AboutSeat, frozen=True):
    name: str | None = None
    face: str | None = None
    joining: bool = False
    companion: bool = False
    whole_device: bool = False


class Answer(Message, frozen=True):
    request: int
    yes: bool


SHAPES: dict[str, type[Message]] = {
    "act": Act,
    "sit": Sit,
    "start": Start,
    "cut": Cut,
    "abandon": Abandon,
    "stand_in": StandIn,
    "settings": ChangeSettings,
    "swap": Swap,
    "set_bot": SetBot,
    "rename": Rename,
    "set_face": SetFace,
    "say": Say,
    "react": React,
    "private_link": PrivateLink,
    "whose_link": WhoseLink,
    "move_here": MoveHere,
    "ask": Ask,
    "answer": Answer,
    **dict.fromkeys(("reveal", "hint", "free", "nudge", "keep_bot", "take_over", "take_back", "dismiss"), AboutSeat),
    **dict.fromkeys(("hide", "lobby", "withdraw", "keep_waiting"), Message),
}


def read_shaped(fields: dict[str, Any], shapes: dict[str, type[Message]]) -> Message:
    kind = fields.get("type")
    if not isinstance(kind, str) or kind not in shapes:
        raise Refusal("malformed", f"A message's type must be one of: {', '.join(sorted([*shapes, 'ping']))}.")
    return typed(fields, shapes[kind])


def read_message(fields: dict[str, Any]) -> Message:
    return read_shaped(fields, SHAPES)


def carry_out(message: Message, person: str, receipt: str, table: TableState, now: float) -> TableState:
    match message:
        case Act():
            return playing.act(table, person, message.seat, message.seq, message.action, receipt)
        case Sit():
            return lobby.sit(table, person, message.name, message.seat, message.face, message.companion)
        case Start():
            return playing.start(table, person, message.swap_partners, message.bots_for_away, message.after_game, now)
        case Cut():
            return cutting.cut(table, person, message.seat, message.seal, message.text)
        case Abandon():
            return abandoning.abandon(table, person, message.yes, now)
        case ChangeSettings(game=game, options=options, bots=bots, pace=pace, hints=hints):
            return lobby.change_settings(table, person, game, options, bots, pace, hints, message.change_options)
        case Swap():
            return lobby.swap(table, person, message.seat, message.to)
        case SetBot():
            return lobby.set_bot(table, person, message.seat, message.level)
        case Rename():
            return lobby.rename(table, person, message.seat, message.name)
        case SetFace():
            return lobby.set_face(table, person, message.seat, message.face)
        case AboutSeat(type="free"):
            return lobby.free(table, person, message.seat)
        case Message(type="lobby"):
            return lobby.back_to_lobby(table, person)
        case Say():
            return talk.say(table, person, message.text)
        case React():
            return talk.react(table, person, message.reaction)
        case StandIn():
            return waiting.stand_in(table, person, message.seat, now, message.stay_out)
        case AboutSeat(type="nudge"):
            return waiting.nudge(table, person, message.seat, now)
        case Message(type="keep_waiting"):
            return waiting.keep_waiting(table, person, now)
        case AboutSeat(type="keep_bot"):
            return latecomers.keep_bot(table, person, message.seat)
        case AboutSeat(type="take_over"):
            return stand_ins.take_over(table, person, message.seat)
        case PrivateLink():
            return seat_moves.make_link(table, person, message.replace)
        case MoveHere():
            return seat_moves.move_here(table, person, message.token)
        case AboutSeat(type="take_back"):
            return seat_moves.take_back(table, person, message.seat)
        case AboutSeat(type="dismiss"):
            return seat_moves.dismiss(table, person, message.seat)
        case Ask(seat=seat, name=name, face=face, joining=joining, companion=companion, whole_device=whole_device):
            return seat_requests.ask(table, person, seat, name, now, face, joining, companion, whole_device)
        case Answer():
            return seat_requests.answer(table, person, message.request, message.yes, now)
        case Message(type="withdraw"):
            return seat_requests.withdraw(table, person)
    raise AssertionError(f"{message.type} changes no table")
