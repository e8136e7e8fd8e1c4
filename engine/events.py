"""What happened, stated as outcomes so that a stored game opens without running any rule.

This is the stored format. Add events, and fields with defaults; never rename or remove one.
"""

from typing import Literal

from msgspec import Struct

from engine.view import Summary


class _Event(Struct, frozen=True, tag_field="is"):
    pass


class Dealt(_Event, frozen=True, tag="dealt"):
    hand_number: int
    dealer: int
    scores: tuple[int, ...]
    hands: tuple[tuple[str, ...], ...]
    upcard: str | None
    hidden: tuple[str, ...]  # the rest of the pack, from the top
    redeals: tuple[int, ...] = ()  # a seat for each time that it has thrown a hand in during this game


class ThrownIn(_Event, frozen=True, tag="thrown_in"):
    """The same dealer deals this hand again."""

    seat: int
    shown: tuple[str, ...] = ()  # the cards that gave it the right to ask


class Acted(_Event, frozen=True, tag="acted"):
    """A line of the hand's history. Its outcomes follow it."""

    seat: int
    action: str


class Asked(_Event, frozen=True, tag="asked"):
    seat: int
    phase: str


class Swapped(_Event, frozen=True, tag="swapped"):
    """A seat showed some cards, and exchanged them for hidden ones."""

    seat: int
    gave: tuple[str, ...]
    took: tuple[str, ...]


class UpcardLeft(_Event, frozen=True, tag="upcard_left"):
    """Nobody took the turned card."""

    now: Literal["down", "gone"]


class UpcardNamed(_Event, frozen=True, tag="upcard_named"):
    """The turned card has no suit of its own, and stands for this one in the bidding."""

    suit: str


class UpcardReturned(_Event, frozen=True, tag="upcard_returned"):
    to: Literal["top", "bottom"]  # of the hidden cards


class PickedUp(_Event, frozen=True, tag="picked_up"):
    seat: int


class Discarded(_Event, frozen=True, tag="discarded"):
    seat: int
    card: str


class Gave(_Event, frozen=True, tag="gave"):
    seat: int
    to: int
    card: str


class TrumpMade(_Event, frozen=True, tag="trump_made"):
    trump: str
    maker: int | None
    forced: bool = False  # the maker could not pass
    bid: int | str | None = None


class WentAlone(_Event, frozen=True, tag="went_alone"):
    """The maker plays without a partner."""


class SatOut(_Event, frozen=True, tag="sat_out"):
    seat: int


class QuotasSet(_Event, frozen=True, tag="quotas_set"):
    needs: tuple[int, ...]


class Called(_Event, frozen=True, tag="called"):
    card: str


class PartnerShown(_Event, frozen=True, tag="partner_shown"):
    seat: int


class Drew(_Event, frozen=True, tag="drew"):
    """A seat took a card from the hidden ones."""

    seat: int
    card: str


class Skipped(_Event, frozen=True, tag="skipped"):
    """A hidden card was shown, and is out of play."""

    seat: int
    card: str


class Played(_Event, frozen=True, tag="played"):
    seat: int
    card: str
    winning: int | None = None  # the seat that is now winning the trick; format 1 did not say


class Claimed(_Event, frozen=True, tag="claimed"):
    """A seat showed that the rest of the tricks are its own. The plays that follow were nobody's choice."""

    seat: int
    cards: tuple[str, ...]


class TrickWon(_Event, frozen=True, tag="trick_won"):
    seat: int
    skipped: tuple[str, ...] = ()


class TricksAwarded(_Event, frozen=True, tag="tricks_awarded"):
    """Tricks that went to a seat without being played."""

    seat: int
    count: int


class Scored(_Event, frozen=True, tag="scored"):
    summary: Summary


class Ended(_Event, frozen=True, tag="ended"):
    winners: tuple[int, ...]  # empty for a tie


Event = (
    Dealt
    | ThrownIn
    | Acted
    | Asked
    | Swapped
    | UpcardLeft
    | UpcardNamed
    | UpcardReturned
    | PickedUp
    | Discarded
    | Gave
    | TrumpMade
    | WentAlone
    | SatOut
    | QuotasSet
    | Called
    | PartnerShown
    | Drew
    | Skipped
    | Played
    | Claimed
    | TrickWon
    | TricksAwarded
    | Scored
    | Ended
)
