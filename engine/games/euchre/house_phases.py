"""The turns that only house rules bring."""

from collections.abc import Sequence
from itertools import combinations

from engine.actions import Action
from engine.cards import CARD_PATTERN, SUITS
from engine.events import SatOut, Swapped
from engine.phases.bidding import calls, make_trump, open_bidding
from engine.phases.discard import pick_up
from engine.phases.tricks import open_play
from engine.rules.hooks import Rules
from engine.rules.move import Move
from engine.rules.phase import Phase, choice
from engine.state import State
from engine.view import Choice
from engine.words import card_name, listed, who


def partner_of(seat: int) -> int:
    return (seat + 2) % 4


class Swap(Phase):
    """Farmer's hand. Seats that cannot swap are asked too, or a pause would show who can."""

    name = "swap"
    grammar = f"keep|swap( {CARD_PATTERN}){{3}}"
    doing = "is deciding whether to swap"

    def choices(self, game: Rules, state: State, seat: int) -> Sequence[Choice]:
        low = sorted(card for card in state.hands[seat] if card[0] in "9T")
        swaps = [
            choice(f"swap {' '.join(cards)}", f"Swap the {listed(map(card_name, cards))}", "call")
            for cards in combinations(low, 3)
        ]
        return [choice("keep", "Keep these cards", "pass"), *swaps]

    def resolve(self, game: Rules, move: Move, seat: int, action: Action) -> None:
        cards = action.cards
        if cards:
            move.add(Swapped(seat, cards, move.state.hidden[: len(cards)]))
        if cards or seat == move.state.dealer:
            open_bidding(move)
        else:
            move.ask(move.state.left_of(seat), self.name)

    def prompt(self, game: Rules, state: State, seat: int) -> str:
        if len(self.choices(game, state, seat)) == 1:
            return "No farmer's hand: it takes three cards that are nines or tens"
        return "Farmer's hand: swap three cards that are nines or tens with the kitty?"

    def why_not(self, game: Rules, state: State, seat: int, card: str) -> str:
        return super().why_not(game, state, seat, card) if card[0] in "9T" else "Only nines and tens can be swapped."


class NameBlind(Phase):
    """The joker was turned up."""

    name = "name_blind"
    grammar = f"trump [{SUITS}]"
    doing = "turned up the joker and is naming trump"
    blind = True

    def choices(self, game: Rules, state: State, seat: int) -> Sequence[Choice]:
        return calls(SUITS)

    def resolve(self, game: Rules, move: Move, seat: int, action: Action) -> None:
        make_trump(game, move, seat, action, forced=True)
        pick_up(game, move)

    def prompt(self, game: Rules, state: State, seat: int) -> str:
        return "The joker is up: name trump before seeing the cards"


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
        open_defense(game, move)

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
NAME_BLIND = NameBlind()
ALONE = Alone()
DEFEND = Defend()
