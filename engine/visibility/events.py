"""What a seat may see of the stored events. Each is built field by field, so nothing gets through unasked."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import assert_never

from engine import events as did
from engine import seen_events as seen
from engine.actions import Action, parse_action
from engine.events import Event
from engine.phases.bidding import ORDER
from engine.seen_events import SeenEvent
from engine.visibility.speech import SILENT, speak, suit_of_joker


def seen_by(events: Sequence[Event], seat: int | None) -> list[SeenEvent]:
    """For a seat or, for None, a watcher. The events are those of one whole step, or of several in a row."""
    public, insiders = _public(tuple(events))
    return _told(events, seat) if seat in insiders else list(public)


@lru_cache(maxsize=64)  # every socket asks about the same step, one after another
def _public(events: tuple[Event, ...]) -> tuple[list[SeenEvent], set[int]]:
    """What a watcher is told, and the seats that are told more."""
    insiders = set()
    for event in events:
        if type(event) is did.Discarded or type(event) is did.Swapped:
            insiders.add(event.seat)
        elif type(event) is did.Gave:
            insiders |= {event.seat, event.to}
    return _told(events, None), insiders


def _told(events: Sequence[Event], seat: int | None) -> list[SeenEvent]:
    told: list[SeenEvent] = []
    for at, event in enumerate(events):
        match event:
            case did.Acted():
                action = parse_action(event.action)
                if action.verb not in SILENT:
                    told.append(_said(event.seat, action, events[at + 1 : at + 3]))
            case did.Asked() | did.Drew() | did.WentAlone():
                pass
            case did.Played():
                drawn = isinstance(events[at - 1], did.Drew)
                winning = event.seat if event.winning is None else event.winning
                told.append(seen.CardPlayed(event.seat, event.card, "stock" if drawn else "hand", winning))
            case did.TrickWon():
                told.append(seen.TrickTaken(event.seat))
            case did.Dealt():
                held = tuple(map(len, event.hands))
                packets, stock = _packets(held, event.dealer), len(event.hidden)
                told.append(seen.CardsDealt(event.hand_number, event.dealer, packets, held, stock, event.upcard))
            case did.Scored():
                if event.summary.trump is None:
                    told.append(seen.HandThrownIn())
                told.append(seen.HandScored(event.summary))
            case did.ThrownIn():
                told.append(seen.HandThrownIn(event.seat, event.shown))
            case did.Claimed():
                told.append(seen.TricksClaimed(event.seat, event.cards))
            case did.TrumpMade():
                told.append(seen.TrumpNamed(event.trump, event.maker, event.bid))
            case did.PickedUp():
                told.append(seen.UpcardMoved("hand", event.seat))
            case did.UpcardLeft():
                told.append(seen.UpcardMoved(event.now))
            case did.UpcardNamed():
                told.append(seen.UpcardSuitNamed(event.suit))
            case did.UpcardReturned():
                told.append(seen.UpcardMoved(event.to))
            case did.Discarded():
                told.append(seen.CardDiscarded(event.seat, event.card if seat == event.seat else None))
            case did.Gave():
                told.append(
                    seen.CardGiven(event.seat, event.to, event.card if seat in (event.seat, event.to) else None)
                )
            case did.Swapped():
                told.append(seen.CardsSwapped(event.seat, event.gave, event.took if seat == event.seat else None))
            case did.SatOut():
                told.append(seen.SeatSatOut(event.seat))
            case did.QuotasSet():
                told.append(seen.TricksNeeded(event.needs))
            case did.Called():
                told.append(seen.CardCalled(event.card))
            case did.PartnerShown():
                told.append(seen.PartnerFound(event.seat))
            case did.Skipped():
                told.append(seen.CardSkipped(event.seat, event.card))
            case did.TricksAwarded():
                told.append(seen.TricksGiven(event.seat, event.count))
            case did.Ended():
                told.append(seen.GameOver(event.winners))
            case _:
                assert_never(event)
    return told


def _said(seat: int, action: Action, outcomes: Sequence[Event]) -> seen.Said:
    first, last = outcomes[0], outcomes[-1]
    opens_bidding = action.verb == "keep" and isinstance(first, did.Asked) and first.phase == ORDER.name
    ends_round = opens_bidding or action.verb == "swap" or first == did.UpcardLeft("down")
    ordered_up = isinstance(first, did.TrumpMade) and not first.forced and isinstance(last, did.PickedUp)
    if isinstance(first, did.UpcardNamed):
        words = suit_of_joker(first.suit)
    else:
        words = speak(action, ends_round=ends_round, ordered_up=ordered_up, deals=last == did.PickedUp(seat))
    return seen.Said(seat, action.verb, words, action.suit, action.alone, ends_round)


@cache
def _packets(held: tuple[int, ...], dealer: int) -> tuple[tuple[int, int], ...]:
    """Threes and twos by turns, from the dealer's left."""
    due, packets, lap = list(held), [], 0
    while any(due):
        for place in range(len(held)):
            seat = (dealer + 1 + place) % len(held)
            count = due[seat] if due[seat] <= 3 else 2 if due[seat] == 4 else 3 - (place + lap) % 2
            if count:
                packets.append((seat, count))
                due[seat] -= count
        lap += 1
    return tuple(packets)
