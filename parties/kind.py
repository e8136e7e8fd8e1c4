"""A table on phones in one round of a party."""

from collections.abc import Sequence
from typing import ClassVar

from django.db.models import Q

from engine.state import State
from parties.models import Sitting
from parties.state import Deals
from tables.kinds.kind import Kind, KindInfo, Right
from web.refusals import Refusal


class AtAParty(Kind, frozen=True):
    key: ClassVar[str] = "party"

    party: str  # its code
    name: str
    round: int
    number: int
    deals: Deals | None = None  # in duplicate

    def rights(self) -> tuple[Right, ...]:
        return "move_seat", "stand_in"

    def refusal(self, right: Right) -> Refusal:
        return Refusal("at_a_party", "This table is part of a party, whose host seats each round and can end a game.")

    def next_pack(self, play: State) -> tuple[Sequence[str], int]:
        if self.deals:
            return self.deals.packs[play.hand_number], self.deals.first_dealer
        return super().next_pack(play)

    def closed_to(self, person: str) -> Refusal | None:
        if not self.deals:
            return None
        sittings = Sitting.objects.filter(party__code=self.party, round=self.round)
        if not sittings.filter(result="").exists():
            return None
        if person in (sittings.filter(number=self.number).values_list("people", flat=True).first() or ()):
            return None
        why = "Every table in this round has the same cards, so only its own players may see it until the round is over"
        return Refusal("duplicate_closed", f"{why}. If you are one, claim your name on the party’s page.", 403)

    def info(self, finished: bool) -> KindInfo:
        title = f"Round {self.round}, table {self.number}"
        return KindInfo(self.key, self.rights(), title, note=self.name, page=f"/p/{self.party}")

    @classmethod
    def still_needed(cls) -> Q:
        return Q(sitting__result="")
