"""A hand, action by action, with every card open. It is made from events alone: no rule of play runs."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from engine.cards import sort_hand
from engine.events import Acted, Event
from engine.narration import narrate
from engine.state import State, apply
from engine.view import Play
from engine.words import who


class Frame(Struct, frozen=True):
    """The table just after the deal or an action."""

    caption: str
    seat: int | None  # who acted
    card: str | None  # what they played or discarded
    hands: tuple[tuple[str, ...], ...]
    unseen: tuple[str, ...]
    upcard: str
    upcard_state: str
    discard: str | None
    called: str | None
    dealer: int
    trump: str | None
    maker: int | None
    alone: bool
    out: tuple[int, ...]
    trick: tuple[Play, ...]
    winner: int | None  # of the trick, if this action ended it
    tricks: tuple[int, ...]


def moments(start: State, events: Sequence[Event]) -> Iterator[tuple[State, Acted | None]]:
    """The state before each action, with that action; and last, the state that the hand ends in."""
    state = start
    for event in events:
        if isinstance(event, Acted):
            yield state, event
        state = apply(state, (event,))
    yield state, None


def frames_of(start: State, events: Sequence[Event]) -> list[Frame]:
    """Frame 0 is the deal, and frame n follows the action at index n - 1 of the hand's history."""
    frames, before, done = [], start, None
    for state, next_action in moments(start, events):
        ended_trick = state.taken[-1] if len(state.taken) > len(before.taken) else None
        frames.append(
            Frame(
                caption=narrate(before, done) if done else f"{who(state.dealer)} deals",
                seat=done.seat if done else None,
                card=card_in(done.action) if done else None,
                hands=tuple(sort_hand(hand, state.trump) for hand in state.hands),
                unseen=state.hidden,
                upcard=state.upcard,
                upcard_state=state.upcard_state,
                discard=state.discard,
                called=state.called,
                dealer=state.dealer,
                trump=state.trump,
                maker=state.maker,
                alone=state.alone,
                out=state.out,
                trick=ended_trick.plays if ended_trick else state.trick,
                winner=ended_trick.winner if ended_trick else None,
                tricks=state.tricks,
            )
        )
        before, done = state, next_action
    return frames


def card_in(action: str) -> str | None:
    verb, _, card = action.partition(" ")
    return card if verb in ("play", "discard") else None
