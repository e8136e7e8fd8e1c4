"""The shape of a game's rules page."""

from msgspec import Struct


class Paragraph(Struct, frozen=True):
    text: str
    cards: tuple[str, ...] = ()  # to picture beside the text
    ours: bool = False  # our own ruling, where the published rules give none


class Section(Struct, frozen=True):
    title: str
    paragraphs: tuple[Paragraph, ...]


class RulesPage(Struct, frozen=True):
    name: str
    credit: str
    sections: tuple[Section, ...]
    jokers: tuple[str, ...] = ()  # their names, best first, where the game has its own


def section(title: str, *paragraphs: str | Paragraph) -> Section:
    return Section(title, tuple(Paragraph(each) if isinstance(each, str) else each for each in paragraphs))


def ours(text: str) -> Paragraph:
    return Paragraph(text, ours=True)


def pictured(text: str, cards: str) -> Paragraph:
    return Paragraph(text, tuple(cards.split()))


RANKING = section(
    "Trumps and the bowers",
    pictured(
        "Each hand one suit is trump, and any trump beats any other card. The best trump is its jack, the right "
        "bower. Next comes the other jack of that color, the left bower, and then the rest from the ace down. "
        "These are the top cards when hearts are trump.",
        "JH JD AH KH QH TH",
    ),
    pictured(
        "The left bower leaves its own suit for the hand. With hearts as trump, the jack of diamonds is a heart: "
        "leading it leads hearts, and it cannot follow a diamond.",
        "JD",
    ),
    pictured("The other suits run from the ace down, with the jack in its everyday place.", "AS KS QS JS TS"),
)
FOLLOWING = (
    "Going clockwise, each player adds one card, which must be of the suit led if they have one and may be anything "
    "if they do not. The best trump takes the trick or, with no trump in it, the best card of the suit led. Whoever "
    "takes a trick leads to the next."
)
NO_TRUMP_PLAY = "At no-trump there are no bowers, and the best card of the suit led takes each trick."
CLAIMING = ours(
    "On your lead, with two cards or more, you may claim the rest of the tricks if your cards are sure to take them "
    "however the unseen cards lie. They are then played out for everyone. The offer comes only from what you have "
    "seen, so it tells you nothing new."
)
TWO_ROUNDS = (
    "Starting on the dealer's left, each player may pass or order up the turned card. That makes its suit trump, and "
    "the dealer takes the card and puts one away face down. If everyone passes, the card is turned down and each "
    "player in turn may pass again or name another suit. Whoever settles trump is the maker."
)
