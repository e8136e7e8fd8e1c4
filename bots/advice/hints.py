"""Sharp's choice, with a plain and true reason, from one seat's view alone."""

from bots.advice import Hint
from bots.advice.reasons import Reasons
from bots.sharp import evaluator_for
from engine.actions import parse_action
from engine.view import View


def hint(view: View) -> Hint:
    if not view.legal:
        raise ValueError("There is nothing to hint at: it is not this seat's turn.")
    if len(view.legal) == 1:
        only = "card you may play" if parse_action(view.legal[0]).verb == "play" else "choice you have"
        return Hint(view.legal[0], f"It is the only {only}.")
    evaluator = evaluator_for(view)
    best = evaluator.best()
    return Hint(best.text, Reasons(evaluator).for_choice(best))
