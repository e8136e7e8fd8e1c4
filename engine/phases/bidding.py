"""The two rounds of bidding for trump."""

from collections.abc import Iterable, Sequence

from engine.actions import Action
from engine.cards import NO_TRUMP, SUITS
from engine.events import TrumpMade, UpcardLeft
from engine.phases.discard import pick_up
from engine.rules.hooks import Rules
from engine.rules.move import Move
from engine.rules.phase import Phase, choice
from engine.state import State
from engine.view import Choice
from engine.words import SUIT_NAMES, card_name, who

BID = f"pass|trump [{SUITS}{NO_TRUMP}]( alone)?"
PASS = choice("pass", "Pass", "pass")
_TURN_DOWN = choice("pass", "Turn it down", "pass")
_CALLS = {suit: choice(f"trump {suit}", name.capitalize(), "call") for suit, name in SUIT_NAMES.items()}
_LONE_CALLS = {
    suit: choice(f"trump {suit} alone", f"{name.capitalize()}, alone", "alone") for suit, name in SUIT_NAMES.items()
}


def calls(suits: Iterable[str], alone: bool = False) -> list[Choice]:
    return [(_LONE_CALLS if alone else _CALLS)[suit] for suit in suits]


def make_trump(game: Rules, move: Move, seat: int, action: Action, forced: bool = False) -> None:
    assert action.suit is not None
    move.add(TrumpMade(action.suit, seat, forced))
    if action.alone:
        game.go_alone(move, seat)


def open_bidding(move: Move) -> None:
    move.ask(move.state.left_of(move.state.dealer), ORDER.name)


class Order(Phase):
    """Round one: pass, or make the turned card's suit trump."""

    name = "order"
    grammar = BID
    doing = "is bidding"

    def choices(self, game: Rules, state: State, seat: int) -> Sequence[Choice]:
        suit, deals = game.turned_suit(state), seat == state.dealer
        choices = [_TURN_DOWN if deals else PASS]
        if game.bars_from_bidding(state, seat):
            return choices
        if not game.must_order_alone(state, seat):
            label = "Pick it up" if deals else f"Tell {who(state.dealer)} to pick it up"
            choices.append(choice(f"trump {suit}", label, "call"))
        if game.bids_alone:
            label = "Pick it up and go alone" if deals else f"Go alone in {SUIT_NAMES[suit]}"
            choices.append(choice(f"trump {suit} alone", label, "alone"))
        return choices

    def resolve(self, game: Rules, move: Move, seat: int, action: Action) -> None:
        if action.verb != "pass":
            make_trump(game, move, seat, action)
            pick_up(game, move)
        elif seat == move.state.dealer:
            move.add(UpcardLeft("down"))
            move.ask(move.state.left_of(seat), NAME.name)
        else:
            move.ask(move.state.left_of(seat), ORDER.name)

    def prompt(self, game: Rules, state: State, seat: int) -> str:
        if barred := game.bars_from_bidding(state, seat):
            return barred
        if seat == state.dealer:
            return f"Pick up the {card_name(state.turned_card)}?"
        if game.must_order_alone(state, seat):
            return f"Make {SUIT_NAMES[game.turned_suit(state)]} trump? The dealer's partner must go alone"
        return f"Make {SUIT_NAMES[game.turned_suit(state)]} trump?"


class Name(Phase):
    """Round two: pass, or name a suit."""

    name = "name"
    grammar = BID
    doing = "is bidding"

    def choices(self, game: Rules, state: State, seat: int) -> Sequence[Choice]:
        stuck = _is_stuck(state, seat)
        if not stuck and game.bars_from_bidding(state, seat):
            return [PASS]
        suits = game.second_round_suits(state)
        return ([] if stuck else [PASS]) + calls(suits) + (calls(suits, alone=True) if game.bids_alone else [])

    def resolve(self, game: Rules, move: Move, seat: int, action: Action) -> None:
        if action.verb != "pass":
            make_trump(game, move, seat, action, forced=_is_stuck(move.state, seat))
            move.add(UpcardLeft("gone"))
            game.after_bidding(move)
        elif seat == move.state.dealer:
            move.add(UpcardLeft("gone"))
            game.after_all_pass(move)
        else:
            move.ask(move.state.left_of(seat), NAME.name)

    def prompt(self, game: Rules, state: State, seat: int) -> str:
        if _is_stuck(state, seat):
            return "The dealer must name trump"
        return game.bars_from_bidding(state, seat) or "Name trump, or pass"

    def refusal(self, game: Rules, state: State, seat: int, action: Action) -> str | None:
        if action.verb == "pass":
            return "The dealer may not pass: name trump."
        turned = game.turned_suit(state)
        if action.suit == turned and turned not in game.second_round_suits(state):
            return f"{SUIT_NAMES[turned].capitalize()} were turned down: name another suit."
        return None


def _is_stuck(state: State, seat: int) -> bool:
    return seat == state.dealer and state.options.stick_the_dealer


ORDER = Order()
NAME = Name()
