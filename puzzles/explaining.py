"""What the page is told after the answer: the verdict, every hand, and how each line plays out."""

import re
from typing import Literal

from msgspec import Struct

from bots.advice.why import instruction
from bots.position import Position
from bots.puzzles import Harm, Holding, Line, Proof, Solution
from bots.puzzles.layouts import relaid
from engine.games import GAMES
from engine.known_state import known_state
from engine.state import State, apply
from engine.view import Trick
from engine.visibility import view_of
from engine.words import SUIT_NAMES, listed, the, who
from puzzles.asking import bidding_in
from tables.history.frames import Frame, frames_of, moments
from tables.protocol.outgoing import Table
from tables.staging import staged

HARMS: dict[Harm, str] = {
    "euchred": "It gets you euchred",
    "no_march": "It loses the march",
    "no_euchre": "It misses a euchre",
    "their_march": "It gives them the march",
    "several": "It costs points",
}


class PlayedLine(Struct, frozen=True):
    action: str
    label: str
    card: str | None
    reason: str
    proven: str  # what a proof says of it,
    detail: str  # and what to play next or when it costs
    bidding: list[str]  # what follows the action, before the first lead
    tricks: list[Trick]  # from the one in play
    outcome: str
    points: list[int]  # by seat


class Explanation(Struct, frozen=True):
    action: str  # the answer given
    verdict: Literal["right", "as_good", "wrong"]
    is_proven: bool
    grounds: str  # why the best is best
    is_real_deal: bool
    shows_cost: bool  # whether the best line comes out ahead in this layout
    did: str | None  # in the game, for a second try
    layout: Frame
    lines: list[PlayedLine]  # the best first, and then the answer if that is another
    played_out: Table


def explain(position: State, solution: Solution, action: str, did: str | None = None) -> Explanation:
    state, seat, (best, *others) = relaid(position, solution.imagined), position.turn, solution.lines
    assert seat is not None
    lines = [best, *sorted(others, key=lambda line: line.action != action)]
    events = next(line.events for line in lines if line.action == action)
    is_close = solution.judgment is not None and solution.judgment.verdict == "toss-up"
    return Explanation(
        action=action,
        verdict="right" if action == best.action else "as_good" if is_close else "wrong",
        is_proven=solution.proof is not None,
        grounds=_proved(state, solution.proof) if solution.proof else _judged(solution),
        is_real_deal=solution.imagined is None,
        shows_cost=solution.judgment is None or solution.judgment.is_shown,
        did=did,
        layout=frames_of(state, [])[0],
        lines=[_played(state, seat, line, solution.proof) for line in lines],
        played_out=staged(apply(state, events), seat, 1, events),
    )


def _played(state: State, seat: int, line: Line, proof: Proof | None) -> PlayedLine:
    *course, (end, _) = moments(state, line.events)
    view = view_of(state, seat)
    card = next(choice.card for choice in view.choices if choice.action == line.action)
    summary = end.last_hand if end.last_hand != state.last_hand else None
    proven, detail = _proven(Position(known_state(view)), proof, card) if proof and card else ("", "")
    return PlayedLine(
        action=line.action,
        label=instruction(view, line.action),
        card=card,
        reason=line.reason,
        proven=proven,
        detail=detail,
        bidding=bidding_in(course[1:], seat),
        tricks=list(end.taken[len(state.taken) :]),
        outcome=summary.detail if summary else "The cards are thrown in.",
        points=list(summary.points) if summary else [0] * len(state.scores),
    )


def _proven(position: Position, proof: Proof, card: str) -> tuple[str, str]:
    if card == proof.card:
        then = f"Play {_named(position.state, proof.then)} next, if you can." if proof.then else ""
        return "No other card can do better.", then
    mistake = proof.mistakes[card]
    if mistake.share == 1:
        return f"{HARMS[mistake.harm]}, however the cards lie.", ""
    percent = min(99, round(100 * mistake.share)) or "under 1"
    danger = f"The danger is that {_danger(position, mistake.danger)}." if mistake.danger else ""
    return f"{HARMS[mistake.harm]} in {percent}% of the ways that the cards can lie.", danger


def _danger(position: Position, holdings: tuple[Holding, ...]) -> str:
    """Such as "{1} has a trump and no club"."""
    by_holder: dict[str, list[str]] = {}
    for holding in sorted(holdings, key=lambda holding: not holding.has):
        holder = "the opponents have" if len(holding.seats) > 1 else f"{who(*holding.seats)} has"
        by_holder.setdefault(holder, []).append(_held(position, holding))
    told = ", and ".join(f"{holder} {listed(cards)}" for holder, cards in by_holder.items())
    return re.sub(r"\ba (\w+) and no \1 above", r"a \1, but none above", told)


def _held(position: Position, holding: Holding) -> str:
    if holding.has and len(cards := holding.among(position)) == 1:
        return _named(position.state, cards[0])
    kind = "trump" if holding.suit == position.trump else SUIT_NAMES[holding.suit].removesuffix("s")
    above = f" above {_named(position.state, holding.above)}" if holding.above else ""
    return f"{'a' if holding.has else 'no'} {kind}{above}"


def _named(state: State, card: str) -> str:
    title = GAMES[state.game].ranking.top_trumps(state.trump).get(card)
    return f"the {title.lower()}" if title else the(card)


def _proved(state: State, proof: Proof) -> str:
    then = f" and then {_named(state, proof.then)}" if proof.then else ""
    return (
        f"From your seat the unseen cards can lie {proof.layouts:,} ways, and every one was checked. "
        f"With {_named(state, proof.card)}{then}, you need not guess: whatever anyone else plays, you score at least "
        "as much as any other card could against good opponents, even if you saw every hand."
    )


def _judged(solution: Solution) -> str:
    assert solution.judgment
    verdict, cost = solution.judgment.verdict, solution.judgment.cost
    found = {"same": "chose as you just did", "toss-up": "found your choice and its own too close to call"}.get(
        verdict, f"found its own choice better by about {cost:.2f} points on average"
    )
    return (
        "This is Sharp’s judgment, not a proof. Sharp is the strongest bot. Seeing only what you saw, it tried each "
        f"choice against many ways that the other cards might lie, and {found}."
    )
