"""A party at one moment. Every change makes a new value, and `parties.store` keeps it."""

from typing import Literal

from msgspec import Struct

from engine.options import Options
from tables.state import Pace

Cards = Literal["phones", "real"]
Format = Literal["progressive", "ladder", "pairs"]
Status = Literal["lobby", "playing", "finished"]

# Player ids, clockwise, so that seats 0 and 2 are partners. None is a bot.
Seats = tuple[int | None, ...]
Points = tuple[int, int]  # of seats 0 and 2, then 1 and 3
Loners = tuple[int, int, int, int]  # by seat: the hands in which they took all five alone
Stamp = tuple[int, int]

GAME = "euchre"
MOST_ROUNDS = 30
MOST_POINTS_A_HAND = 4
NO_LONERS: Loners = (0, 0, 0, 0)


class Settings(Struct, frozen=True, kw_only=True):
    name: str
    cards: Cards
    format: Format
    rounds: int
    hands: int
    bye_points: float | None  # None for the player's own average
    duplicate: bool
    pace: Pace
    options: Options
    minutes: int | None  # on the timer at the start of each round


class Player(Struct, frozen=True):
    id: int
    name: str
    face: str | None = None
    person: str | None = None  # None for someone whom the host typed in
    left: bool = False
    partner: int | None = None  # in a party of pairs, the one whom they or the host chose
    former: str | None = None  # who had this name until it was claimed


class Pairing(Struct, frozen=True, array_like=True):
    """Two who had chosen nobody, and were put together in joining order."""

    round: int  # their first
    one: int
    other: int


class Claim(Struct, frozen=True):
    """Someone says that one of the names is theirs."""

    number: int
    person: str
    player: int
    word: str
    refused: bool = False


class Score(Struct, frozen=True):
    points: Points
    loners: Loners = NO_LONERS


class Entry(Struct, frozen=True):
    """A player's word for the score, which counts once an opponent's is the same."""

    seat: int
    score: Score


class PlayedHand(Struct, frozen=True, array_like=True):
    points: Points
    maker: int | None
    trump: str | None
    alone: bool
    tricks: int  # of the makers
    stood_in: tuple[int, ...] = ()  # the seats in which a bot moved for someone


class Match(Struct, frozen=True):
    """One table in one round."""

    number: int
    seats: Seats
    code: str | None = None  # of its table, on phones
    entries: tuple[Entry, ...] = ()
    given: Score | None = None  # agreed, or the host's
    played: tuple[PlayedHand, ...] | None = None  # on phones, once it is over

    @property
    def score(self) -> Score | None:
        if self.given or self.played is None:
            return self.given
        ours, theirs = (sum(hand.points[side] for hand in self.played) for side in (0, 1))
        marches = [hand.maker for hand in self.played if hand.alone and hand.tricks == 5]
        return Score((ours, theirs), (marches.count(0), marches.count(1), marches.count(2), marches.count(3)))


class Seating(Struct, frozen=True, array_like=True):
    tables: tuple[Seats, ...]
    byes: tuple[int, ...] = ()

    @property
    def players(self) -> list[int]:
        return [player for seats in (*self.tables, self.byes) for player in seats if player]


class Deals(Struct, frozen=True):
    first_dealer: int
    packs: tuple[tuple[str, ...], ...]


class Round(Struct, frozen=True):
    number: int
    matches: tuple[Match, ...]
    byes: tuple[int, ...] = ()
    plan: tuple[Seating, ...] = ()  # for the rounds after it, if nobody comes or goes
    deals: Deals | None = None  # in duplicate, and secret until it is over

    @property
    def is_over(self) -> bool:
        return all(match.given or match.played is not None for match in self.matches)

    @property
    def seating(self) -> Seating:
        return Seating(tuple(match.seats for match in self.matches), self.byes)


class Timer(Struct, frozen=True):
    ends_at: float  # seconds since the epoch
    seconds: int


class PartyState(Struct, frozen=True, kw_only=True):
    id: int = 0
    code: str
    version: int = 0  # grows with every change but a table's result
    results: int = 0  # the tables that have reported since the latest round was dealt
    settings: Settings
    finished: bool = False
    hosts: frozenset[str] = frozenset()
    link_number: int = 0  # of the hosts' private link, which is replaced by counting on
    link_hash: str = ""
    players: tuple[Player, ...] = ()  # in joining order
    last_id: int = 0
    pairings: tuple[Pairing, ...] = ()  # oldest first
    claims: tuple[Claim, ...] = ()
    rounds: tuple[Round, ...] = ()
    timer: Timer | None = None
    seated: dict[str, str] = {}  # by person, the code of their one table in the latest round

    @property
    def status(self) -> Status:
        return "finished" if self.finished else "playing" if self.rounds else "lobby"

    @property
    def in_play(self) -> Round | None:
        return self.rounds[-1] if self.status == "playing" and not self.rounds[-1].is_over else None

    @property
    def stamp(self) -> Stamp:
        """Grows with every change. Results are counted apart, so that storing one need not lock the party."""
        return self.version, self.results

    @property
    def dealt(self) -> dict[str, Match]:
        """The latest round's tables on phones, by code."""
        return {match.code: match for each in self.rounds[-1:] for match in each.matches if match.code}

    @property
    def people(self) -> set[str]:
        return {*self.hosts, *(player.person for player in self.players if player.person)}

    @property
    def present(self) -> list[Player]:
        return [player for player in self.players if not player.left]

    @property
    def partners(self) -> dict[int, int | None]:
        """Of those present, in joining order: the chosen partner if they are here, or else the earliest still free."""
        here = {player.id for player in self.present}
        partners = {player.id: player.partner if player.partner in here else None for player in self.present}
        for each in self.pairings:
            if {each.one, each.other} <= here and not partners[each.one] and not partners[each.other]:
                partners |= {each.one: each.other, each.other: each.one}
        return partners

    def player_of(self, person: str) -> Player | None:
        return next((player for player in self.players if player.person == person), None)
