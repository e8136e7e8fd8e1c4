"""A reason for Sharp's choice, which rests on the cards in view and on odds from fresh play-outs."""

from bots.position import Position
from bots.reasons import reason_for
from bots.search import Prospect
from bots.sharp.knowledge import know
from bots.sharp.search import Trials
from engine.known_state import known_state
from engine.view import View

EFFORT = 2000


def explain(view: View, action: str) -> str:
    position = Position(known_state(view))
    if view.maker is not None:
        makers, defenders = (sum(view.tricks[(view.maker + step) % 2 :: 2]) for step in (0, 1))
        if defenders >= 3 or (makers >= 3 and defenders):
            return "This hand's score is already settled, so any card will do."
    told = [position.call(suit) for suit in position.calls] if action == "pass" else []
    trials = Trials(know(view), [action, *told], seed=1).spend(EFFORT)
    # The makers score more than one point only by taking every trick.
    shares = zip(trials.mean(trials.results > 0), trials.mean(trials.results > 1), strict=True)
    prospects = {each: Prospect(*share) for each, share in zip(trials.actions, shares, strict=True)}
    reason = reason_for(position, action, prospects)
    if action.startswith("trump") and prospects[action].made < 0.55:
        why = "Passing does worse on the whole" if "pass" in view.legal else "The dealer must name a suit"
        return f"{reason} {why}."
    return reason
