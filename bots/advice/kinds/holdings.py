"""What a hand has and lacks with one suit as trump: bowers, trumps, off aces and short suits."""

from collections import Counter

from bots.advice.turn import Turn, capital, number
from engine.cards import SUITS
from engine.words import SUIT_NAMES, card_name, listed


def strengths(turn: Turn) -> str | None:
    """For taking something on."""
    if turn.plan not in SUITS:
        return None
    hand = Holding(turn)
    trumps = [_some(hand.small, hand.trump_word)] if hand.small else []
    if not hand.honors and hand.is_short and not hand.tops and turn.action.verb != "stay":
        return _having(turn, [], hand.lacks())
    lacks = hand.lacks_of_trump() if hand.is_short and turn.action.verb != "stay" else []
    goods = [*hand.honors, *trumps, *hand.aces, *hand.voids]
    return _having(turn, goods, lacks if goods else hand.lacks())


def weaknesses(turn: Turn) -> str | None:
    """For declining."""
    if turn.plan not in SUITS:
        return None
    hand = Holding(turn)
    trumps = [_some(hand.small, hand.trump_word)] if hand.small and not hand.is_short else []
    return _having(turn, [*hand.honors, *trumps, *hand.aces], hand.lacks())


def top_cards(turn: Turn) -> str:
    """Without trump, the tricks go to the best rank and to a long suit behind it."""
    hand, name = Holding(turn), SUIT_NAMES[turn.plan]
    held = _some(len(hand.tops), hand.top_rank)
    lengths = Counter(card[1] for card in turn.hand if card[1] in {top[1] for top in hand.tops})
    long = [f", and {number(size)} {SUIT_NAMES[suit]} to run" for suit, size in lengths.most_common(1) if size >= 4]
    if hand.tops and len(hand.tops) * 3 < turn.hand_size and not long and turn.action.verb != "stay":
        held = f"only {held}"
    return f"In {name} {hand.top_rank}s take the tricks: you have {held}{''.join(long)}."


class Holding:
    def __init__(self, turn: Turn) -> None:
        ranking, trump, cards = turn.ranking, turn.plan, turn.holding
        self.turn, self.cards = turn, cards
        self.titled = [card for card in ranking.top_trumps(trump) if card in turn.pack]
        self.trumps = [card for card in cards if ranking.suit_of(card, trump) == trump]
        self.small = sum(card not in self.titled for card in self.trumps)
        self.is_short = 2 * len(self.trumps) < turn.hand_size
        plain = [card for card in turn.pack if ranking.suit_of(card, trump) != trump]
        top = max(plain, key=lambda card: ranking.strength(card, trump))
        self.top_rank = card_name(top).partition(" ")[0]
        self.tops = [card for card in cards if card in plain and card[0] == top[0]]

    @property
    def honors(self) -> list[str]:
        """The jokers and bowers that are held."""
        names = [self.turn.the(card, self.turn.plan) for card in self.titled for _ in range(self.cards.count(card))]
        if len(set(self.turn.pack)) < len(self.turn.pack):
            return [_some(held, name.removeprefix("the "), "a") for name, held in Counter(names).items()]
        return [*names[:-2], "both bowers"] if names[-2:] == ["the right bower", "the left bower"] else names

    @property
    def trump_word(self) -> str:
        return "more trump" if self.honors else "trump"

    @property
    def aces(self) -> list[str]:
        return [self.off_tops] if self.tops else []

    @property
    def off_tops(self) -> str:
        """Such as "an off ace" or, where aces are not the best, "no eight outside trump"."""
        if self.top_rank == "ace":
            return _some(len(self.tops), "off ace", "an")
        return f"{_some(len(self.tops), self.top_rank, 'an')} outside trump"

    @property
    def voids(self) -> list[str]:
        """Worth a word only with trumps to spare."""
        held = {self.turn.plan, *(self.turn.ranking.suit_of(card, self.turn.plan) for card in self.cards)}
        missing = [SUIT_NAMES[suit] for suit in SUITS if suit not in held]
        return [f"no {listed(missing, 'or')}"] if 0 < len(missing) < 3 and not self.is_short else []

    def lacks_of_trump(self) -> list[str]:
        if not self.trumps:
            return ["no trumps"]
        return [] if self.honors else ["no joker" if self.turn.ranking.joker_names else "no bower"]

    def lacks(self) -> list[str]:
        found, best = self.lacks_of_trump(), self.titled[0]
        if self.is_short and self.trumps:
            found.insert(0, f"only {_some(self.small, self.trump_word)}" if self.small else "no other trump")
        if not self.tops:
            found.append(self.off_tops)
        return found or ([] if best in self.cards else [f"not {self.turn.the(best, self.turn.plan)}"])


def _having(turn: Turn, goods: list[str], lacks: list[str]) -> str:
    if len(turn.holding) > len(turn.hand):
        opening = "with the turned card "
    elif turn.action.suit or turn.state.trump or turn.is_first_round:
        opening = ""
    else:
        opening = f"in {SUIT_NAMES[turn.plan]} "
    return capital(f"{opening}you have {', but '.join(listed(part) for part in (goods, lacks) if part)}.")


def _some(amount: int, noun: str, one: str = "one") -> str:
    return f"{one if amount == 1 else number(amount)} {noun}{'s' * (amount > 1)}"
