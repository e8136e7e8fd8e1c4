"""A sentence for each action, for going back over a finished hand. It names cards that were secret in play."""

from engine.actions import parse_action
from engine.events import Acted
from engine.phases.bidding import ORDER
from engine.state import State
from engine.words import SUIT_NAMES, listed, the, who

_PLAIN = {
    "pass": "passes",
    "keep": "does not swap",
    "alone": "goes alone",
    "together": "does not go alone",
    "defend alone": "defends alone",
    "stay": "stays in",
    "drop": "drops out",
}


def narrate(state: State, acted: Acted) -> str:
    """`state` is the one just before the action."""
    action = parse_action(acted.action)
    if action.text in _PLAIN:
        deed = _PLAIN[action.text]
    elif action.cards:
        deed = f"{action.verb}s {listed(map(the, action.cards))}"
    elif not action.suit:
        deed = f"{action.verb}s {action.bid or ''}".strip()
    elif state.phase == ORDER.name:
        deed = f"{'picks' if acted.seat == state.dealer else 'orders'} up {the(state.turned_card)}"
    else:
        deed = f"calls {SUIT_NAMES[action.suit]}"
    return f"{who(acted.seat)} {deed}{' and goes alone' if action.suit and action.alone else ''}"
