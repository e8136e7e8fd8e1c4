"""Who is told that it is their turn, and how often."""

import asyncio
import re
import time
from concurrent.futures import ThreadPoolExecutor

from django.db import connection, transaction

from engine.play import legal
from notifications import turns
from notifications.models import Reminder
from people.identity import person_of
from tables.changes import lobby, playing
from tables.changes.stand_ins import put_in
from tables.store.loading import load
from tables.store.saving import save
from tests.notifications.subscribers import Subscriber, club_with
from tests.support.guest import cautious
from tests.support.server import wait_until
from tests.tables.cast import Evening, table_of
from web.callers import COOKIE, identify


class StoredEvening(Evening):
    """Two people and two bots, with everyone here."""

    def __init__(self, ann, bo, **settings):
        table = load(ann.did("/api/tables", name="Ann", **settings)["code"])
        self.ann, self.bo = person_behind(ann), person_behind(bo)
        super().__init__(table, here=[self.ann, self.bo])
        self.change(lambda table: playing.start(lobby.sit(table, self.bo, "Bo", 2), self.ann))

    def keep(self, old, new):
        with transaction.atomic():
            assert save(old, new)
        return super().keep(old, new)

    def play(self):
        seat, seq, action = self.table.turn, self.table.seq, cautious(legal(self.table.play))
        occupant = self.table.seats[seat]
        person = None if occupant.level else occupant.person
        self.change(lambda table: playing.act(table, person, seat, seq, action, person and str(seq)))

    def play_to_ann(self):
        while self.table.turn != 0:
            self.play()

    def ann_is(self, here):
        self.now += 1
        self.here = {self.ann, self.bo} if here else {self.bo}
        self.change(lambda table: table)

    def ann_misses_her_turn(self):
        self.play_to_ann()
        self.ann_is(here=False)
        return turns.missed_turn(self.table)


def person_behind(browser):
    return person_of(identify({"cookie": f"{COOKIE}={browser.client.cookies[COOKIE].value}"}, ""))


def evening_with(push):
    ann, bo = Subscriber(push), Subscriber(push)
    ann.ask_of_turns()
    bo.ask_of_turns()
    return ann, bo, StoredEvening(ann, bo)


def test_a_missed_turn_is_told_once_to_that_person_alone_with_no_card(push):
    ann, bo, evening = evening_with(push)
    turn = evening.ann_misses_her_turn()

    def remind(_):
        turns.remind(turn)
        connection.close()

    with ThreadPoolExecutor(6) as processes:
        list(processes.map(remind, range(6)))
    Reminder.objects.update(told_at=0)
    evening.ann_is(here=True)
    assert turns.remind(evening.ann_misses_her_turn()) == 0
    path = f"/t/{evening.table.code}"
    assert ann.told == [{"title": "It’s your turn", "body": "Euchre with Bo. Tap to play.", "path": path}]
    assert bo.told == []
    assert not re.search(evening.table.code, str(ann.device.posts[0][0]), re.IGNORECASE)


def test_nobody_is_told_who_is_back_or_has_played_or_did_not_ask(push):
    ann, _, evening = evening_with(push)
    turn = evening.ann_misses_her_turn()
    evening.ann_is(here=True)
    turns.remind(turn)
    evening.play()
    turns.remind(turn)
    ann.did("/api/notifications", turns=False)
    ann.follow(ann.did("/api/clubs", name="Tuesdays", player="Ann")["code"])
    turns.remind(evening.ann_misses_her_turn())
    assert ann.told == []


def test_no_turn_is_missed_with_a_stand_in_or_alone_with_bots():
    for people, missed in (["ann"], False), (["ann", "bo"], True):
        evening = Evening(table_of(*people))
        while evening.table.turn != 0:
            seat, seq = evening.table.turn, evening.table.seq
            person = evening.table.seats[seat].person
            evening.change(lambda table, a=(person, seat, seq, "pass", person and str(seq)): playing.act(table, *a))
        assert bool(turns.missed_turn(evening.table)) is missed
    assert turns.missed_turn(put_in(evening.table, 0, now=0)) is None


def test_someone_who_leaves_after_every_card_hears_of_the_next_turn_only_after_a_quiet_spell(push, monkeypatch):
    ann, _, evening = evening_with(push)
    waits = []
    for _ in range(4):
        evening.ann_is(here=True)
        if waits:
            evening.play()
        waits.append(turns.remind(evening.ann_misses_her_turn()))
    assert len(ann.told) == 1 and waits[0] == 0 and all(0 < wait <= turns.QUIET_SECONDS for wait in waits[1:])

    monkeypatch.setattr(turns, "GRACE_SECONDS", 0)
    Reminder.objects.update(told_at=time.time() - turns.QUIET_SECONDS + 0.3)

    async def hear_and_wait():
        turns.hear(evening.table)
        await asyncio.to_thread(wait_until, lambda: len(ann.device.posts) == 2, "the one that was put off")

    asyncio.run(hear_and_wait())
    assert len(ann.told) == 2


def test_a_removed_member_hears_no_more_of_that_clubs_tables(push):
    club, (bo, ann) = club_with(push, 2)
    ann.ask_of_turns()
    at_the_club, her_own = StoredEvening(ann, bo, club=club), StoredEvening(ann, bo)
    bo.did(f"/api/clubs/{club}/members/{ann.number_in(club)}/remove")
    for evening in at_the_club, her_own:
        turns.remind(evening.ann_misses_her_turn())
    assert [notice["path"] for notice in ann.told] == [f"/t/{her_own.table.code}"]
