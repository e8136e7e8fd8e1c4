"""Any legal action in Euchre's own words: what to call it, and what can be said of it from one seat's view.

Nothing here plays a hand out, so a web process may ask.
"""

import re
from typing import NamedTuple

from bots.advice.kinds import Groups, bidding, following, leading, parting
from bots.advice.turn import Turn, capital
from engine.actions import parse_action
from engine.known_state import known_state
from engine.view import View
from engine.words import SUIT_NAMES

BLIND = "Trump is named before the cards are seen, so one suit is as good as another."
BLIND_OFFER = "The suit is named before the cards are seen, so one is as good as another."
NO_CHOICE = "It is the only choice that you have."
_THIRD_PERSON = {"have": "has", "are": "is", "hold": "holds", "keep": "keeps", "need": "needs", "play": "plays"}


class Reason(NamedTuple):
    kind: str
    sentence: str


def why(view: View, action: str, own: bool = True) -> str:
    """A sentence or two, certain whatever the other hands hold. They say "you" only if the reader is `own`."""
    return explained(turn_of(view, action), own)


def instruction(view: View, action: str) -> str:
    """Such as "Lead the right bower" or "Order it up"."""
    return named(turn_of(view, action))


def turn_of(view: View, action: str) -> Turn:
    if action not in view.legal:
        raise ValueError(f"{action!r} is not legal. The choices are {', '.join(view.legal) or 'none'}.")
    return Turn(known_state(view), parse_action(action))


def explained(turn: Turn, own: bool = True) -> str:
    if not turn.hand:
        return BLIND if turn.after(turn.action).state.trump else BLIND_OFFER
    words = " ".join(reason.sentence for reason in reasons_for(turn)) or NO_CHOICE
    return words if own else _of_another(words)


def reasons_for(turn: Turn) -> list[Reason]:
    found = []
    for group in _groups(turn):
        applying = (Reason(kind.__name__, sentence) for kind in group if (sentence := kind(turn)))
        if first := next(applying, None):
            found.append(first)
    return found


def named(turn: Turn) -> str:
    action = turn.action
    if action.verb == "play":
        ruffs = turn.state.trick and turn.suit(turn.card) != turn.led and turn.takes_lead(turn.card)
        return f"{'Trump with' if ruffs else 'Play' if turn.state.trick else 'Lead'} {turn.the(turn.card)}"
    if action.verb in ("discard", "give"):
        return f"{action.verb.capitalize()} {turn.the(turn.card)}"
    if action.suit:
        call = "Pick it up" if turn.would_pick_up else "Order it up"
        return f"{call if turn.is_first_round else f'Call {SUIT_NAMES[action.suit]}'}{' and go alone' * action.alone}"
    if action.verb == "pass":
        return "Pass, and turn it down" if turn.is_first_round and turn.would_pick_up else "Pass"
    if action == turn.top_bid:
        return "Shoot the moon" if action.bid == "moon" else "Bid big pepper"
    choices = turn.game.phase_named[turn.state.phase].choices(turn.game, turn.state, turn.seat)
    return re.sub(r"\{\d\}", "your partner", next(each.label for each in choices if each.action == action.text))


def _groups(turn: Turn) -> Groups:
    verb = turn.action.verb
    if not turn.hand:
        return ()
    if len(turn.legal) == 1:
        return following.FORCED if verb == "play" else ()
    if verb == "play" and turn.state.trick:
        return following.WINNING if turn.takes_lead(turn.card) else following.LOSING
    if verb == "play":
        return leading.A_TRUMP if turn.is_trump(turn.card) else leading.ANOTHER_SUIT
    if verb in ("discard", "give"):
        return parting.DISCARDING if verb == "discard" else parting.GIVING
    if turn.state.phase == "swap":
        return {"keep": bidding.KEEPING, "swap": bidding.SWAPPING, "redeal": bidding.THROWING_IN}[verb]
    declines = verb in ("pass", "redeal", "drop") or (verb == "together" and not turn.making)
    return bidding.DECLINING if declines else bidding.TAKING_ON


def _of_another(words: str) -> str:
    """The same words for a reader who did not hold the cards."""

    def reworded(found: re.Match[str]) -> str:
        verb = found["verb"] or ""
        third = "this player's" if found["whose"] else f"this player {_THIRD_PERSON.get(verb, verb)}".strip()
        return capital(third) if found[0][0] == "Y" else third

    return re.sub(r"\b[Yy]ou(?:(?P<whose>r)| (?P<verb>[a-z]+))?\b", reworded, words)
