"""A table on phones in one round of a party."""

from collections.abc import Sequence
from typing import ClassVar

from django.db.models import Q, QuerySet

from engine.state import State
from parties.models import Sitting
from parties.state import Deals
from tables.kinds.kind import Kind, KindInfo, Right
from tables.models import HandPlayer
from web.refusals import Refusal


class AtAParty(Kind, frozen=True):
    key: ClassVar[str] = "party"

    party: str  # its code
    name: str
    round: int
    number: int
    deals: Deals | None = None  # in duplicate

    def rights(self) -> tuple[Right, ...]:
        # A link would open a closed table to a browser that the party does not know.
        return ("move_seat", "stand_in") if self.deals else ("move_seat", "seat_link", "stand_in")

    def refusal(self, right: Right) -> Refusal:
        if right == "seat_link":
            return Refusal("at_a_party", "In duplicate, claim your name on the party’s page from the other device.")
        return Refusal("at_a_party", "This table is part of a party, whose host seats each round and can end a game.")

    def shares_packs(self) -> bool:
        return self.deals is not None

    def next_pack(self, play: State) -> tuple[Sequence[str], int] | None:
        return (self.deals.packs[play.hand_number], self.deals.first_dealer) if self.deals else None

    def closed_to(self, person: str) -> Refusal | None:
        if not self.deals:
            return None
        if not self._sittings().filter(result="").exists():
            return None
        has_sat = (
            Q(table__seats__person=person)
            | Q(table__left_seats__person=person)
            | Q(table__in=HandPlayer.objects.filter(person=person).values("hand__game__table"))
        )
        if self._sittings().filter(has_sat, number=self.number).exists():
            return None
        why = "Every table in this round has the same cards, so only its own players may see it until the round is over"
        return Refusal("duplicate_closed", f"{why}. If you are one, claim your name on the party’s page.", 403)

    def expects(self, person: str) -> bool:
        playing = self._sittings().filter(number=self.number, result="")
        return person in (playing.values_list("people", flat=True).first() or ())

    def _sittings(self) -> QuerySet[Sitting]:
        return Sitting.objects.filter(party__code=self.party, round=self.round)

    def info(self, finished: bool) -> KindInfo:
        title = f"Round {self.round}, table {self.number}"
        return KindInfo(self.key, self.rights(), title, note=self.name, page=f"/p/{self.party}")

    @classmethod
    def still_needed(cls) -> Q:
        return Q(sitting__result="")
