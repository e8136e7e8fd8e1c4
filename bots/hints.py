"""Sharp's choice, with a plain and true reason, from one seat's view alone."""

from msgspec import Struct

from bots import search, sharp
from bots.position import Position
from bots.reasons import reason_for
from engine.known_state import known_state
from engine.view import View


class Hint(Struct, frozen=True):
    action: str
    reason: str


def hint(view: View) -> Hint:
    if not view.legal:
        raise ValueError("There is nothing to hint at: it is not this seat's turn.")
    if len(view.legal) == 1:
        [action] = view.legal
        only = "card you may play" if action.startswith("play") else "choice you have"
        return Hint(action, f"It is the only {only}.")
    if sharp.covers(view):
        return Hint(*sharp.hint(view))
    action, prospects = search.weigh(view)
    return Hint(action, reason_for(Position(known_state(view)), action, prospects))
