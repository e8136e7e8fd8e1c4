"""What a party's pages may send: on its socket, and in a POST, and the change that each message asks for."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from parties.changes import claims, hosting, players, rounds, scores
from parties.state import Cards, Format, Loners, PartyState, Points
from tables.protocol.incoming import Message, read_shaped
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
    **dict.fromkeys(("end_table", "stop_table", "clear_score"), AboutTable),
    **dict.fromkeys(("finish", "reopen", "withdraw"), Message),
}


def read_message(fields: dict[str, Any]) -> Message:
    return read_shaped(fields, SHAPES)


def carry_out(message: Message, person: str, party: PartyState, now: float) -> PartyState:
    match message:
        case JoinParty():
            return players.join(party, person, message.name, message.face)
        case AddPlayer():
            return players.add(party, person, [message.name])
        case AddPlayers():
            return players.add(party, person, message.names)
        case RenamePlayer():
            return players.rename(party, person, message.player, message.name)
        case PairPlayers():
            return players.pair(party, person, message.player, message.partner)
        case AboutPlayer(type="leave"):
            return players.leave(party, person, message.player)
        case AboutPlayer(type="bring_back"):
            return players.bring_back(party, person, message.player)
        case AboutPlayer(type="remove"):
            return players.remove(party, person, message.player)
        case AboutPlayer(type="claim"):
            return claims.claim(party, person, message.player)
        case AnswerClaim():
            return claims.answer(party, person, message.claim, message.yes)
        case Message(type="withdraw"):
            return players.forget_claims(party, person)
        case ScoreTable():
            return scores.score(party, person, message.round, message.table, message.points, message.loners)
        case AboutTable(type="clear_score"):
            return scores.clear(party, person, message.round, message.table)
        case AboutTable(type="stop_table"):
            return scores.stop(party, person, message.round, message.table)
        case SwapPlayers():
            return rounds.swap(party, person, message.player, message.other)
        case AboutRound(type="take_back"):
            return rounds.take_back(party, person, message.round)
        case SetTimer():
            return rounds.set_timer(party, person, message.seconds, now)
        case Message(type="finish"):
            return rounds.finish(party, person)
        case Message(type="reopen"):
            return rounds.reopen(party, person)
        case ChangeParty():
            return hosting.change_settings(party, person, message.name, message.rounds, message.minutes)
        case HostLink():
            return hosting.make_link(party, person, message.replace)
        case BecomeHost():
            return hosting.become_host(party, person, message.token)
    raise AssertionError(f"{message.type} is not a plain change to a party")
