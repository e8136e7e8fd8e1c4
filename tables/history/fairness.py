"""The cards that a person has been dealt, beside what chance predicts."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from math import ceil, comb, floor, sqrt

from django.db.models import OuterRef, Subquery
from django.http import HttpResponse
from django.views.decorators.http import require_safe
from msgspec import Struct

from engine.cards import JOKERS, SUITS
from engine.events import Dealt
from people.identity import person_of
from tables.history.played import played_by
from tables.models import Hand, Step
from tables.store.loading import EVENTS
from web.replies import GuestRequest, json_reply

HANDS_COUNTED = 2000
SPREAD = 1.96  # standard deviations that hold 19 fair runs in 20


class FairCount(Struct, frozen=True):
    had: int
    expected: float
    low: int  # about 19 fair runs in 20 end from `low` to `high`
    high: int


class FairDeals(Struct, frozen=True):
    hands: int
    counts: dict[str, FairCount]  # "jacks", "aces", "jackless", and each suit as it was turned up


@dataclass
class Count:
    had: int = 0
    expected: float = 0
    variance: float = 0

    def add(self, had: int, expected: float, variance: float) -> None:
        self.had += had
        self.expected += expected
        self.variance += variance

    def told(self) -> FairCount:
        reach = SPREAD * sqrt(self.variance)
        low, high = max(0, floor(self.expected - reach + 0.5)), ceil(self.expected + reach - 0.5)
        return FairCount(self.had, self.expected, low, high)


@require_safe
def fair(request: GuestRequest) -> HttpResponse:
    # Practice repeats a deal, which would count it twice.
    games = [played for played in played_by(person_of(request.caller)) if played.info.counts]
    seats = {hand: seat for played in games for hand, seat in played.hands.items()}
    first_step = Step.objects.filter(table_id=OuterRef("game__table_id"), seq=OuterRef("first_seq"))
    hands = Hand.objects.filter(pk__in=sorted(seats)[-HANDS_COUNTED:])
    deals = [(seats[hand], events) for hand, events in hands.values_list("pk", Subquery(first_step.values("events")))]
    counts: dict[str, Count] = defaultdict(Count)
    for seat, events in deals:
        dealt = next(event for event in EVENTS.decode(events) if isinstance(event, Dealt))
        for what, had, mean, variance in odds_in(dealt, seat):
            counts[what].add(had, mean, variance)
    return json_reply(FairDeals(len(deals), {what: count.told() for what, count in counts.items()}))


def odds_in(dealt: Dealt, seat: int) -> Iterator[tuple[str, int, float, float]]:
    """For each thing counted: how many this deal gave, and a fair deal's mean and variance with this deck."""
    hand, turned = dealt.hands[seat], [dealt.upcard] if dealt.upcard else []
    deck = [*chain(*dealt.hands), *turned, *dealt.hidden]
    size, held = len(deck), len(hand)
    # No letter is both a rank and a suit, so the letters of the cards can simply be counted.
    in_deck, in_hand, on_top = ("".join([card for card in each if card not in JOKERS]) for each in (deck, hand, turned))
    for what, rank in (("jacks", "J"), ("aces", "A")):
        share = in_deck.count(rank) / size
        yield what, in_hand.count(rank), held * share, held * share * (1 - share) * (size - held) / (size - 1)
    yield "jackless", *_event("J" not in in_hand, comb(size - in_deck.count("J"), held) / comb(size, held))
    for suit in SUITS:
        yield suit, *_event(suit in on_top, len(turned) * in_deck.count(suit) / size)


def _event(happened: bool, chance: float) -> tuple[int, float, float]:
    return happened, chance, chance * (1 - chance)
