"""A sentence for each action, for going back over a finished hand. It names cards that were secret in play."""

from engine.actions import parse_action
from engine.cards import UNKNOWN
from engine.events import Acted
from engine.games import GAMES
from engine.phases.bidding import NAME_BLIND, ORDER
from engine.state import State
from engine.words import SUIT_NAMES, bid_name, listed, the, who

_PLAIN = {
    "pass": "passes",
    "keep": "keeps their cards",
    "redeal": "has the cards thrown in and dealt again",
    "alone": "goes alone",
    "together": "does not go alone",
    "defend alone": "defends alone",
    "stay": "stays in",
    "drop": "drops out",
}


def narrate(state: State, acted: Acted) -> str:
    """`state` is the one just before the action."""
    action, game = parse_action(acted.action), GAMES[state.game]

    def named(card: str) -> str:
        return the(card) if card == UNKNOWN else f"the {game.card_name(card)}"

    if action.text in _PLAIN:
        deed = _PLAIN[action.text]
    elif action.cards:
        deed = f"{action.verb}s {listed(map(named, action.cards))}"
    elif not action.suit:
        deed = f"{action.verb}s {bid_name(action.bid or '')}".strip()
    elif state.phase == ORDER.name:
        deed = f"{'picks' if acted.seat == state.dealer else 'orders'} up {named(state.turned_card)}"
    elif state.phase == NAME_BLIND.name:
        deed = f"names {SUIT_NAMES[action.suit]} for {named(state.turned_card)}"
    else:
        deed = f"calls {SUIT_NAMES[action.suit]}"
    return f"{who(acted.seat)} {deed}{' and goes alone' if action.suit and action.alone else ''}"
