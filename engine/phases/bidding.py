"""The two rounds of bidding for trump."""

from collections.abc import Iterable, Sequence

from engine.actions import Action
from engine.cards import NO_TRUMP, SUITS
from engine.events import ThrownIn, TrumpMade, UpcardLeft
from engine.phases.discard import pick_up
from engine.rules.hooks import Rules
from engine.rules.move import Move
from engine.rules.phase import Phase, choice
from engine.state import State
from engine.view import Choice
from engine.words import SUIT_NAMES, one_of, who

BID = f"pass|trump [{SUITS}{NO_TRUMP}]( alone)?"
PASS = choice("pass", "Pass", "pass")
REDEAL = choice("redeal", "Deal again", "pass")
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
        if game.bars_from_bidding(state, seat) or not game.may_call(state, seat, suit):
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
        suit = game.turned_suit(state)
        if not game.may_call(state, seat, suit):
            return _needs_one(suit)
        if seat == state.dealer:
            made = f", making {SUIT_NAMES[suit]} trump" if state.stands_for else ""
            return f"Pick up the {game.card_name(state.turned_card)}{made}?"
        if game.must_order_alone(state, seat):
            return f"Make {SUIT_NAMES[suit]} trump? The dealer's partner must go alone"
        return f"Make {SUIT_NAMES[suit]} trump?"

    def refusal(self, game: Rules, state: State, seat: int, action: Action) -> str | None:
        suit = game.turned_suit(state)
        return f"{_needs_one(suit)}." if action.suit == suit and not game.may_call(state, seat, suit) else None


class Name(Phase):
    """Round two: pass, or name a suit."""

    name = "name"
    grammar = f"{BID}|redeal"
    doing = "is bidding"

    def choices(self, game: Rules, state: State, seat: int) -> Sequence[Choice]:
        stuck = _is_stuck(state, seat)
        if not stuck and game.bars_from_bidding(state, seat):
            return [PASS]
        suits = _open_to(game, state, seat)
        ways_out = [PASS] if not stuck else [REDEAL] if game.redeals_left(state, seat) else []
        return ways_out + calls(suits) + (calls(suits, alone=True) if game.bids_alone else [])

    def resolve(self, game: Rules, move: Move, seat: int, action: Action) -> None:
        if action.verb == "redeal":
            move.add(ThrownIn(seat))
        elif action.verb != "pass":
            forced = _is_stuck(move.state, seat) and not game.redeals_left(move.state, seat)
            make_trump(game, move, seat, action, forced)
            move.add(UpcardLeft("gone"))
            game.after_bidding(move)
        elif seat == move.state.dealer:
            move.add(UpcardLeft("gone"))
            game.after_all_pass(move)
        else:
            move.ask(move.state.left_of(seat), NAME.name)

    def prompt(self, game: Rules, state: State, seat: int) -> str:
        if _is_stuck(state, seat):
            left = game.redeals_left(state, seat)
            return f"Name trump, or deal again ({left} left)" if left else "The dealer must name trump"
        if not _open_to(game, state, seat):
            return "You hold no card of a suit that can be called"
        return game.bars_from_bidding(state, seat) or "Name trump, or pass"

    def refusal(self, game: Rules, state: State, seat: int, action: Action) -> str | None:
        if action.verb == "pass":
            return "The dealer may not pass: name trump."
        turned = game.turned_suit(state)
        if action.suit == turned and turned not in game.second_round_suits(state):
            return f"{SUIT_NAMES[turned].capitalize()} were turned down: name another suit."
        if action.suit and action.suit in SUITS and action.suit not in _open_to(game, state, seat):
            return f"{_needs_one(action.suit)}."
        return None


class NameBlind(Phase):
    """A joker was turned up, and the dealer names trump for it."""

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


def _open_to(game: Rules, state: State, seat: int) -> list[str]:
    """The calls of round two. A stuck dealer whose cards allow no suit may name any."""
    every = list(game.second_round_suits(state))
    allowed = [suit for suit in every if suit == NO_TRUMP or game.may_call(state, seat, suit)]
    return every if _is_stuck(state, seat) and set(allowed).isdisjoint(SUITS) else allowed


def _needs_one(suit: str) -> str:
    return f"It takes {one_of(suit)} in your hand to make {SUIT_NAMES[suit]} trump"


def _is_stuck(state: State, seat: int) -> bool:
    return seat == state.dealer and state.options.stick_the_dealer


ORDER = Order()
NAME = Name()
NAME_BLIND = NameBlind()
