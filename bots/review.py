"""Going over a finished hand: what Sharp would have done knowing only what one seat knew, and that seat's luck."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bots.sharp import choose
from bots.sharp import covers as can_review
from bots.sharp.explaining import explain
from bots.sharp.knowledge import know
from bots.sharp.search import PLAY_ON, Trials
from bots.sharp.stakes import DEALERS_RESULTS, near_goal, stakes
from engine.view import View

__all__ = ["Decision", "HandReview", "can_review", "luck_of", "review_hand"]

Verdict = Literal["same", "toss-up", "slip", "mattered"]
EFFORT = 5000
LEAST_NOISE = 0.03  # however many layouts agree, real players are not the ones that Sharp imagines
MATTERS = 0.25


class Decision(Struct, frozen=True):
    step: int  # this action's index in the hand's history
    action: str
    best: str
    cost: float  # the expected points that `best` gains over `action`
    noise: float  # half the width of the cost's 95% interval
    verdict: Verdict
    reason: str  # for `best`


class HandReview(Struct, frozen=True):
    hand_number: int
    seat: int | None
    decisions: tuple[Decision, ...]
    cost: float  # of the decisions that were not toss-ups
    luck: float | None


def review_hand(turns: Sequence[tuple[View, str]]) -> HandReview:
    """Review one seat's view and action at each of its turns in a hand. Forced turns are left out."""
    if not turns:
        return HandReview(0, None, (), 0.0, None)
    decisions = tuple(_review(view, action) for view, action in turns if len(view.legal) > 1)
    cost = sum(decision.cost for decision in decisions if decision.verdict != "toss-up")
    first, _ = turns[0]
    return HandReview(first.hand_number, first.seat, decisions, round(cost, 2), luck_of(first))


def _review(view: View, action: str) -> Decision:
    if action not in view.legal:
        raise ValueError(f"{action!r} was not legal. The choices were {', '.join(view.legal)}.")
    best, step = choose(view), len(view.history)
    if action == best:
        return Decision(step, action, best, 0.0, 0.0, "same", explain(view, best))
    known = know(view)
    # Fresh layouts: those that made Sharp choose would flatter its choice.
    trials = Trials(known, [best, action], seed=2).spend(EFFORT)
    values = stakes(view, known.seat)[trials.results + 4] if near_goal(view) else trials.results
    gains = values[:, 0] - values[:, 1]
    cost = round(max(float(trials.mean(gains)), 0.0), 2)
    noise = round(max(1.96 * float(trials.error(gains)), LEAST_NOISE), 2)
    verdict: Verdict = "toss-up" if cost <= noise else "slip" if cost < MATTERS else "mattered"
    return Decision(step, action, best, cost, noise, verdict, explain(view, best))


def luck_of(view: View) -> float:
    """What this seat's five cards and the turned one were worth at the deal, less an average deal in that position."""
    spent = [action[-2:] for seat, action in view.history if seat == view.seat and action.startswith(("play", "disc"))]
    dealt = tuple(card for card in (*view.hand, *spent) if card != view.upcard)
    known = know(replace(view, hand=dealt, history=()))
    trials = Trials(known, [PLAY_ON], seed=0).spend(EFFORT)
    dealers_average = sum(result * share for result, share in DEALERS_RESULTS.items())
    average = -dealers_average if (known.seat - view.dealer) % 2 else dealers_average
    return round(float(trials.mean(trials.results[:, 0])) - average, 2)
