"""A sentence for each action, for going back over a finished hand. It names cards that were secret in play."""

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
    verb, *words = acted.action.split()
    if acted.action in _PLAIN:
        deed = _PLAIN[acted.action]
    elif verb != "trump":
        deed = f"{verb}s {listed(map(the, words))}"
    elif state.phase == ORDER.name:
        deed = f"{'picks' if acted.seat == state.dealer else 'orders'} up {the(state.upcard)}"
    else:
        deed = f"calls {SUIT_NAMES[words[0]]}"
    return f"{who(acted.seat)} {deed}{' and goes alone' if words[1:] == ['alone'] else ''}"
