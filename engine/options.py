"""A table's options, and how a game offers them on the table form."""

from collections.abc import Mapping

from msgspec import Struct

from engine.words import count

Value = int | bool | str | None


class Options(Struct, frozen=True, kw_only=True, cache_hash=True):
    """Every option of every game. These defaults are standard Euchre, and old stored games rely on them."""

    seats: int = 4
    target: int = 10
    hands: int | None = None  # play this many hands, whatever the score
    stick_the_dealer: bool = True
    canadian_loner: bool = False
    defend_alone: bool = False
    lead_against_loner: str = "dealers_left"
    farmers_hand: bool = False
    no_trump: bool = False
    joker: bool = False
    pack: int = 24
    partners_best: bool = False
    ace_no_face: bool = False
    trump_to_call: bool = False
    minimum_bid: int | None = None  # None for half the tricks
    low_no_trump: bool = False
    moon_cards: int = 2


class Field(Struct, frozen=True):
    """One of `Options` as the table form shows it."""

    key: str
    label: str
    help: str
    choices: Mapping[Value, str]
    # For a house rule, the words that say it is in force, by value.
    in_force: Mapping[Value, str] = {}
    # What a value means, where `help` would also describe the others.
    explained: Mapping[Value, str] = {}


class Preset(Struct, frozen=True):
    name: str
    changes: Mapping[str, Value] = {}


class Conflict(Struct, frozen=True):
    """Values that cannot be chosen together."""

    options: dict[str, Value]
    reason: str


def switch(key: str, label: str, help: str) -> Field:
    """A house rule that is on or off."""
    return Field(key, label, help, {False: "Off", True: "On"}, {True: label})


def target_field(*targets: int) -> Field:
    return Field("target", "Play to", "The score that wins the game.", {each: count(each, "point") for each in targets})


TARGET = target_field(5, 7, 10, 11, 15, 21)
HANDS = Field(
    "hands",
    "Number of hands",
    "Stop after this many hands instead, passed-out ones included. The best score wins, and a tie is possible.",
    {None: "Until someone wins", **{hands: count(hands, "hand") for hands in range(1, 33)}},
)
STICK_THE_DEALER = Field(
    "stick_the_dealer",
    "Stick the dealer",
    "If nobody else names trump, the dealer must. With this off, the hand is thrown in and the next player deals.",
    {False: "Off", True: "On"},
    {False: "Dealer may pass", True: "Stick the dealer"},
    {
        False: "If everyone passes twice, the hand is thrown in and the next player deals.",
        True: "If nobody else names trump, the dealer must.",
    },
)
