"""Writes a change to a party, with all that it does to the party's tables, in one transaction.

Locks are taken in one order, which a table's own last move keeps too: the party, tables by id, and then sittings.
"""

import time
from collections.abc import Callable, Collection
from typing import NamedTuple

import msgspec
from django.db import transaction
from msgspec.structs import replace

from parties.changes import at_tables, rounds
from parties.models import Attendee, Party, Receipt, Sitting
from parties.signals import party_saved
from parties.state import PartyState
from parties.store.loading import load, was_carried_out, with_results
from parties.store.results import record_result
from people.identity import stored_person
from tables.changes.consequences import with_consequences
from tables.models import Step, Table
from tables.state import TableState
from tables.store import loading as table_loading
from tables.store import saving as table_saving
from web.refusals import Refusal


class Stored(NamedTuple):
    party: PartyState
    tables: list[TableState]  # those that were made or changed


Work = Callable[[PartyState], Stored]


@transaction.atomic
def create(party: PartyState) -> Party:
    row = Party.objects.create(code=party.code, **_columns(party))
    _save_attendees(row.pk, set(), party.people)
    return row


@transaction.atomic
def once(code: str, receipt: str, work: Work) -> Stored:
    """Gives `work` the party as it now is, locked. A repeated receipt does nothing."""
    party = load(code, locking=True)
    if was_carried_out(party, receipt):
        return Stored(party, [])
    stored = work(party)
    Receipt.objects.create(party_id=party.id, key=receipt)
    return stored


def save(old: PartyState, new: PartyState) -> Stored:
    if new == old:
        return Stored(old, [])
    _save_attendees(old.id, old.people, new.people)
    tables = _save_tables(old, new)
    new = with_results(replace(new, version=old.version + 1))
    Party.objects.filter(pk=old.id).update(**_columns(new))
    party_saved.send(Party, old=old, new=new)
    return Stored(new, tables)


def save_finished(old: PartyState, new: PartyState) -> Stored:
    """Whether the last round had a finished hand is known only once its tables are closed."""
    closed = save(old, new)
    return Stored(save(closed.party, rounds.without_unplayed_round(closed.party)).party, closed.tables)


def change_table(party: PartyState, code: str, change: Callable[[TableState], TableState]) -> Stored:
    return Stored(party, [_saved(table, change(table)) for table in _locked([code])])


def _columns(party: PartyState) -> dict[str, object]:
    copies = {"version": party.version, "name": party.settings.name, "status": party.status}
    return copies | {"state": msgspec.json.encode(party).decode(), "changed_at": time.time()}


def _save_attendees(party_id: int, old: set[str], new: set[str]) -> None:
    for person in new - old:
        Attendee.objects.create(party_id=party_id, person=stored_person(person))
    if old - new:
        Attendee.objects.filter(party_id=party_id, person__in=old - new).delete()


def _save_tables(old: PartyState, new: PartyState) -> list[TableState]:
    before = {code for code, match in old.dealt.items() if match.played is None}
    after = {code: match for code, match in new.dealt.items() if match.played is None}
    tables = _close(before - after.keys(), kept=new.dealt)
    if gone := old.dealt.keys() - new.dealt.keys():
        Sitting.objects.filter(code__in=gone).delete()
    were, are = _people_at(old), _people_at(new)
    for code in before & after.keys():
        if were[code] != are[code]:
            Sitting.objects.filter(code=code).update(people=are[code])
    return tables + _deal(new, [code for code in after if code not in before])


def _close(codes: Collection[str], kept: Collection[str]) -> list[TableState]:
    """Those that the round has kept count their finished hands. The others are being taken back."""
    if not codes:
        return []
    tables = _locked(codes)
    taken_back = [table for table in tables if table.code not in kept]
    moves = Step.objects.filter(table_id__in=[table.id for table in taken_back]).exclude(receipt="")
    if moves.exists() or any(table.status == "finished" for table in taken_back):
        raise Refusal("round_begun", "Someone has already played, so it is too late to seat those tables again.")
    closed = [_saved(table, at_tables.closed(table)) for table in tables if table.status == "playing"]
    for table in closed:
        record_result(table)
    Sitting.objects.filter(code__in=codes, result="").update(result="[]")  # its table was deleted
    return closed


def _deal(party: PartyState, codes: Collection[str]) -> list[TableState]:
    if not codes:
        return []
    now, dealt, people = time.time(), party.dealt, _people_at(party)
    fresh = (at_tables.dealt(party, code, dealt[code]) for code in codes)
    # Someone whom an earlier version's admin deleted may still be on the list.
    missing = set(party.seated) - set(Attendee.objects.filter(party_id=party.id).values_list("person", flat=True))
    for person in missing:
        stored_person(person)
    tables = table_saving.create_dealt([with_consequences(replace(each, seq=0), each, now) for each in fresh])
    Sitting.objects.bulk_create(
        Sitting(
            party_id=party.id,
            round=len(party.rounds),
            number=dealt[table.code].number,
            code=table.code,
            table_id=table.id,
            people=people[table.code],
        )
        for table in tables
    )
    return tables


def _people_at(party: PartyState) -> dict[str, list[str]]:
    """By table. Someone whose name has been claimed is left out, though it stays their one table of the round."""
    named = {player.id: player.person for player in party.players if player.person}
    return {
        code: [named[each] for each in match.seats if each in named and party.seated.get(named[each]) == code]
        for code, match in party.dealt.items()
    }


def _locked(codes: Collection[str]) -> list[TableState]:
    rows = Table.objects.filter(code__in=codes).select_for_update().order_by("pk")
    return [table_loading.load(code) for code in rows.values_list("code", flat=True)]


def _saved(old: TableState, new: TableState) -> TableState:
    if new is old:
        return old
    new = with_consequences(old, new, time.time())
    table_saving.save(old, new)
    return new
