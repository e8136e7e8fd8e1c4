"""The server's proof, what a page saw, and the file that holds both. docs/fair-deals.md describes each field."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.cards import CARD_PATTERN

# Each is far above any real game.
MOST_SEATS = 32
MOST_CARDS = 256
MOST_DEALS = 2000

Secret = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
Cut = Annotated[str, Meta(pattern=r"^[0-9a-f]{0,64}\Z")]
Cards = Annotated[list[Annotated[str, Meta(pattern=rf"^{CARD_PATTERN}\Z")]], Meta(max_length=MOST_CARDS)]
SeatNumber = Annotated[int, Meta(ge=0, lt=MOST_SEATS)]
Count = Annotated[int, Meta(ge=1, le=10**6)]


class Proof(Struct, frozen=True):
    secret: Secret
    cuts: Annotated[list[Cut], Meta(min_length=1, max_length=MOST_SEATS)]
    pack: Cards
    deals: Count  # counting redeals
    set_aside: list[Cut] | None  # accepted, and then replaced or left without a seat; null if too many to list


class OwnCut(Struct, frozen=True):
    text: Annotated[str, Meta(pattern=r"^[0-9a-f]{1,64}\Z")]
    accepted: bool
    seat: SeatNumber | None  # where its player sat as the game began, if the page saw


class SeenHand(Struct, frozen=True):
    """The cards that a seat was dealt, with any that it then drew from the top of the stock."""

    seat: SeatNumber
    cards: Cards | None  # null if the secret does not open the page's note of them
    drew: Annotated[int, Meta(ge=0, le=MOST_CARDS)]


class SeenSeat(Struct, frozen=True):
    """What everyone saw of one seat in one deal."""

    shown: Cards  # played or shown, in order
    drew: Annotated[int, Meta(ge=0, le=MOST_CARDS)]  # from the top of the stock
    took_upcard: bool
    given_by: Annotated[list[SeatNumber], Meta(max_length=MOST_SEATS)]  # a seat for each card passed to this one


class SeenDeal(Struct, frozen=True):
    number: Count  # counting redeals
    hand_number: Count
    dealer: SeatNumber
    hand_size: Annotated[int, Meta(ge=1, le=MOST_CARDS)]
    upcard: Annotated[str, Meta(pattern=rf"^{CARD_PATTERN}\Z")] | None
    seats: Annotated[list[SeenSeat], Meta(max_length=MOST_SEATS)]
    hands: Annotated[list[SeenHand], Meta(max_length=4 * MOST_SEATS)]


class Seen(Struct, frozen=True):
    seal: Secret | None
    cuts: Annotated[list[OwnCut], Meta(max_length=MOST_SEATS)]
    seats: SeatNumber | None  # how many; null if the page saw none of the game
    bots: Annotated[list[SeatNumber], Meta(max_length=MOST_SEATS)] | None  # as the game began; null if not seen
    deals: Annotated[list[SeenDeal], Meta(max_length=MOST_DEALS)]


class Evidence(Struct, frozen=True):
    format: Annotated[int, Meta(ge=1, le=1)]
    proof: Proof
    seen: Seen
