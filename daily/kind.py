"""A table at which one person tries a day's deal."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import ClassVar

from django.db.models import Q

from daily.days import can_still_count, today
from daily.models import DailyTry
from engine.state import State
from tables.kinds.kind import Kind, KindInfo, Right
from web.refusals import Refusal

REFUSALS: dict[Right, str] = {
    "sit": "A Daily Deal is for one person, so nobody else can sit here.",
    "move_seat": "A Daily Deal stays with the person who began it.",
    "seat_link": "A Daily Deal stays with the person who began it.",
    "stand_in": "A bot cannot play your Daily Deal. You can leave it and come back.",
    "abandon": "A Daily Deal cannot be ended early. You can leave it and come back.",
    "rematch": "To play these cards again, go to the Daily Deal’s page.",
    "hints": "Your first try at a Daily Deal has no hints.",
}


class Daily(Kind, frozen=True):
    key: ClassVar[str] = "daily"
    has_own_field: ClassVar[bool] = True

    day: date
    first_try: bool
    first_dealer: int
    packs: tuple[tuple[str, ...], ...]

    def rights(self) -> tuple[Right, ...]:
        return () if self.first_try else ("hints",)

    def refusal(self, right: Right) -> Refusal:
        return Refusal("daily_deal", REFUSALS[right])

    def shares_packs(self) -> bool:
        return True

    def next_pack(self, play: State) -> tuple[Sequence[str], int]:
        return self.packs[play.hand_number], self.first_dealer

    def closed_to(self, person: str) -> Refusal | None:
        if is_closed(self.day, person):
            return Refusal("daily_closed", "This is a Daily Deal that you have not finished. Play yours first.", 403)
        return None

    def info(self, finished: bool) -> KindInfo:
        return KindInfo(
            key=self.key,
            can=self.rights(),
            title="Daily Deal" if self.first_try else "Daily Deal practice",
            note=self._note(finished),
            page=f"/daily?date={self.day}",
            counts=self.first_try,
            open_hands=finished or not self.first_try,
        )

    def _note(self, finished: bool) -> str:
        if not self.first_try:
            return "This is practice. Only your first try at a deal counts."
        if finished or self.day >= today():
            return ""
        if can_still_count(self.day):
            return "A new deal is out. This try still counts if you finish within an hour of the change."
        return "This day’s deal has closed. You can finish, but it will not be ranked."

    def own_field(self, in_listing: bool) -> object:
        return self.day if in_listing else {"date": self.day}

    @classmethod
    def still_needed(cls) -> Q:
        # Yesterday's try may still be finished, and count.
        return Q(daily_try__deal__gte=today() - timedelta(days=1))


def is_closed(day: date, person: str) -> bool:
    """Nothing of a deal's cards reaches a person who can still make or finish a counted try at it."""
    if not can_still_count(day):
        return False
    finished = DailyTry.objects.filter(person=person, deal_id=day, number=1).values_list("finished", flat=True).first()
    return day >= today() if finished is None else not finished
