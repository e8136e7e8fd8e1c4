"""The cards that a person has been dealt, beside what chance predicts."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, comb, floor, sqrt

from django.db.models import OuterRef, Subquery
from django.http import HttpResponse
from django.views.decorators.http import require_safe

from engine.cards import JOKER, SUITS
from engine.events import Dealt
from people.identity import person_of
from tables.history.played import played_by
from tables.models import Hand, Step
from tables.store.loading import EVENTS
from web.replies import GuestRequest, json_reply

HANDS_COUNTED = 2000
SPREAD = 1.96  # standard deviations that hold 19 fair runs in 20


@dataclass
class Count:
    had: int = 0
    expected: float = 0
    variance: float = 0

    def add(self, had: int, expected: float, variance: float) -> None:
        self.had += had
        self.expected += expected
        self.variance += variance

    def told(self) -> dict[str, float]:
        reach = SPREAD * sqrt(self.variance)
        low, high = max(0, floor(self.expected - reach + 0.5)), ceil(self.expected + reach - 0.5)
        return {"had": self.had, "expected": self.expected, "low": low, "high": high}


@require_safe
def fair(request: GuestRequest) -> HttpResponse:
    # Practice repeats a deal, which would count it twice.
    games = [played for played in played_by(person_of(request.caller)) if played.counts]
    seats = {hand: played.seat for played in games for hand in played.hands}
    first_step = Step.objects.filter(table_id=OuterRef("game__table_id"), seq=OuterRef("first_seq"))
    hands = Hand.objects.filter(pk__in=sorted(seats)[-HANDS_COUNTED:])
    deals = [(seats[hand], events) for hand, events in hands.values_list("pk", Subquery(first_step.values("events")))]
    counts: dict[str, Count] = defaultdict(Count)
    for seat, events in deals:
        dealt = next(event for event in EVENTS.decode(events) if isinstance(event, Dealt))
        for what, had, mean, variance in odds_in(dealt, seat):
            counts[what].add(had, mean, variance)
    return json_reply({"hands": len(deals), "counts": {what: count.told() for what, count in counts.items()}})


def odds_in(dealt: Dealt, seat: int) -> Iterator[tuple[str, int, float, float]]:
    """For each thing counted: how many this deal gave, and a fair deal's mean and variance with this pack."""
    hand = dealt.hands[seat]
    pack, held = sum(map(len, dealt.hands)) + 1 + len(dealt.hidden), len(hand)
    share = len(SUITS) / pack
    ranks = [card[0] for card in hand if card != JOKER]
    for what, rank in (("jacks", "J"), ("aces", "A")):
        yield what, ranks.count(rank), held * share, held * share * (1 - share) * (pack - held) / (pack - 1)
    yield "jackless", *_event("J" not in ranks, comb(pack - len(SUITS), held) / comb(pack, held))
    for suit in SUITS:
        yield suit, *_event(dealt.upcard[1] == suit, pack // len(SUITS) / pack)


def _event(happened: bool, chance: float) -> tuple[int, float, float]:
    return happened, chance, chance * (1 - chance)
