"""Asks Sharp about one seat's choices in one hand, and puts its answer in words and cards."""

from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import replace

from bots.advice import Finding, Findings, Verdict
from engine.actions import parse_action
from engine.events import Acted, Event
from engine.narration import narrate
from engine.state import State
from engine.view import Bids, Play, Trick
from engine.visibility import view_of
from tables.bot_process.jobs import Review
from tables.history.frames import UpcardState, moments
from tables.live.background import ask_in_background


class Decision(Struct, frozen=True):
    step: int  # its index in the hand's history
    verdict: Verdict
    cost: float  # the expected points that Sharp's choice gains
    noise: float  # half the width of the cost's 95% interval
    reason: str  # the reason for what was done, that for Sharp's choice, and the odds: a line each, with no `{seat}`
    did: str
    best: str
    action: str  # `did` and `best`, as `legal` spells them
    best_action: str
    card: str | None  # played or discarded
    best_card: str | None

    # What the seat could see at that moment
    hand: tuple[str, ...]
    scores: tuple[int, ...]
    dealer: int
    upcard: str | None
    upcard_state: UpcardState
    trump: str | None
    contract: str
    maker: int | None
    alone: bool
    out: tuple[int, ...]
    called: str | None
    partner: int | None  # the holder of the called card, once it has been played
    needs: tuple[int, ...]
    bids: Bids
    stands_for: str | None
    tricks: tuple[int, ...]  # by seat
    taken: tuple[Trick, ...]
    trick: tuple[str, ...]  # the cards already played to this trick
    plays: tuple[Play, ...]  # the same, with their seats


class HandReview(Struct, frozen=True):
    luck: float | None  # None in Solitaire
    decisions: list[Decision]
    stood_in: int  # the moves that a stand-in made, which are left out


def review(
    start: State, events: Sequence[Event], seat: int, stood_in: Collection[int] = (), own: bool = False
) -> HandReview:
    """`stood_in` holds the steps that a bot took for this seat, and `own` says that the reader played it."""
    course = list(moments(start, events))
    turns = [
        (view_of(state, seat), acted.action)
        for step, (state, acted) in enumerate(course)
        if acted and acted.seat == seat and step not in stood_in and state.claimer is None
    ]
    first, _ = course[0]
    dealt = replace(view_of(first, seat), hand=first.hands[seat])  # even if it had to bid before seeing them
    findings = ask_in_background(Review(dealt, turns, own), Findings)
    decisions = [_told(each, course[each.step][0], seat) for each in findings.decisions]
    return HandReview(findings.luck, decisions, len(stood_in))


def _told(finding: Finding, state: State, seat: int) -> Decision:
    view = view_of(state, seat)
    return Decision(
        step=finding.step,
        verdict=finding.verdict,
        cost=finding.cost,
        noise=finding.noise,
        reason=finding.reason,
        did=narrate(state, Acted(seat, finding.action)),
        best=narrate(state, Acted(seat, finding.best)),
        action=finding.action,
        best_action=finding.best,
        card=_card_from(view.hand, finding.action),
        best_card=_card_from(view.hand, finding.best),
        hand=view.hand,
        scores=view.scores,
        dealer=view.dealer,
        upcard=view.upcard,
        upcard_state=view.upcard_state,
        trump=view.trump,
        contract=view.contract,
        maker=view.maker,
        alone=view.alone,
        out=view.out,
        called=view.called,
        partner=view.partner,
        needs=view.needs,
        bids=view.bids,
        stands_for=view.stands_for,
        tricks=view.tricks,
        taken=view.taken,
        trick=tuple(card for _, card in view.trick),
        plays=view.trick,
    )


def _card_from(hand: Sequence[str], text: str) -> str | None:
    action = parse_action(text)
    return action.card if len(action.cards) == 1 and action.card in hand else None
