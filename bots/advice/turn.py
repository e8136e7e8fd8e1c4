"""One action in one position, and what the seat can be sure of about it."""

from collections.abc import Sequence
from functools import cached_property

from bots.hand_strength import without
from bots.position import Position
from engine.actions import Action
from engine.cards import LOW, SUITS
from engine.state import State
from engine.words import SUIT_NAMES, spelled


class Turn(Position):
    """`plan` is the trump that a pass or a bid for tricks is judged by, if not the one that suits the hand best."""

    def __init__(self, state: State, action: Action, plan: str | None = None) -> None:
        super().__init__(state)
        self.action, self._plan = action, plan

    # The bidding

    @cached_property
    def plan(self) -> str:
        """The trump that this action makes, declines or has in mind."""
        if settled := self.action.suit or self.state.trump or self._plan:
            return settled
        if self.bids:
            return max(self.trumps, key=lambda trump: self.estimate(trump).tricks(self.hand))
        return max(self.calls or SUITS, key=self.worth)

    @property
    def is_first_round(self) -> bool:
        """Whether a call now would have the dealer pick up the turned card."""
        return self.state.phase == "order"

    @property
    def holding(self) -> list[str]:
        """The hand, with the turned card if a call would bring it."""
        return [*self.hand, self.state.turned_card] if self.is_first_round and self.would_pick_up else list(self.hand)

    def worth(self, trump: str) -> float:
        """Roughly, in tricks."""
        strength = self.strength(trump)
        cards = self.holding
        return strength.count(without(cards, strength.best_discard(cards)) if len(cards) > self.hand_size else cards)

    @cached_property
    def team(self) -> tuple[int, ...]:
        """The seats that share this one's score all game."""
        return next(side for side in self.game.sides(self.options) if self.seat in side)

    # The card

    @property
    def card(self) -> str:
        return self.action.card

    @cached_property
    def kept(self) -> list[str]:
        """The rest of the hand, best first."""
        return sorted(without(self.hand, self.card), key=self.rank, reverse=True)

    def is_trump(self, card: str) -> bool:
        return self.suit(card) == self.trump

    @cached_property
    def kept_trumps(self) -> list[str]:
        return self.in_suit(self.trump, self.kept)

    @cached_property
    def kept_winners(self) -> list[str]:
        """Outside trump, the cards kept that nobody else can beat in their suits."""
        return [card for card in self.kept if not self.is_trump(card) and not self.above(card)]

    @property
    def is_last_of_suit(self) -> bool:
        return not self.in_suit(self.suit(self.card), self.kept)

    def above(self, card: str) -> list[str]:
        """The cards of its suit that beat it and are still out: neither in this hand nor seen."""
        return [each for each in self.in_suit(self.suit(card), self.unseen) if self.rank(each) > self.rank(card)]

    def is_out_of(self, seat: int, suit: str) -> bool:
        """Solitaire's deck may trump though it could follow, so it never shows that it is out."""
        return seat < self.options.seats and suit in self.voids[seat]

    def could_be_with(self, seats: Sequence[int]) -> list[str]:
        """The cards still out that one of these seats may hold. A dealer who sits out may give the turned one away."""
        dealer, turned = self.state.dealer, self.state.upcard
        is_dealers = dealer not in self.state.out and self.pack.count(turned) == 1
        return [
            card
            for card in self.unseen
            if any(
                not self.is_out_of(seat, self.suit(card)) and (seat == dealer or card != turned or not is_dealers)
                for seat in seats
            )
        ]

    def may_have(self, seats: Sequence[int], suit: str) -> bool:
        return bool(self.in_suit(suit, self.could_be_with(seats)))

    @property
    def may_trump_the_suit(self) -> bool:
        """Whether parting with this card leaves a trump, and a suit to use it on that someone could still lead."""
        is_short = self.is_last_of_suit and bool(self.kept_trumps) and len(self.kept) > 1
        return is_short and self.may_have([*self.rivals, *self.partners], self.suit(self.card))

    # The trick

    @cached_property
    def rivals_to_play(self) -> list[int]:
        return [seat for seat in self.yet_to_play if seat in self.rivals]

    def threats(self, card: str, seats: Sequence[int]) -> list[str]:
        """What these seats may hold that would beat the card in this trick."""
        led, power = self.led if self.state.trick else self.suit(card), self.ranking.power
        to_beat = power(card, self.trump, led)
        return [each for each in self.could_be_with(seats) if power(each, self.trump, led) > to_beat]

    def is_safe(self, card: str) -> bool:
        """Whether no opponent who is still to play to this trick could beat the card."""
        return not self.threats(card, self.rivals_to_play)

    @cached_property
    def winning_cards(self) -> list[str]:
        """Those that may be played and beat the trick so far, cheapest first."""
        return [card for card in self.playable if self.takes_lead(card)]

    @property
    def partner_is_winning(self) -> bool:
        return self.winning[0] in self.partners

    @property
    def faces_lone_march(self) -> bool:
        return (
            self.state.alone and not self.making and self.state.tricks[self.state.maker or 0] == len(self.state.taken)
        )

    @property
    def stoppers(self) -> list[str]:
        """The winners kept in suits that a marching loner could still lead."""
        if not self.faces_lone_march:
            return []
        return [card for card in self.kept_winners if self.may_have([self.state.maker or 0], self.suit(card))]

    @property
    def wants_penalty(self) -> bool:
        """Whether the seat can still fall short, where the goal lies both ways, and would be nearer a goal for it."""
        return self.climbs(self.seat) and (self.state.trump is None or self.tricks_needed > 0)

    # Words

    def the(self, card: str, trump: str | None = None) -> str:
        """Such as "the left bower" or "the nine of clubs"."""
        title = self.ranking.top_trumps(trump or self.state.trump).get(card, "")
        return f"the {title.lower() if title.endswith('bower') else self.game.card_name(card)}"

    def noun(self, card: str) -> str:
        """Such as "trump" or "club"."""
        return "trump" if self.is_trump(card) else SUIT_NAMES[self.suit(card)].removesuffix("s")

    @property
    def higher_word(self) -> str:
        return "lower" if self.trump == LOW else "higher"

    def still_out(self, cards: Sequence[str]) -> str:
        """Of some cards that beat another: "the right bower is still out", or "two higher clubs are still out"."""
        if len(cards) == 1:
            return f"{self.the(cards[0])} is still out"
        return f"{number(len(cards))} {self.higher_word} {self.noun(cards[0])}s are still out"


def number(amount: int) -> str:
    """In words, as far as a hand can count."""
    return spelled(amount) if amount <= 12 else str(amount)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]
