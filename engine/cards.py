"""Cards, and what trump does to them. A card is its rank and suit, such as "JH". A hand may hold one twice."""

from collections.abc import Iterable, Sequence
from functools import cache

RANKS = "23456789TJQKA"
SUITS = "CDHS"
JOKER = "JK"
SECOND_JOKER = "JM"
JOKERS = (JOKER, SECOND_JOKER)
NO_TRUMP = "N"
LOW = "L"  # no-trump, with the lowest card best
UNKNOWN = "??"  # a card that a view or an imported record does not give
CARD_PATTERN = f"(?:[{RANKS}][{SUITS}]|{JOKER}|{SECOND_JOKER})"

SAME_COLOUR = {"C": "S", "S": "C", "D": "H", "H": "D"}
# Trumps first, then the colors in turn. It does not depend on the hand, so playing a card never moves the others.
_SUIT_ORDER = {"C": "CDSH", "D": "DCHS", "H": "HSDC", "S": "SHCD"}


@cache
def pack_from(ranks: str, copies: int = 1) -> tuple[str, ...]:
    """Suit by suit, with the copies of a card together."""
    return tuple(rank + suit for suit in SUITS for rank in ranks for _ in range(copies))


@cache
def pack_of(size: int) -> tuple[str, ...]:
    """The highest `size` cards."""
    return pack_from(RANKS[-size // len(SUITS) :])


def left_bower(trump: str | None) -> str | None:
    return "J" + SAME_COLOUR[trump] if trump in SAME_COLOUR else None


class Ranking:
    """Which suit a card belongs to, and what it beats. `ranks` run from the worst to the best."""

    def __init__(self, ranks: str = RANKS, bowers: bool = True, joker_names: Sequence[str] = ()) -> None:
        self._ranks, self._bowers = ranks, bowers
        self.joker_names = dict(zip(JOKERS, joker_names, strict=False))  # where a game has names of its own for them
        self.suit_of = cache(self._suit_of)
        self.power = cache(self._power)
        self.top_trumps = cache(self._top_trumps)
        self._places = cache(self._sort_pack)

    def _top_trumps(self, trump: str | None) -> dict[str, str]:
        """The trumps above the suit's own ranks, best first, with their titles."""
        left = left_bower(trump)
        if left is None:
            return {}
        bowers = {f"J{trump}": "Right bower", left: "Left bower"} if self._bowers else {}
        return dict.fromkeys(JOKERS, "Joker") | self.joker_names | bowers

    def _suit_of(self, card: str, trump: str | None) -> str:
        """The suit that a card leads and follows as."""
        return trump if trump and card in self.top_trumps(trump) else card[1]

    def _power(self, card: str, trump: str | None, led: str) -> int:
        """The highest power wins a trick. A card that neither follows nor trumps has none."""
        if card in self.top_trumps(trump):
            return 40 - list(self.top_trumps(trump)).index(card)
        if card[1] not in (trump, led):
            return 0
        ranks = self._ranks[::-1] if trump == LOW else self._ranks
        return (20 if card[1] == trump else 1) + ranks.index(card[0])

    def strength(self, card: str, trump: str | None) -> int:
        """A card's power when it is led."""
        return self.power(card, trump, self.suit_of(card, trump))

    def following(self, hand: Sequence[str], lead: str, trump: str | None) -> list[str]:
        led = self.suit_of(lead, trump)
        return [card for card in hand if self.suit_of(card, trump) == led]

    def trumps_in(self, hand: Iterable[str], trump: str | None) -> tuple[str, ...]:
        return tuple([card for card in hand if self.suit_of(card, trump) == trump or card in JOKERS])

    def trick_winner(self, plays: Sequence[tuple[int, str]], trump: str | None) -> int:
        """Of two equal cards, the first played wins."""
        led, winner, best = self.suit_of(plays[0][1], trump), plays[0][0], 0
        for seat, card in plays:
            if (card_power := self.power(card, trump, led)) > best:
                winner, best = seat, card_power
        return winner

    def sort_hand(self, cards: Iterable[str], trump: str | None) -> tuple[str, ...]:
        return tuple(sorted(cards, key=self._places(trump).__getitem__))

    def _sort_pack(self, trump: str | None) -> dict[str, int]:
        suits = _SUIT_ORDER.get(trump or "", "SHCD")

        def place(card: str) -> tuple[int, int]:
            return suits.index(self.suit_of(card, trump)), -self.strength(card, trump)

        in_order = (*JOKERS, *sorted(pack_from(self._ranks), key=place), UNKNOWN)
        return {card: index for index, card in enumerate(in_order)}


# For code that knows it has the usual ranking. The rules ask the game for its own.
USUAL = Ranking()
suit_of, power, trick_winner, sort_hand = USUAL.suit_of, USUAL.power, USUAL.trick_winner, USUAL.sort_hand


def playable(hand: Sequence[str], lead: str | None, trump: str | None) -> Sequence[str]:
    return hand if lead is None else USUAL.following(hand, lead, trump) or hand
