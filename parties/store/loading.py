"""Finds parties, and reads them back."""

from collections.abc import Collection

import msgspec
from django.db.models import Count, Q
from msgspec.structs import replace

from parties.changes.parts import with_round
from parties.models import Attendee, Party, Receipt, Sitting
from parties.state import PartyState, PlayedHand, Stamp
from people.identity import person_of
from tables.limits import WRONG_CODES
from web.callers import Caller
from web.codes import read_code
from web.limits import TooMany
from web.refusals import Refusal

STATE = msgspec.json.Decoder(PartyState)
RESULT = msgspec.json.Decoder(tuple[PlayedHand, ...])


class UnknownParty(Refusal):
    def __init__(self) -> None:
        super().__init__("unknown_party", "No party has that code. Check it, or ask for the link again.", 404)


def find_party(caller: Caller, typed: str) -> PartyState:
    code = read_code(typed)
    try:
        WRONG_CODES.check(caller.address)
    except TooMany:
        # Right guesses are refused too, or guessing could go on. Guests who share the address keep their places.
        if not Attendee.objects.filter(party__code=code, person=person_of(caller)).exists():
            raise
    try:
        return load(code)
    except UnknownParty:
        WRONG_CODES.spend(caller.address)
        raise


def load(code: str, locking: bool = False) -> PartyState:
    rows = (Party.objects.select_for_update() if locking else Party.objects).filter(code=code)
    while row := rows.first():
        party = with_results(replace(STATE.decode(row.state), id=row.pk))
        # A change stored between those two reads could show a closed table without the score that its host gave it.
        if locking or not party.dealt or rows.filter(version=row.version).exists():
            return party
    raise UnknownParty


def with_results(party: PartyState) -> PartyState:
    if not (dealt := party.dealt):
        return replace(party, results=0)
    sittings = Sitting.objects.filter(party_id=party.id).exclude(result="").values_list("code", "result")
    results = {code: RESULT.decode(result) for code, result in sittings if code in dealt}
    matches = tuple(replace(match, played=results.get(code, match.played)) for code, match in dealt.items())
    return replace(with_round(party, replace(party.rounds[-1], matches=matches)), results=len(results))


def was_carried_out(party: PartyState, receipt: str) -> bool:
    return Receipt.objects.filter(party_id=party.id, key=receipt).exists()


def stamps(codes: Collection[str]) -> dict[str, Stamp]:
    reported = Count("sittings", filter=Q(sittings__result__gt=""))
    rows = Party.objects.filter(code__in=codes).values_list("code", "version").annotate(reported=reported)
    return {code: (version, results) for code, version, results in rows}
