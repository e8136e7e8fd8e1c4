"""Going over a finished hand: what Sharp would have done knowing only what one seat knew, and that seat's luck."""

from collections.abc import Sequence

from bots.advice import Finding, Findings, Verdict
from bots.advice.reasons import Reasons
from bots.sharp import evaluator_for
from bots.sharp.evaluation import LEAST_NOISE
from engine.actions import parse_action
from engine.view import View

MATTERS = 0.25  # points in Euchre, and in proportion where scores are larger


def review_hand(dealt: View, turns: Sequence[tuple[View, str]], own: bool = False) -> Findings:
    """From a seat's view of the deal, and its view and action at each turn. Forced turns are left out.

    `own` says that the reader is the one who played them.
    """
    decisions = [review_turn(view, action, own) for view, action in turns if len(view.legal) > 1]
    luck = evaluator_for(dealt).luck()
    return Findings(decisions, None if luck is None else round(luck, 2))


def review_turn(view: View, action: str, own: bool = False) -> Finding:
    if action not in view.legal:
        raise ValueError(f"{action!r} was not legal. The choices were {', '.join(view.legal)}.")
    evaluator, did, step = evaluator_for(view), parse_action(action), len(view.history)
    best, reasons = evaluator.best(), Reasons(evaluator, own)
    if did == best:
        return Finding(step, action, action, 0.0, 0.0, "same", reasons.for_choice(best))
    if reason := reasons.no_difference:
        return Finding(step, action, best.text, 0.0, LEAST_NOISE, "toss-up", reason)
    found = evaluator.evaluate([best, did])
    gain = found.gain(best, over=did)
    verdict: Verdict = "toss-up" if not gain.is_clear else "slip" if gain.points < MATTERS * found.scale else "mattered"
    cost = gain.points if gain.points > 0 else 0.0
    return Finding(step, action, best.text, cost, gain.noise, verdict, reasons.comparing(found, did, best))
