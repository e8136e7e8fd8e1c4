"""What one seat may know. This is all that a socket or a bot is ever given.

In any text, `{2}` stands for the name of seat 2.
"""

from typing import Literal

from msgspec import Struct

Play = tuple[int, str]
Bids = tuple[tuple[int, int | str], ...]  # each seat that has bid for tricks and its bid, the best last


class Trick(Struct, frozen=True, omit_defaults=True):
    plays: tuple[Play, ...]
    winner: int
    skipped: tuple[str, ...] = ()  # in Solitaire, the cards that the pack turned before it could play


class Choice(Struct, frozen=True):
    """A legal action, and how to offer it."""

    action: str
    label: str
    # A "card" is chosen by tapping it in the hand; the others are buttons, "alone" well away from "pass".
    kind: Literal["card", "pass", "call", "alone"]
    card: str | None = None
    suit: str | None = None
    verb: str = ""
    alone: bool = False
    cards: tuple[str, ...] = ()  # those that it takes from the hand
    bid: int | str | None = None  # a number of tricks, or the name of the top bid


class Moment(Struct, frozen=True):
    """Something to cheer, and the seats that did it."""

    kind: Literal["euchre", "set", "march", "lone_march", "top_bid", "barn", "skunk", "win"]
    seats: tuple[int, ...]


class Track(Struct, frozen=True):
    """Where the scores begin, and where they win."""

    start: int
    goal: int | None  # None in a game of a set number of hands
    other_goal: int | None  # in a game that can be won at either end
    hands: int | None
    midway: int | None = None  # the worst score in a game with two ends, even one of a set number of hands


class TrumpOrder(Struct, frozen=True):
    """How the cards rank. It is the same for everyone, whatever they hold."""

    heading: str
    # The trumps, best first, if there is a trump suit. Each is a code in two halves, since a whole one in a message is
    # always a card that its reader has been shown.
    cards: tuple[tuple[str, str], ...]
    note: str


class Summary(Struct, frozen=True):
    """A finished hand, and why it scored as it did."""

    hand_number: int
    dealer: int
    trump: str | None
    maker: int | None
    partner: int | None
    alone: bool
    made: bool | None  # whether the maker got their tricks; None without a maker
    tricks: tuple[int, ...]
    points: tuple[int, ...]
    scores: tuple[int, ...]
    last_trick: Trick | None
    headline: str
    detail: str
    moments: tuple[Moment, ...] = ()  # in the order to mark them
    verdict: str = ""  # why the game goes on or who won it, after a tie or with several past the goal


class View(Struct, frozen=True, kw_only=True):
    seq: int = 0
    game: str = "euchre"
    options: dict[str, int | bool | str | None] = {}
    seat: int | None
    hand_number: int = 1
    dealer: int
    turn: int | None
    upcard: str | None
    trump: str | None  # a suit, "N" for no-trump, or "L" for low no-trump
    maker: int | None
    alone: bool
    hand: tuple[str, ...]  # sorted for display, trumps first; a card held twice is here twice
    legal: tuple[str, ...]
    history: tuple[tuple[int, str], ...]
    tricks: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...] = ()  # also empty after a game that every side tied
    redeals: tuple[int, ...] = ()  # a seat for each time that it has thrown a hand in during this game

    # The rest is for drawing the table. A bot works without it.
    phase: str = ""
    prompt: str = ""  # to the seat whose turn it is: "Discard a card"
    waiting: str = ""  # to everyone else: "{3} is discarding"
    choices: tuple[Choice, ...] = ()
    refusals: dict[str, str] = {}  # for each card in the hand that cannot be played now, why not
    trumps: tuple[str, ...] = ()  # the cards of `hand` that are trumps
    upcard_state: Literal["up", "down", "taken", "gone"] = "up"  # "down" in round two, "gone" after it
    said: tuple[str, ...] = ()  # by seat: its latest words before play, such as "Pass", or ""
    trick: tuple[Play, ...] = ()
    taken: tuple[Trick, ...] = ()  # this hand's finished tricks
    held: tuple[int, ...] = ()  # by seat: how many cards
    stock: int = 0  # how many cards lie face down in the pack
    out: tuple[int, ...] = ()  # the seats sitting out
    needs: tuple[int, ...] = ()  # by seat: the tricks it must take, in games that set each seat a quota
    called: str | None = None
    partner: int | None = None  # the holder of the called card, once it has been played
    shown: tuple[Play, ...] = ()  # cards shown to all without being played, and whose they were
    last_hand: Summary | None = None  # the hand before this one or, once the game is over, this one
    winning: int | None = None  # the seat whose card is the best of `trick`
    makers: tuple[int, ...] = ()  # the maker's side, as far as everyone knows it
    hand_size: int = 0  # the cards dealt to each, and so the tricks in a hand
    track: Track | None = None
    barn: tuple[int, ...] = ()  # the seats one point from the goal
    contract: str = ""  # how trump came about: "{2} called it", or "A club was turned up"
    titles: dict[str, str] = {}  # for the cards of `hand` that have one, such as "Left bower"
    can_claim: bool = False  # whether this seat may now send "claim", which is never in `legal`
    bids: Bids = ()
    outlook: str = ""  # how the makers stand, where that is hard to count: "needs 3 more"
    given: tuple[str, ...] = ()  # the cards of `hand` that a partner has just given
    jokers: tuple[str, ...] = ()  # their names, best first, where the game has its own
    stands_for: str | None = None  # the suit that the dealer named for a turned joker
    trump_order: TrumpOrder | None = None
    why_won: str = ""  # of the last of `taken` or, before there is one, of `last_hand`'s last trick
