"""Asks Sharp about one seat's choices in one hand, and puts its answer in words and cards."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from engine.events import Acted, Event
from engine.narration import narrate
from engine.state import State
from engine.visibility import view_of
from tables.bot_process.jobs import Review
from tables.history.frames import card_in, moments
from tables.live.background import ask_in_background


# As `bots.review` answers. Importing its own types would bring numba into the web process.
class Decision(Struct, frozen=True):
    step: int
    action: str
    best: str
    cost: float
    noise: float
    verdict: str
    reason: str


class Findings(Struct, frozen=True):
    decisions: list[Decision]
    luck: float


def review(
    start: State, events: Sequence[Event], seat: int, stood_in: Collection[int] = ()
) -> dict[str, object] | None:
    """None where Sharp cannot judge. `stood_in` holds the steps that a bot took for this seat."""
    course = list(moments(start, events))
    turns = [(view_of(state, seat), acted.action) for state, acted in course if acted and acted.seat == seat]
    findings = ask_in_background(Review(view_of(course[0][0], seat), turns), Findings | None)  # type: ignore[arg-type]
    if findings is None:
        return None
    own = [decision for decision in findings.decisions if decision.step not in stood_in]
    return {"luck": findings.luck, "decisions": [_told(each, course[each.step][0], seat) for each in own]}


def _told(decision: Decision, state: State, seat: int) -> dict[str, object]:
    view = view_of(state, seat)
    return {
        "step": decision.step,
        "verdict": decision.verdict,
        "cost": decision.cost,
        "noise": decision.noise,
        "reason": decision.reason,
        "did": narrate(state, Acted(seat, decision.action)),
        "best": narrate(state, Acted(seat, decision.best)),
        "card": card_in(decision.action),
        "best_card": card_in(decision.best),
        "hand": view.hand,
        "trump": view.trump,
        "upcard": view.upcard,
        "upcard_state": view.upcard_state,
        "trick": [card for _, card in view.trick],
    }
