"""The turns that only house rules bring."""

from collections.abc import Sequence
from itertools import combinations

from engine.actions import Action
from engine.cards import CARD_PATTERN
from engine.events import SatOut, Swapped, ThrownIn
from engine.phases.bidding import open_bidding
from engine.phases.exchange import open_exchange
from engine.phases.tricks import open_play
from engine.rules.hooks import Rules
from engine.rules.move import Move
from engine.rules.phase import Phase, choice
from engine.state import State
from engine.view import Choice
from engine.words import card_name, listed, who


def partner_of(seat: int) -> int:
    return (seat + 2) % 4


def has_ace_no_face(hand: Sequence[str]) -> bool:
    """A joker's code begins like a jack's, and it counts as a face."""
    return [card[0] for card in hand if card[0] in "JQKA"] == ["A"]


class Swap(Phase):
    """Farmer's hand and ace, no face. Seats that can do neither are asked too, or a pause would show who can."""

    name = "swap"
    grammar = f"keep|redeal|swap( {CARD_PATTERN}){{3}}"
    doing = "is looking over their cards"

    def choices(self, game: Rules, state: State, seat: int) -> Sequence[Choice]:
        return [choice("keep", "Keep these cards", "pass"), *self._swaps(state, seat), *self._redeals(state, seat)]

    def _swaps(self, state: State, seat: int) -> list[Choice]:
        low = sorted(card for card in state.hands[seat] if card[0] in "9T" and state.options.farmers_hand)
        return [
            choice(f"swap {' '.join(cards)}", f"Swap the {listed(map(card_name, cards))}", "call")
            for cards in combinations(low, 3)
        ]

    def _redeals(self, state: State, seat: int) -> list[Choice]:
        may = state.options.ace_no_face and has_ace_no_face(state.hands[seat])
        return [choice("redeal", "Ask for a new deal", "call")] if may else []

    def resolve(self, game: Rules, move: Move, seat: int, action: Action) -> None:
        cards = action.cards
        if action.verb == "redeal":
            move.add(ThrownIn(seat, game.ranking.sort_hand(move.state.hands[seat], None)))
            return
        if cards:
            move.add(Swapped(seat, cards, move.state.hidden[: len(cards)]))
        if cards or seat == move.state.dealer:
            open_bidding(move)
        else:
            move.ask(move.state.left_of(seat), self.name)

    def prompt(self, game: Rules, state: State, seat: int) -> str:
        swaps, options = self._swaps(state, seat), state.options
        if self._redeals(state, seat):
            return f"Ace, no face: show it for a new deal{', or swap three nines or tens' if swaps else ''}?"
        if swaps:
            return "Farmer's hand: swap three cards that are nines or tens with the kitty?"
        if options.farmers_hand and options.ace_no_face:
            return "You have neither a farmer's hand nor an ace with no face"
        if options.ace_no_face:
            return "No new deal: it takes one ace and no face card"
        return "No farmer's hand: it takes three cards that are nines or tens"

    def why_not(self, game: Rules, state: State, seat: int, card: str) -> str:
        if state.options.farmers_hand and card[0] not in "9T":
            return "Only nines and tens can be swapped."
        return super().why_not(game, state, seat, card)


class Alone(Phase):
    """The dealer who named trump unseen may now go alone."""

    name = "alone"
    grammar = "alone|together"
    doing = "is deciding whether to go alone"

    def choices(self, game: Rules, state: State, seat: int) -> Sequence[Choice]:
        return [choice("together", f"Play with {who(partner_of(seat))}", "pass"), choice("alone", "Go alone", "alone")]

    def resolve(self, game: Rules, move: Move, seat: int, action: Action) -> None:
        if action.verb == "alone":
            game.go_alone(move, seat)
        open_exchange(game, move)

    def prompt(self, game: Rules, state: State, seat: int) -> str:
        return "Go alone?"


class Defend(Phase):
    name = "defend"
    grammar = "defend alone|together"
    doing = "is deciding whether to defend alone"

    def choices(self, game: Rules, state: State, seat: int) -> Sequence[Choice]:
        together = choice("together", f"Defend with {who(partner_of(seat))}", "pass")
        return [together, choice("defend alone", "Defend alone", "alone")]

    def resolve(self, game: Rules, move: Move, seat: int, action: Action) -> None:
        if action.alone:
            move.add(SatOut(partner_of(seat)))
            open_play(game, move)
        elif move.state.left_of(seat) == move.state.maker:
            open_play(game, move)
        else:
            move.ask(partner_of(seat), self.name)

    def prompt(self, game: Rules, state: State, seat: int) -> str:
        return "Defend alone? A euchre would score 4"


def open_defense(game: Rules, move: Move) -> None:
    state = move.state
    if state.alone and state.options.defend_alone and state.maker is not None:
        move.ask(state.left_of(state.maker), DEFEND.name)
    else:
        open_play(game, move)


SWAP = Swap()
ALONE = Alone()
DEFEND = Defend()
