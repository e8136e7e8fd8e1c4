"""A hand, action by action, with every card open. It is made from events alone: no rule of play runs."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from engine.actions import parse_action
from engine.events import Acted, Event
from engine.games import GAMES
from engine.narration import narrate
from engine.phases.auction import bids_made
from engine.state import State, apply
from engine.view import Bids, Play
from engine.words import who

UpcardState = Literal["up", "down", "taken", "gone"]


class Frame(Struct, frozen=True):
    """The table just after the deal or an action."""

    caption: str
    seat: int | None  # who acted
    card: str | None  # what they played, discarded or gave
    hands: tuple[tuple[str, ...], ...]
    unseen: tuple[str, ...]
    upcard: str | None
    upcard_state: UpcardState
    stands_for: str | None  # the suit named for a turned joker
    bids: Bids
    discard: str | None  # the dealer's
    discards: tuple[Play, ...]
    called: str | None
    dealer: int
    trump: str | None
    maker: int | None
    alone: bool
    out: tuple[int, ...]
    trick: tuple[Play, ...]
    winner: int | None  # of the trick, if this action ended it
    tricks: tuple[int, ...]
    needs: tuple[int, ...]
    contract: str  # how trump came about
    claimer: int | None  # set if this card was played out for a claim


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
    game, frames, before, done = GAMES[start.game], [], start, None
    for state, next_action in moments(start, events):
        ended_trick = state.taken[-1] if len(state.taken) > len(before.taken) else None
        frames.append(
            Frame(
                caption=narrate(before, done) if done else f"{who(state.dealer)} deals",
                seat=done.seat if done else None,
                card=_card_in(done.action) if done else None,
                hands=tuple(game.ranking.sort_hand(hand, state.trump) for hand in state.hands),
                unseen=state.hidden,
                upcard=state.upcard,
                upcard_state=state.upcard_state,
                stands_for=state.stands_for,
                bids=bids_made(state),
                discard=state.discard,
                discards=state.discards,
                called=state.called,
                dealer=state.dealer,
                trump=state.trump,
                maker=state.maker,
                alone=state.alone,
                out=state.out,
                trick=ended_trick.plays if ended_trick else state.trick,
                winner=ended_trick.winner if ended_trick else None,
                tricks=state.tricks,
                needs=state.needs,
                contract=game.how_trump_was_made(state) if state.trump else "",
                claimer=before.claimer,
            )
        )
        before, done = state, next_action
    return frames


def _card_in(text: str) -> str | None:
    action = parse_action(text)
    return action.card if action.verb in ("play", "discard", "give") else None
