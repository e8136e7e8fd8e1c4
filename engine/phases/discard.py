"""The dealer takes the turned card and puts one away."""

from collections.abc import Iterable, Sequence
from functools import cache

from engine.actions import Action
from engine.cards import CARD_PATTERN
from engine.events import Discarded, PickedUp, UpcardLeft
from engine.rules.hooks import Rules
from engine.rules.move import Move
from engine.rules.phase import Phase, choice
from engine.state import State
from engine.view import Choice


def card_choices(game: Rules, verb: str, cards: Iterable[str]) -> list[Choice]:
    """One for each card, even if it is held twice."""
    return [_card_choice(verb, card, game.card_name(card)) for card in dict.fromkeys(cards)]


@cache
def _card_choice(verb: str, card: str, name: str) -> Choice:
    return choice(f"{verb} {card}", f"{verb.capitalize()} the {name}", "card")


def not_held(game: Rules, card: str) -> str:
    return f"The {game.card_name(card)} is not in your hand."


def pick_up(game: Rules, move: Move) -> None:
    dealer = move.state.dealer
    if dealer in move.state.out:
        move.add(UpcardLeft("gone"))
        game.after_bidding(move)
    else:
        move.add(PickedUp(dealer))
        move.ask(dealer, DISCARD.name)


class Discard(Phase):
    name = "discard"
    grammar = f"discard {CARD_PATTERN}"
    doing = "is discarding"

    def choices(self, game: Rules, state: State, seat: int) -> Sequence[Choice]:
        return card_choices(game, "discard", game.ranking.sort_hand(state.hands[seat], state.trump))

    def resolve(self, game: Rules, move: Move, seat: int, action: Action) -> None:
        move.add(Discarded(seat, action.card))
        game.after_bidding(move)

    def prompt(self, game: Rules, state: State, seat: int) -> str:
        return "Discard a card"

    def refusal(self, game: Rules, state: State, seat: int, action: Action) -> str | None:
        return not_held(game, action.card) if action.verb == "discard" else "Discard a card first."


DISCARD = Discard()
