"""What a party's pages are sent, as docs/protocol.md explains. The page's types are generated from these."""

from typing import Literal

from msgspec import Struct

from engine.options import Value
from parties.state import Cards, Format, Loners, Points, Seats, Status
from tables.protocol.outgoing import Ok, Pong, Refused
from tables.state import Pace


class PartySettings(Struct):
    name: str
    cards: Cards
    format: Format
    rounds: int
    hands: int
    bye_points: float | None
    duplicate: bool
    pace: Pace
    options: dict[str, Value]
    house_rules: str
    minutes: int | None


class PartyPlayer(Struct, omit_defaults=True):
    id: int
    name: str
    face: str | None = None
    no_phone: bool = False  # typed in by the host, and not claimed
    left: bool = False
    partner: int | None = None  # in a party of pairs


class ScoreEntry(Struct):
    """One side's word for the score."""

    player: int
    points: Points
    loners: Loners


class PartyTable(Struct):
    number: int
    seats: Seats
    code: str | None
    points: Points | None
    loners: Loners | None
    done: bool  # in duplicate, this comes before `points`
    entries: list[ScoreEntry]  # one is waiting to be agreed, and two differ


class PartyStanding(Struct):
    player: int
    points: float  # matchpoints, in duplicate
    rank: int
    loners: int
    played: int  # rounds, with those sat out


class PartyPrizes(Struct):
    """Player ids. Those who tie share a prize."""

    podium: list[int]  # ranked first to third
    loners: list[int]
    booby: list[int]  # the lowest of those who were there for the most rounds


class PartyTimer(Struct):
    ends_at: float  # by the clock of `now`
    seconds: int


class NameClaim(Struct):
    claim: int
    player: int
    word: str  # shown to the claimant and the host, to tell two claims apart
    refused: bool


class PartyShared(Struct, kw_only=True):
    """The part of `party` that is the same for everyone."""

    code: str
    status: Status
    settings: PartySettings
    round: int
    round_over: bool
    players: list[PartyPlayer]
    tables: list[PartyTable]
    byes: tuple[int, ...]
    standings: list[PartyStanding]  # best first
    prizes: PartyPrizes | None  # once finished
    timer: PartyTimer | None
    ping_every: int
    version: str


class PartyOwn(Struct, kw_only=True):
    """The part of `party` that is one person's."""

    me: int | None
    host: bool
    my_table: str | None  # the code of the table at which this browser holds a hand in this round
    my_claim: NameClaim | None
    replaced: int | None  # the player whom this browser was, until another claimed the name
    claims: list[NameClaim]  # waiting for a host, and sent to hosts only


class Party(PartyShared, tag="party", kw_only=True):
    """Never built: a broadcast joins the two parts as text."""

    now: float
    me: int | None
    host: bool
    my_table: str | None
    my_claim: NameClaim | None
    replaced: int | None
    claims: list[NameClaim]


class TableProgress(Struct):
    number: int
    hand: int  # the one in play
    hands: int  # fewer than the party's once the host has ended it
    waiting_for: int | None  # the player whose turn it is, once it has lasted half a minute
    away: list[int]  # players whose page is not open
    stood_in: list[int]  # players whom a bot is playing for


class PartyProgress(Struct, tag="progress"):
    """How far the unfinished tables on phones have got. Sent to hosts and boards."""

    round: int
    tables: list[TableProgress]


PartyServerMessage = Party | PartyProgress | Ok | Refused | Pong


class PartyLink(Struct):
    code: str
    url: str


class PartyInvite(PartyLink):
    qr: str
    name: str


class ListedParty(PartyLink):
    name: str
    status: Status
    cards: Cards
    round: int
    rounds: int
    players: int
    host: bool
    changed_at: int


class PartyRound(Struct):
    round: int
    over: bool
    tables: list[PartyTable]
    byes: tuple[int, ...]
    earned: list[tuple[int, float]]  # each player's id, and what this round adds to their standing


class PartyRounds(Struct):
    rounds: list[PartyRound]


class HandAtTable(Struct):
    """What one table made of a hand of duplicate."""

    table: int
    played: bool
    maker: int | None  # a seat
    trump: str | None
    alone: bool
    tricks: int  # of the makers
    points: Points
    matchpoints: tuple[float, float]


class ComparedHand(Struct):
    number: int
    dealer: int
    cards: list[list[str]]  # by seat, as dealt
    upcard: str
    results: list[HandAtTable]


class Comparison(Struct):
    round: int
    top: int  # the most matchpoints that a hand can give
    tables: list[PartyTable]
    hands: list[ComparedHand]


class PastedName(Struct):
    line: int
    text: str  # as pasted
    name: str  # as understood, or "" if there is none
    # All but "new" are left out unless the host asks for them.
    verdict: Literal["new", "repeat", "in_party", "heading", "unusable"]
    reason: str


class PastedList(Struct):
    lines: list[PastedName]  # without the blank ones
    room_for: int
