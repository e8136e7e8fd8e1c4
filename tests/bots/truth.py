"""The real cards, for holding a reason against. Nothing here uses the bots' code: it asks the engine, or counts."""

import re
from collections import Counter

from msgspec.structs import replace

from engine.actions import parse_action
from engine.contract import contract_of
from engine.games import GAMES
from engine.play import decide, legal
from engine.state import apply

NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905
SUITS = {"clubs": "C", "diamonds": "D", "hearts": "H", "spades": "S", "no-trump": "N", "low no-trump": "L"}
OTHER_OF_COLOR = dict(zip("CDHS", "SHDC", strict=True))


def amount(word):
    return 1 if word in ("a", "an") else int(word) if word.isdigit() else NUMBERS.index(word)


class Truth:
    """One action in a state with every card known."""

    def __init__(self, state, action):
        self.state, self.action, self.game, self.me = state, parse_action(action), GAMES[state.game], state.turn
        self.options, self.hand, self.seats = state.options, list(state.hands[self.me]), range(len(state.scores))
        self.trump = state.trump or self.action.suit
        if self.trump is None and state.phase in ("order", "swap"):
            self.trump = self.game.turned_suit(state)
        self.pack, self.size = self.game.pack(self.options), self.game.hand_size(self.options)
        self.choices = [parse_action(text) for text in legal(state)]
        self.cards = [each.card for each in self.choices if len(each.cards) == 1]
        self.card = self.action.cards[0] if self.action.cards else None
        self.kept = list((Counter(self.hand) - Counter(self.action.cards)).elements())
        holder = next((seat for seat in self.seats if state.called in state.hands[seat]), state.partner)
        self.contract = replace(contract_of(state), partner=holder)
        self.side = self.game.side(self.options, self.contract, self.me)
        self.partners = [seat for seat in self.side if seat != self.me and seat not in state.out]
        self.others = [seat for seat in self.seats if seat != self.me and seat not in state.out]
        self.rivals = [seat for seat in self.others if seat not in self.side]
        self.later = [seat for seat in self.others if seat not in dict(state.trick)]
        self.lead = state.trick[0][1] if state.trick else self.card

    def after(self, action=None):
        return apply(self.state, decide(self.state, action or self.action.text))

    # Words

    def named(self, name):
        bowers = {"right bower": f"J{self.trump}", "left bower": f"J{OTHER_OF_COLOR.get(self.trump)}"}
        return bowers.get(name) or next(card for card in self.pack if self.game.card_name(card) == name)

    def suit_named(self, word):
        return self.trump if word.startswith("trump") else SUITS[word.removesuffix("s") + "s"]

    # Cards

    def suit(self, card):
        return self.game.ranking.suit_of(card, self.trump)

    def of(self, suit, cards):
        return [card for card in cards if self.suit(card) == suit]

    def trumps(self, cards):
        return self.of(self.trump, cards)

    def tops(self, card, other):
        """Whether the card wins when it is played to a lead of the other."""
        return self.game.ranking.trick_winner(((0, other), (1, card)), self.trump) == 1

    def held_by(self, *seats):
        """Solitaire's deck holds all that is left."""
        hands = [self.state.hands[seat] if seat < self.options.seats else self.state.hidden for seat in seats]
        return [card for hand in hands for card in hand]

    def higher(self, card, cards):
        return [each for each in self.of(self.suit(card), cards) if self.tops(each, card)]

    def is_top(self, card):
        return not self.higher(card, self.held_by(*self.others))

    @property
    def out(self):
        """The cards that this seat has never been shown, and a turned card that the dealer took."""
        state = self.state
        elsewhere = [card for seat in self.seats if seat != self.me for card in state.hands[seat]]
        elsewhere += [*state.hidden, *(card for seat, card in state.discards if seat != self.me)]
        return list((Counter(elsewhere) - Counter(card for _, card in state.shown)).elements())

    def could_be_with(self, *seats):
        """Of the cards still out, those that one of these seats might hold, for all that this one has seen."""
        state = self.state
        tricks = [plays for plays in (*(trick.plays for trick in state.taken), state.trick) if plays]
        failed = {
            (seat, self.suit(t[0][1])) for t in tricks for seat, card in t if self.suit(card) != self.suit(t[0][1])
        }
        dealers = state.upcard if self.pack.count(state.upcard) == 1 and state.dealer not in state.out else None
        return [
            card
            for card in self.out
            for seat in seats
            if (seat >= self.options.seats or (seat, self.suit(card)) not in failed)
            and (card != dealers or seat == state.dealer)
        ]

    def might_beat(self, seats, *plays):
        return any(self.winner(*plays, (9, card)) == 9 for card in self.could_be_with(*set(seats) & set(self.later)))

    def is_still_out(self, words):
        """Of "the ace of clubs is still out", or "two higher clubs are still out"."""
        above = self.higher(self.card, self.out)
        if one := re.fullmatch("[Tt]he (.+) is still out", words):
            return above == [self.named(one[1])]
        many = re.fullmatch(r"(\w+) (higher|lower) (\w+) are still out", words.lower())
        return len(above) == amount(many[1]) and self.is_about(many[3]) and self.is_better(many[2])

    def is_about(self, noun):
        return self.suit(self.card) == self.suit_named(noun)

    def is_better(self, word):
        return word == ("lower" if self.trump == "L" else "higher")

    def is_cheapest(self, cards):
        strength = self.game.ranking.strength
        return self.card in cards and strength(self.card, self.trump) == min(strength(c, self.trump) for c in cards)

    def equals(self, other):
        """Whether no card of another hand lies between the two."""
        theirs = self.held_by(*self.others)
        return other in self.kept and self.higher(other, theirs) == self.higher(self.card, theirs)

    def keeps_a_winner(self, name):
        card = self.named(name)
        return card in self.kept and self.is_top(card) and not self.trumps([card])

    def keeps_a_stopper(self, name):
        can_be_led = self.of(self.suit(self.named(name)), self.could_be_with(self.state.maker))
        return self.faces_a_loner and self.keeps_a_winner(name) and can_be_led

    @property
    def may_trump_later(self):
        return self.trumps(self.kept) and self.of(self.suit(self.card), self.could_be_with(*self.others))

    def is_guarded(self, name):
        card = self.named(name)
        return card in self.kept and len(self.of(self.suit(card), self.kept)) > len(self.higher(card, self.out)) > 0

    # The trick

    def winner(self, *plays):
        return self.game.ranking.trick_winner((*self.state.trick, *plays), self.trump)

    def is_best(self, name):
        return dict(self.state.trick)[self.winner()] == self.named(name)

    def takes(self, card=None):
        return self.winner((self.me, card or self.card)) == self.me

    @property
    def takers(self):
        return [card for card in self.cards if self.takes(card)]

    def beaters(self, *plays):
        """What opponents still to play hold that would take the trick, whether or not they could play it."""
        later = [(seat, card) for seat in self.later if seat in self.rivals for card in self.held_by(seat)]
        return [card for seat, card in later if self.winner(*plays, (seat, card)) == seat]

    def is_sure(self, card=None):
        return self.takes(card) and not self.beaters((self.me, card or self.card))

    @property
    def partner_leads(self):
        return self.winner() in self.partners

    def ruffs(self, suit):
        led = self.suit(self.lead)
        return led == SUITS[suit] and not self.of(led, self.hand) and self.trumps([self.card]) and self.takes()

    # The score

    def points(self, contract, seat, taken):
        """By seat, if this one takes so many tricks and the next the rest."""
        tricks = {seat: taken, (seat + 1) % len(self.seats): self.size - taken}
        return self.game.points(self.options, contract, [tricks.get(each, 0) for each in self.seats])

    def wins_game(self, seat, points):
        return self.options.hands is None and self.state.scores[seat] + points[seat] >= self.options.target

    def call_by(self, seat, alone=False):
        return replace(self.contract, maker=seat, alone=alone)

    @property
    def taken(self):
        return sum(self.state.tricks[seat] for seat in self.side)

    @property
    def needs(self):
        return self.game.quota(self.options, self.contract, self.me) - self.taken

    @property
    def is_climbing(self):
        score = self.state.scores[self.me]
        return self.state.game == "deer-park" and 50 - (score + 5) <= score - 3 and self.needs > 0

    @property
    def faces_a_loner(self):
        return (
            self.state.alone
            and self.state.maker in self.rivals
            and self.state.tricks[self.state.maker] == sum(self.state.tricks)
        )

    @property
    def bidder(self):
        return next((seat for seat, text in reversed(self.state.history) if text.startswith("bid")), None)


def stirred(state, random):
    """Another way that the cards could lie, for all that the seat to move has seen."""
    game, me = GAMES[state.game], state.turn
    piles = [list(hand) for hand in state.hands] + [list(state.hidden), [card for _, card in state.discards]]
    known = {state.upcard, *(card for _, card in state.shown)}
    known |= {card for seat in range(state.options.seats) for card in game.ruled_out(state, seat)} - {state.called}
    places = [
        (pile, at)
        for pile, cards in enumerate(piles)
        for at, card in enumerate(cards)
        if pile != me and card not in known and not (cards is piles[-1] and state.discards[at][0] == me)
    ]
    tricks = [plays for plays in (*(trick.plays for trick in state.taken), state.trick) if plays]

    def fits(seat):
        """Whether each card that the seat has played was legal, had it also held these."""
        if seat >= state.options.seats:
            return True
        plays = [(card, trick[0][1]) for trick in tricks for each, card in trick[1:] if each == seat]
        followed = all(card in game.playable([card, *piles[seat]], lead, state.trump) for card, lead in plays)
        return followed and not set(piles[seat]) & set(game.ruled_out(state, seat))

    for _ in range(len(places) * (len(places) > 1)):
        (one, here), (other, there) = random.sample(places, 2)
        piles[one][here], piles[other][there] = piles[other][there], piles[one][here]
        if not (fits(one) and fits(other)):
            piles[one][here], piles[other][there] = piles[other][there], piles[one][here]
    *hands, hidden, discards = map(tuple, piles)
    discarded = tuple((seat, card) for (seat, _), card in zip(state.discards, discards, strict=True))
    return replace(state, hands=tuple(hands), hidden=hidden, discards=discarded)
