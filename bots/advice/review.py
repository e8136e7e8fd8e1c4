"""Going over a finished hand: what Sharp would have done knowing only what one seat knew, and that seat's luck."""

from collections.abc import Sequence

from bots.advice import Finding, Findings, Verdict
from bots.advice.hints import no_difference, reason_and_odds
from bots.advice.odds import Odds, plan_of
from bots.advice.turn import Turn
from bots.advice.why import explained
from bots.sharp import evaluator_for
from bots.sharp.evaluation import LEAST_NOISE, Evaluation
from engine.actions import Action, parse_action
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
    best, odds = evaluator.best(), Odds(evaluator, own)
    if did == best:
        return Finding(step, action, action, 0.0, 0.0, "same", reason_and_odds(odds, best))
    if reason := no_difference(odds, did):
        return Finding(step, action, best.text, 0.0, LEAST_NOISE, "toss-up", reason)
    found = evaluator.evaluate([best, did])
    gain = found.gain(best, over=did)
    verdict: Verdict = "toss-up" if not gain.is_clear else "slip" if gain.points < MATTERS * found.scale else "mattered"
    cost = gain.points if gain.points > 0 else 0.0
    return Finding(step, action, best.text, cost, gain.noise, verdict, _compared(odds, found, did, best))


def _compared(odds: Odds, found: Evaluation, did: Action, best: Action) -> str:
    """A line for the reason behind each action, and one for their odds."""
    plans = {action: plan_of(found, action) for action in (did, best)}
    ours, sharps = (
        explained(Turn(odds.position.state, action, plans[action] or plans[other]), odds.own)
        for action, other in ((did, best), (best, did))
    )
    whose = "Your choice" if odds.own else "The choice made"
    opening, _, rest = ours.partition(". ")
    if ours == sharps:
        lines = [f"Both choices: {ours}"]
    elif rest and sharps.startswith(f"{opening}. "):  # said once
        lines = [f"{opening}.", f"{whose}: {rest}", f"Sharp's choice: {sharps.partition('. ')[2]}"]
    else:
        lines = [f"{whose}: {ours}", f"Sharp's choice: {sharps}"]
    return "\n".join([*lines, odds.comparing(found, did, best)])
