"""The turn of the Daily Deal's day, with the clock in our hands."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone
from msgspec.structs import replace

from daily import results, tries
from daily.days import end_of
from daily.kind import is_closed
from engine.play import legal
from tables.changes.consequences import with_consequences
from tables.changes.playing import act
from tables.store.loading import load
from tables.store.saving import save

pytestmark = pytest.mark.django_db

DETROIT = ZoneInfo("America/Detroit")
FIRST, SECOND, THIRD = date(2027, 3, 1), date(2027, 3, 2), date(2027, 3, 3)


@pytest.fixture
def at(monkeypatch, settings):
    settings.DAILY_ZONE = DETROIT

    def set_clock(day, hour, minute):
        now = datetime(day.year, day.month, day.day, hour, minute, tzinfo=DETROIT)
        monkeypatch.setattr(timezone, "now", lambda: now)

    return set_clock


def finish(attempt):
    table = load(attempt.table.code)
    while table.status == "playing":
        person = table.seats[table.turn].person
        moved = act(table, person, table.turn, table.seq, legal(table.play)[0], person and str(table.seq))
        new = with_consequences(table, moved, now=0)
        assert save(table, new)
        table = replace(new, unsaved=())
    assert load(table.code) == table
    return results.margin_of(table.play.scores)


def test_a_try_begun_at_2359_counts_for_that_day_and_the_new_deal_is_open(at):
    at(FIRST, 23, 59)
    attempt = tries.begin("ann", "Ann", "normal")
    at(SECOND, 0, 5)
    assert (is_closed(FIRST, "ann"), is_closed(FIRST, "bo"), is_closed(SECOND, "bo")) == (True, False, True)
    margin = finish(attempt)
    assert (results.margins(FIRST), results.margins(SECOND)) == ([(margin, 1)], [])
    fresh = tries.begin("ann", "Ann", "normal")
    assert (fresh.deal_id, fresh.number) == (SECOND, 1)
    assert tries.deal_of(SECOND).packs != tries.deal_of(FIRST).packs


def test_a_try_finished_more_than_an_hour_late_does_not_count(at):
    at(FIRST, 23, 59)
    attempt = tries.begin("ann", "Ann", "normal")
    at(SECOND, 1, 1)
    assert not is_closed(FIRST, "ann")
    finish(attempt)
    assert results.margins(FIRST) == []


def test_a_streak_stands_until_a_whole_day_is_missed(at):
    for day in (FIRST, SECOND):
        at(day, 12, 0)
        finish(tries.begin("ann", "Ann", "normal"))
    assert [results.streak("ann", day) for day in (FIRST, SECOND, THIRD, date(2027, 3, 4))] == [1, 2, 2, 0]


def test_the_day_that_clocks_go_forward_is_23_hours_long(settings):
    settings.DAILY_ZONE = DETROIT
    assert (end_of(date(2027, 3, 14)) - end_of(date(2027, 3, 13))).total_seconds() == 23 * 3600
