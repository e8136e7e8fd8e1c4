"""A game that is offered nowhere, as unlike Euchre as the engine allows. It shows that one module is enough.

Eight cards each from a doubled pack, none turned, tens above kings, and you must trump. Each seat bids for tricks once;
a stuck dealer may deal again, once a game. Whoever shoots the moon discards two cards and is given two.
"""

from engine.actions import parse_action
from engine.cards import CARD_PATTERN, LOW, NO_TRUMP, SUITS, Ranking, pack_from
from engine.events import Discarded, Gave, ThrownIn, TrumpMade
from engine.families.game import Game
from engine.options import Options
from engine.phases.bidding import PASS, calls
from engine.phases.discard import Discard, card_choices
from engine.phases.tricks import PLAY, open_play
from engine.rulebook import RulesPage
from engine.rules.phase import Phase, choice
from engine.words import count, who

RANKS, TRICKS, EXCHANGED = "JKTA", 8, 2


def best_bid(state):
    bids = [(seat, parse_action(text).bid) for seat, text in state.history if text.startswith("bid")]
    return bids[-1] if bids else (None, 3)


class Bid(Phase):
    name, doing, grammar = "bid", "is bidding", "pass|redeal|bid ([4-8]|moon)"

    def choices(self, game, state, seat):
        bidder, standing = best_bid(state)
        bids = [choice(f"bid {bid}", f"Bid {bid}", "call") for bid in (*range(standing + 1, TRICKS + 1), "moon")]
        if bidder is not None or seat != state.dealer:
            return [PASS, *bids]
        return bids if seat in state.redeals else [*bids, choice("redeal", "Deal again", "pass")]

    def resolve(self, game, move, seat, action):
        if action.verb == "redeal":
            move.add(ThrownIn(seat))
        elif action.bid == "moon" or seat == move.state.dealer:
            move.ask(best_bid(move.state)[0], "name")
        else:
            move.ask(move.state.left_of(seat), self.name)

    def prompt(self, game, state, seat):
        return "How many tricks?"


class Name(Phase):
    name, doing, grammar = "name", "is naming trump", f"trump [{SUITS}{NO_TRUMP}{LOW}]"

    def choices(self, game, state, seat):
        return calls(SUITS + NO_TRUMP + LOW)

    def resolve(self, game, move, seat, action):
        move.add(TrumpMade(action.suit, seat, bid=best_bid(move.state)[1]))
        if move.state.bid == "moon":
            move.ask(seat, "discard")
        else:
            open_play(game, move)

    def prompt(self, game, state, seat):
        return "Name trump"


class MakeRoom(Discard):
    def resolve(self, game, move, seat, action):
        move.add(Discarded(seat, action.card))
        move.ask(*((seat, self.name) if len(move.state.discards) < EXCHANGED else ((seat + 2) % 4, "give")))


class Give(Phase):
    name, doing, grammar = "give", "is giving a card", f"give {CARD_PATTERN}"

    def choices(self, game, state, seat):
        return card_choices(game, "give", game.ranking.sort_hand(state.hands[seat], state.trump))

    def resolve(self, game, move, seat, action):
        maker = move.state.maker
        move.add(Gave(seat, maker, action.card))
        if len(move.state.hands[maker]) == TRICKS:
            game.go_alone(move, maker)
            open_play(game, move)

    def prompt(self, game, state, seat):
        return f"Give {who(state.maker)} a card"


class Eights(Game):
    key, name, blurb = "eights", "Eights", "Eight cards each, and two of every card."
    rules = RulesPage(name, "", ())
    seats = (4,)
    defaults = Options(target=30)
    phases = (Bid(), Name(), MakeRoom(), Give(), PLAY)
    ranking = Ranking(RANKS)
    turns_a_card = False

    def pack(self, options):
        return pack_from(RANKS, copies=2)

    def hand_size(self, options):
        return TRICKS

    def playable(self, hand, lead, trump):
        if lead is None:
            return hand
        return self.ranking.following(hand, lead, trump) or self.ranking.trumps_in(hand, trump) or hand

    def sides(self, options):
        return (0, 2), (1, 3)

    def after_deal(self, move):
        move.ask(move.state.left_of(move.state.dealer), "bid")

    def first_leader(self, options, contract):
        return contract.maker

    def quota(self, options, contract, seat):
        if seat not in self.side(options, contract, contract.maker):
            return 0
        return TRICKS if contract.bid == "moon" else contract.bid

    def points(self, options, contract, tricks):
        return tuple(
            self.side_tricks(options, contract, tricks, seat)
            if self.made(options, contract, tricks, seat)
            else -self.quota(options, contract, seat)
            for seat in range(4)
        )

    def explain(self, state, points):
        outcome = "made it" if points[state.maker] > 0 else "was set"
        return f"{who(state.maker)} {outcome}", f"That is worth {count(abs(points[state.maker]), 'point')}."
