"""The turn of the Daily Deal's day, with the clock in our hands."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone
from msgspec.structs import replace

from daily import results, tries
from daily.board import OpenTry, board_of
from daily.days import end_of
from daily.kind import is_closed
from engine.play import legal
from tables.changes.consequences import with_consequences
from tables.changes.playing import act
from tables.kinds.registry import kind_of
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


def note_at(attempt):
    return kind_of(attempt.table).info(finished=False).note


def test_returning_after_midnight_finds_the_unfinished_try_and_is_told_whether_it_can_count(at):
    at(FIRST, 23, 59)
    closes_at = int(datetime(2027, 3, 2, 1, tzinfo=DETROIT).timestamp())
    assert (board_of("ann", FIRST).counts, board_of("ann", FIRST).closes_at) == (True, closes_at)
    attempt = tries.begin("ann", "Ann", "normal")
    assert note_at(attempt) == ""

    at(SECOND, 0, 5)
    assert board_of("ann", SECOND).yesterday == OpenTry(FIRST, attempt.table.code, True, closes_at)
    assert (board_of("ann", FIRST).counts, board_of("bo", FIRST).counts) == (True, False)
    assert "still counts" in note_at(attempt)

    at(SECOND, 1, 0)
    assert (board_of("ann", SECOND).yesterday.counts, board_of("ann", FIRST).counts) == (False, False)
    assert "will not be ranked" in note_at(attempt)
    assert not board_of("ann", FIRST).too_late
    finish(attempt)
    late, fresh = board_of("ann", FIRST), board_of("ann", SECOND)
    assert (late.too_late, late.mine, fresh.yesterday, fresh.counts) == (True, None, None, True)


def test_practice_says_so_before_and_during_it_and_a_tie_says_how_many_share_the_rank(at):
    at(FIRST, 12, 0)
    finish(tries.begin("ann", "Ann", "normal"))
    assert (board_of("ann", FIRST).mine.tied, board_of("ann", FIRST).counts) == (0, False)
    practice = tries.begin("ann", "Ann", "normal")
    assert ("This is practice" in note_at(practice), board_of("ann", FIRST).counts) == (True, False)
    for person in ("bo", "cy"):
        finish(tries.begin(person, person, "normal"))
    mine = board_of("ann", FIRST).mine
    assert (mine.rank, mine.tied) == (1, 2)

    at(SECOND, 0, 5)
    assert board_of("ann", SECOND).yesterday is None


def test_a_streak_stands_until_a_whole_day_is_missed(at):
    for day in (FIRST, SECOND):
        at(day, 12, 0)
        finish(tries.begin("ann", "Ann", "normal"))
    assert [results.streak("ann", day) for day in (FIRST, SECOND, THIRD, date(2027, 3, 4))] == [1, 2, 2, 0]


def test_the_day_that_clocks_go_forward_is_23_hours_long(settings):
    settings.DAILY_ZONE = DETROIT
    assert (end_of(date(2027, 3, 14)) - end_of(date(2027, 3, 13))).total_seconds() == 23 * 3600
