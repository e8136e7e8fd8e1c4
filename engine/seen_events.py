"""What a seat is told has happened: enough to animate play without knowing any rule. In any text, `{2}` is seat 2."""

from typing import Literal

from msgspec import Struct

from engine.view import Summary


class _Seen(Struct, frozen=True, tag_field="type"):
    pass


class CardsDealt(_Seen, frozen=True, tag="dealt"):
    """The table is cleared, and a hand begins. The reader's own cards are in the view."""

    hand_number: int
    dealer: int
    packets: tuple[tuple[int, int], ...]  # in the order dealt: a seat, and how many cards it gets
    held: tuple[int, ...]
    stock: int
    upcard: str | None


class Said(_Seen, frozen=True, tag="said"):
    """A seat's speech bubble."""

    seat: int
    verb: str
    words: str
    suit: str | None
    alone: bool  # the seat goes, or defends, alone
    clears: bool  # every bubble is wiped first, because a new round begins


class CardsSwapped(_Seen, frozen=True, tag="swapped"):
    """A seat showed some cards, and exchanged them for as many from the stock."""

    seat: int
    gave: tuple[str, ...]
    took: tuple[str, ...] | None  # only for that seat


class UpcardMoved(_Seen, frozen=True, tag="upcard"):
    """It was turned down, put away, taken into a seat's hand, or returned to the stock."""

    to: Literal["down", "gone", "hand", "top", "bottom"]
    seat: int | None = None


class UpcardSuitNamed(_Seen, frozen=True, tag="upcard_suit"):
    """The turned joker stands for this suit in the bidding."""

    suit: str


class CardDiscarded(_Seen, frozen=True, tag="discarded"):
    seat: int
    card: str | None  # only for that seat


class TrumpNamed(_Seen, frozen=True, tag="trump"):
    trump: str
    maker: int | None
    bid: int | str | None = None  # in a game that bids for tricks


class SeatSatOut(_Seen, frozen=True, tag="sat_out"):
    seat: int


class TricksNeeded(_Seen, frozen=True, tag="needs"):
    needs: tuple[int, ...]


class CardCalled(_Seen, frozen=True, tag="called"):
    card: str


class PartnerFound(_Seen, frozen=True, tag="partner"):
    seat: int


class CardSkipped(_Seen, frozen=True, tag="skipped"):
    """The top card of the stock was turned for a seat, and is out of play."""

    seat: int
    card: str


class CardPlayed(_Seen, frozen=True, tag="played"):
    seat: int
    card: str
    source: Literal["hand", "stock"]
    winning: int  # the seat whose card is the best of the trick so far


class TricksClaimed(_Seen, frozen=True, tag="claimed"):
    """A seat shows that its cards take the rest. The plays follow, as if they had been chosen."""

    seat: int
    cards: tuple[str, ...]


class TrickTaken(_Seen, frozen=True, tag="trick"):
    """The cards in the middle go to this seat."""

    seat: int


class TricksGiven(_Seen, frozen=True, tag="awarded"):
    """Tricks that go to a seat without being played."""

    seat: int
    count: int


class HandScored(_Seen, frozen=True, tag="scored"):
    summary: Summary


class HandThrownIn(_Seen, frozen=True, tag="thrown_in"):
    """The hand is not played. A `scored` follows, unless it is to be dealt again."""

    seat: int | None = None  # who asked for a new deal
    shown: tuple[str, ...] = ()  # the cards that it showed for that


class CardGiven(_Seen, frozen=True, tag="gave"):
    seat: int
    to: int
    card: str | None  # only for those two


class GameOver(_Seen, frozen=True, tag="game_over"):
    winners: tuple[int, ...]  # empty for a tie


SeenEvent = (
    CardsDealt
    | Said
    | CardsSwapped
    | UpcardMoved
    | UpcardSuitNamed
    | CardDiscarded
    | CardGiven
    | TrumpNamed
    | SeatSatOut
    | TricksNeeded
    | CardCalled
    | PartnerFound
    | CardSkipped
    | CardPlayed
    | TricksClaimed
    | TrickTaken
    | TricksGiven
    | HandScored
    | HandThrownIn
    | GameOver
)
