"""What a party's pages are sent, as docs/protocol.md explains. The page's types are generated from these."""

from msgspec import Struct

from engine.options import Value
from parties.pasted import PastedName
from parties.standings import PartyPrizes, PartyStanding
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
    """One player's word for the score."""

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
    entries: list[ScoreEntry]  # one is waiting to be agreed, and more than one differ
    stood_in: list[int]  # once it is done, the players for whom a bot moved in its last hand


class PartyTimer(Struct):
    left: float  # seconds as this is sent, and below 0 once it has rung
    seconds: int  # that it was set for
    ends_at: float  # by the server's clock, so good only for telling one timer from the next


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
    ping_every: int
    version: str


class PartyOwn(Struct, kw_only=True):
    """The part of `party` that is one person's, or changes by the second."""

    timer: PartyTimer | None  # only while a round is in play
    me: int | None
    host: bool
    my_table: str | None  # on phones, the code of this browser's table until its game is over
    my_claim: NameClaim | None
    replaced: int | None  # the player whom this browser was, until another claimed the name
    claims: list[NameClaim]  # waiting for a host, and sent to hosts only


class Party(PartyShared, tag="party", kw_only=True):
    """Never built: a broadcast joins the two parts as text."""

    timer: PartyTimer | None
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
    begun: bool  # someone has moved, so it is too late to take the round back or swap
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


class PastedList(Struct):
    lines: list[PastedName]  # without the blank ones
    room_for: int
