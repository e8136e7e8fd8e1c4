"""A game with every card known, and how events change it. No rule of any game is here."""

from collections.abc import Iterable
from typing import Literal, TypeVar, assert_never

from msgspec import Struct
from msgspec.structs import replace

from engine import events as did
from engine.events import Event
from engine.options import Options
from engine.view import Play, Summary, Trick

T = TypeVar("T")


class State(Struct, frozen=True, kw_only=True, omit_defaults=True):
    game: str
    options: Options
    scores: tuple[int, ...]
    hand_number: int = 0
    last_hand: Summary | None = None
    finished: bool = False
    winners: tuple[int, ...] = ()
    redeals: tuple[int, ...] = ()

    dealer: int = 0
    turn: int | None = None
    phase: str = "over"
    history: tuple[tuple[int, str], ...] = ()
    thrown_in: bool = False  # this hand is to be dealt again

    hands: tuple[tuple[str, ...], ...] = ()
    hidden: tuple[str, ...] = ()
    discards: tuple[Play, ...] = ()
    upcard: str | None = None
    upcard_state: Literal["up", "down", "taken", "gone"] = "up"
    stands_for: str | None = None  # the suit named for a turned joker
    shown: tuple[Play, ...] = ()

    trump: str | None = None
    maker: int | None = None
    forced: bool = False
    bid: int | str | None = None
    alone: bool = False
    out: tuple[int, ...] = ()
    needs: tuple[int, ...] = ()
    called: str | None = None
    partner: int | None = None  # set only once the called card has been played

    trick: tuple[Play, ...] = ()
    taken: tuple[Trick, ...] = ()
    tricks: tuple[int, ...] = ()
    claimer: int | None = None

    @property
    def awaits_deal(self) -> bool:
        return self.turn is None and not self.finished

    @property
    def turned_card(self) -> str:
        """The upcard, for a rule of a game that has one."""
        assert self.upcard is not None
        return self.upcard

    @property
    def discard(self) -> str | None:
        """What the dealer put away for the turned card."""
        return self.discards[0][1] if self.discards and self.upcard_state == "taken" else None

    def left_of(self, seat: int) -> int:
        """The next seat clockwise that is not sitting out."""
        seat = (seat + 1) % len(self.scores)
        return self.left_of(seat) if seat in self.out else seat


def apply(state: State, events: Iterable[Event]) -> State:
    for event in events:
        state = _after(state, event)
    return state


def _after(state: State, event: Event) -> State:
    match event:
        case did.Acted():
            return replace(state, history=(*state.history, (event.seat, event.action)))
        case did.Asked():
            return replace(state, turn=event.seat, phase=event.phase)
        case did.Played():
            trick = (*state.trick, (event.seat, event.card))
            return replace(state, hands=_giving_up(state, event.seat, event.card), trick=trick)
        case did.TrickWon():
            taken = (*state.taken, Trick(state.trick, event.seat, event.skipped))
            return replace(state, trick=(), taken=taken, tricks=_more_tricks(state, event.seat, 1))
        case did.TricksAwarded():
            return replace(state, tricks=_more_tricks(state, event.seat, event.count))
        case did.Dealt():
            return State(
                game=state.game,
                options=state.options,
                last_hand=state.last_hand,
                scores=event.scores,
                hand_number=event.hand_number,
                dealer=event.dealer,
                hands=event.hands,
                hidden=event.hidden,
                upcard=event.upcard,
                upcard_state="up" if event.upcard else "gone",
                redeals=event.redeals,
                tricks=(0,) * len(event.hands),
            )
        case did.ThrownIn():
            shown, redeals = tuple((event.seat, card) for card in event.shown), (*state.redeals, event.seat)
            return replace(state, thrown_in=True, shown=shown, redeals=redeals, turn=None, phase="over")
        case did.Claimed():
            return replace(state, claimer=event.seat)
        case did.Swapped():
            hand = (*_without(state.hands[event.seat], *event.gave), *event.took)
            return replace(
                state,
                hands=_put(state.hands, event.seat, hand),
                hidden=(*event.gave, *_without(state.hidden, *event.took)),
                shown=(*state.shown, *((event.seat, card) for card in event.gave)),
            )
        case did.UpcardLeft():
            return replace(state, upcard_state=event.now)
        case did.UpcardNamed():
            return replace(state, stands_for=event.suit)
        case did.UpcardReturned():
            hidden = (state.turned_card, *state.hidden) if event.to == "top" else (*state.hidden, state.turned_card)
            return replace(state, hidden=hidden, upcard_state="gone")
        case did.PickedUp():
            return replace(state, hands=_taking(state, event.seat, state.turned_card), upcard_state="taken")
        case did.Discarded():
            discards = (*state.discards, (event.seat, event.card))
            return replace(state, hands=_giving_up(state, event.seat, event.card), discards=discards)
        case did.Gave():
            poorer = replace(state, hands=_giving_up(state, event.seat, event.card))
            return replace(poorer, hands=_taking(poorer, event.to, event.card))
        case did.TrumpMade():
            return replace(state, trump=event.trump, maker=event.maker, forced=event.forced, bid=event.bid)
        case did.WentAlone():
            return replace(state, alone=True)
        case did.SatOut():
            return replace(state, out=(*state.out, event.seat))
        case did.QuotasSet():
            return replace(state, needs=event.needs)
        case did.Called():
            return replace(state, called=event.card)
        case did.PartnerShown():
            return replace(state, partner=event.seat)
        case did.Drew():
            hands = _taking(state, event.seat, event.card)
            return replace(state, hands=hands, hidden=_without(state.hidden, event.card))
        case did.Skipped():
            shown = (*state.shown, (event.seat, event.card))
            return replace(state, shown=shown, hidden=_without(state.hidden, event.card))
        case did.Scored():
            return replace(state, scores=event.summary.scores, last_hand=event.summary, turn=None, phase="over")
        case did.Ended():
            return replace(state, finished=True, winners=event.winners)
        case _:
            assert_never(event)


def _put(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])


def _without(cards: tuple[str, ...], *gone: str) -> tuple[str, ...]:
    kept = list(cards)
    for card in gone:
        kept.remove(card)
    return tuple(kept)


def _giving_up(state: State, seat: int, card: str) -> tuple[tuple[str, ...], ...]:
    return _put(state.hands, seat, _without(state.hands[seat], card))


def _taking(state: State, seat: int, card: str) -> tuple[tuple[str, ...], ...]:
    return _put(state.hands, seat, (*state.hands[seat], card))


def _more_tricks(state: State, seat: int, count: int) -> tuple[int, ...]:
    return _put(state.tricks, seat, state.tricks[seat] + count)
