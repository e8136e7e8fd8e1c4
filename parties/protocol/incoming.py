"""What a party's pages may send: on its socket, and in a POST."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from parties.state import Cards, Format, Loners, Points
from tables.protocol.incoming import Message
from tables.state import Pace


class NewParty(Struct, forbid_unknown_fields=True):
    name: str
    cards: Cards = "phones"
    format: Format = "progressive"
    rounds: int = 8
    hands: int = 8
    bye_points: float | None = None
    duplicate: bool = False
    pace: Pace = "normal"
    options: dict[str, Any] = {}
    minutes: int | None = None
    club: str | None = None


class PastedText(Struct, forbid_unknown_fields=True):
    text: str


class JoinParty(Message, frozen=True):
    name: str
    face: str | None = None


class AddPlayer(Message, frozen=True):
    name: str


class AddPlayers(Message, frozen=True):
    names: list[str]


class AboutPlayer(Message, frozen=True):
    player: int


class RenamePlayer(AboutPlayer, frozen=True):
    name: str


class PairPlayers(AboutPlayer, frozen=True):
    partner: int | None


class SwapPlayers(AboutPlayer, frozen=True):
    other: int


class AnswerClaim(Message, frozen=True):
    claim: int
    yes: bool


class AboutRound(Message, frozen=True):
    round: int


class AboutTable(AboutRound, frozen=True):
    table: int


class ScoreTable(AboutTable, frozen=True):
    points: Points
    loners: Loners | None = None


class SetTimer(Message, frozen=True):
    seconds: int | None  # 0 rings it now, and None takes it away


class ChangeParty(Message, frozen=True):
    name: str | None = None
    rounds: int | None = None
    minutes: int | None = None  # 0 for no timer


class HostLink(Message, frozen=True):
    replace: bool = False


class BecomeHost(Message, frozen=True):
    token: Annotated[str, Meta(max_length=200)]


SHAPES: dict[str, type[Message]] = {
    "join": JoinParty,
    "add": AddPlayer,
    "add_many": AddPlayers,
    "rename": RenamePlayer,
    "pair": PairPlayers,
    "swap": SwapPlayers,
    "answer": AnswerClaim,
    "score": ScoreTable,
    "timer": SetTimer,
    "settings": ChangeParty,
    "host_link": HostLink,
    "become_host": BecomeHost,
    **dict.fromkeys(("leave", "bring_back", "remove", "claim", "bot_in"), AboutPlayer),
    **dict.fromkeys(("start_round", "take_back"), AboutRound),
    **dict.fromkeys(("end_table", "clear_score"), AboutTable),
    **dict.fromkeys(("finish", "reopen", "withdraw"), Message),
}
