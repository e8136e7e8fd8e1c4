"""The dealer takes the turned card and puts one away."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from engine.cards import CARD_PATTERN, sort_hand
from engine.events import Discarded, PickedUp, UpcardLeft
from engine.move import Move
from engine.phases.phase import Phase, choice
from engine.state import State
from engine.view import Choice
from engine.words import card_name

if TYPE_CHECKING:
    from engine.game import Game


@cache
def card_choice(verb: str, card: str) -> Choice:
    return choice(f"{verb} {card}", f"{verb.capitalize()} the {card_name(card)}", "card")


def not_held(card: str) -> str:
    return f"The {card_name(card)} is not in your hand."


def pick_up(move: Move) -> None:
    dealer = move.state.dealer
    if dealer in move.state.out:
        move.add(UpcardLeft("gone"))
        move.game.after_bidding(move)
    else:
        move.add(PickedUp(dealer))
        move.ask(dealer, DISCARD)


class Discard(Phase):
    name = "discard"
    grammar = f"discard {CARD_PATTERN}"
    doing = "is discarding"

    def choices(self, game: "Game", state: State, seat: int) -> Sequence[Choice]:
        return [card_choice("discard", card) for card in sort_hand(state.hands[seat], state.trump)]

    def resolve(self, move: Move, seat: int, action: str) -> None:
        move.add(Discarded(seat, action[-2:]))
        move.game.after_bidding(move)

    def prompt(self, game: "Game", state: State, seat: int) -> str:
        return "Discard a card"

    def refusal(self, game: "Game", state: State, seat: int, action: str) -> str | None:
        return not_held(action[-2:]) if action.startswith("discard") else "Discard a card first."


DISCARD = Discard()
