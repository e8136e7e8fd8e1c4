"""A new kind of table needs no change to the table code, and hears each result exactly once."""

from typing import ClassVar

import pytest
from django.db import transaction
from msgspec import to_builtins
from msgspec.structs import replace

from engine.play import legal, pack
from people.models import Person
from tables.changes import lobby, playing, seat_moves, seat_requests, waiting
from tables.changes.consequences import with_consequences
from tables.kinds.kind import Kind
from tables.kinds.registry import KINDS
from tables.models import Table
from tables.signals import game_finished
from tables.store.finding import require_studiable, require_watchable
from tables.store.loading import load
from tables.store.saving import create, save
from tests.support.guest import cautious
from tests.tables.cast import seen_by
from web.refusals import Refusal

pytestmark = pytest.mark.django_db


class Unshuffled(Kind, frozen=True):
    key: ClassVar[str] = "unshuffled"
    first_dealer: int

    def rights(self):
        return ()

    def shares_packs(self):
        return True

    def next_pack(self, play):
        return pack(play), self.first_dealer

    def closed_to(self, person):
        return Refusal("closed", "Not yet.", 403)


@pytest.fixture
def table(monkeypatch):
    monkeypatch.setitem(KINDS, Unshuffled.key, Unshuffled)
    blank = lobby.new_table("euchre", {"hands": 1}, "normal", "normal", hints=True)
    seated = replace(lobby.sit(blank, "ann", "Ann", 0), kind=Unshuffled.key, terms=to_builtins(Unshuffled(2)))
    return load(create(blank, with_consequences(blank, playing.start(seated, "ann"), 0)).code)


def after_a_move(table):
    person, action = table.seats[table.turn].person, cautious(legal(table.play))
    return with_consequences(
        table, playing.act(table, person, table.turn, table.seq, action, person and str(table.seq)), 0
    )


def test_the_kind_deals_and_says_who_may_do_what(table):
    assert (table.play.dealer, set(table.play.hands[0])) == (2, set(pack(table.play)[:5]))
    told = seen_by("ann", table)
    assert (told["kind"]["key"], told["kind"]["can"], told["can_hint"]) == ("unshuffled", [], False)
    assert told["daily"] is None
    for refused in (
        lambda: lobby.sit(table, "bo", "Bo", 1),
        lambda: lobby.back_to_lobby(table, "ann"),
        lambda: waiting.stand_in(table, "ann", 0, now=0),
        lambda: seat_moves.make_link(table, "ann", renew=False),
        lambda: seat_requests.ask(table, "bo", 1, "Bo", now=0),
    ):
        with pytest.raises(Refusal, match="cannot be done at this table"):
            refused()
    row = Table.objects.get()
    require_watchable(row, "ann")
    for check, person in ((require_watchable, "bo"), (require_studiable, "ann")):
        with pytest.raises(Refusal, match="Not yet"):
            check(row, person)


def test_a_kind_may_give_a_right_to_only_some_people(monkeypatch):
    class ForMembers(Kind, frozen=True):
        def allows(self, person, right):
            return person == "member"

    monkeypatch.setitem(KINDS, "members", ForMembers)
    table = replace(lobby.new_table("euchre", {}, "normal", "normal", hints=True), kind="members")
    assert lobby.sit(table, "member", "Ann", 0).people == {"member"}
    with pytest.raises(Refusal, match="cannot be done at this table"):
        lobby.sit(table, "stranger", "Bo", 0)


def test_a_result_is_heard_once_though_its_first_save_dies_and_its_second_is_repeated(table):
    def listen(table, game, **_):
        Person.objects.create(id=f"heard {Person.objects.count()}", name=str(game.scores))

    game_finished.connect(listen, sender=Unshuffled)
    while (last := after_a_move(table)).status == "playing":
        assert save(table, last)
        table = replace(last, unsaved=())
    with pytest.raises(KeyboardInterrupt), transaction.atomic():
        save(table, last)
        raise KeyboardInterrupt
    assert load(table.code) == table
    assert (save(table, last), save(table, last)) == (True, False)
    finished = load(table.code)
    assert save(finished, with_consequences(finished, lobby.rename(finished, "ann", 0, "Nan"), 0))
    assert [person.name for person in Person.objects.filter(id__startswith="heard")] == [str(last.play.scores)]
