"""What the page is told before the answer: the seat's view, and what anyone paying attention would know from it."""

from collections.abc import Sequence

from msgspec import Struct

from bots.position import Position
from engine.actions import parse_action
from engine.events import Acted, Event
from engine.known_state import known_state
from engine.narration import narrate
from engine.state import State
from engine.visibility import view_of
from engine.words import the, who
from tables.history.frames import moments

_TO_YOU = {"passes": "pass", "goes": "go", "has": "have", "does": "do", "their": "your"}


class Known(Struct, frozen=True):
    bidding: list[str]  # all that was done before the first lead
    lacks: list[list[str]]  # by seat, the suits that it has shown it is out of
    unseen: list[list[str]]  # the cards that others may hold: a row a suit, best first
    dealers: str | None  # the turned card, if it is among those: only the dealer can have it


def known_at(start: State, events: Sequence[Event]) -> Known:
    *_, (state, _) = course = list(moments(start, events))
    position = Position(known_state(view_of(state, state.turn)))
    in_order = position.ranking.sort_hand(position.unseen, state.trump)
    return Known(
        bidding=[_dealing(state), *bidding_in(course, position.seat)],
        lacks=[sorted(suits) for suits in position.voids],
        unseen=[position.in_suit(suit, in_order) for suit in dict.fromkeys(map(position.suit, in_order))],
        dealers=state.upcard if state.upcard in in_order and position.pack.count(state.upcard) == 1 else None,
    )


def _dealing(state: State) -> str:
    dealer, deals, turns = (
        ("You", "deal", "turn") if state.dealer == state.turn else (who(state.dealer), "deals", "turns")
    )
    return f"{dealer} {deals} and {turns} up {the(state.upcard)}" if state.upcard else f"{dealer} {deals}"


def bidding_in(course: Sequence[tuple[State, Acted | None]], seat: int) -> list[str]:
    return [_told(state, acted, seat) for state, acted in course if acted and state.phase != "play"]


def _told(state: State, acted: Acted, seat: int) -> str:
    """An action as this seat saw it, with "You" for its own."""
    action = parse_action(acted.action)
    if not action.is_seen_by(seat, acted.seat, state.maker):
        return f"{who(acted.seat)} {action.verb}s a card, face down"
    if acted.seat != seat:
        return narrate(state, acted)
    _, verb, *rest = narrate(state, acted).split()
    return " ".join(["You", _TO_YOU.get(verb, verb.removesuffix("s")), *(_TO_YOU.get(word, word) for word in rest)])
