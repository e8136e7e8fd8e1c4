"""The day's puzzle and its streak, with the clock in our hands; and the limits on making puzzles."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from bots.puzzles.generating import generate
from daily.days import today
from puzzles import supply
from puzzles.models import Puzzle
from puzzles.progress import progress_of, record
from web.limits import Rate, TooMany
from web.refusals import TryAgain

pytestmark = pytest.mark.django_db

DETROIT = ZoneInfo("America/Detroit")


@pytest.fixture(autouse=True)
def jobs(monkeypatch):
    """Made in this process, and at the quickest level."""
    asked = []
    monkeypatch.setattr(supply, "ask_in_background", lambda job, _: asked.append(job) or [generate(1, 0)])
    monkeypatch.setattr(supply.connection, "close", lambda: None)
    return asked


@pytest.fixture
def at(monkeypatch, settings):
    settings.DAILY_ZONE = DETROIT
    return lambda *when: monkeypatch.setattr(timezone, "now", lambda: datetime(2027, 3, *when, tzinfo=DETROIT))


def test_a_streak_is_of_days_solved_by_an_hour_past_their_end(at, jobs):
    def solve(opened, answered, right=True):
        at(*opened)
        puzzle = supply.of_day(today(), "address")
        at(*answered)
        record("ann", puzzle, "play JH", right)
        return progress_of("ann").streak

    assert solve((1, 9), (1, 9)) == 1
    assert solve((2, 23, 59), (3, 0, 59)) == 2
    assert progress_of("ann").today == "open"
    assert solve((3, 23, 59), (4, 1, 1)) == 0
    assert solve((4, 9), (4, 9)) == 1
    assert solve((5, 9), (5, 9), right=False) == 0
    assert [job.level for job in jobs] == [1, 2, 2, 3, 3]
    assert len({job.seed for job in jobs}) == 5


def test_the_puzzle_that_another_process_stored_first_stands(monkeypatch):
    day = date(2027, 3, 1)

    def beaten(*_):
        Puzzle.objects.create(day=day, level=1, found="theirs")
        return [generate(1, 0)]

    monkeypatch.setattr(supply, "ask_in_background", beaten)
    assert supply.of_day(day, "address").found == "theirs"


def test_only_making_a_puzzle_is_limited(monkeypatch, settings, jobs):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(supply, "NEW_PUZZLES", Rate("puzzles in this test", 1, 10**9))
    first = supply.next_for("ann", 1, "address")
    with pytest.raises(TooMany):
        supply.next_for("ann", 2, "address")
    assert supply.next_for("bo", 1, "address") == first and len(jobs) == 1


def test_searching_goes_on_until_a_puzzle_is_found_or_time_is_up(monkeypatch):
    searches = [[generate(1, 0)], [], []]
    monkeypatch.setattr(supply, "ask_in_background", lambda *_: searches.pop())
    assert supply.next_for("ann", 4, "address").number == 1 and not searches
    monkeypatch.setattr(supply, "PATIENCE_SECONDS", 0)
    with pytest.raises(TryAgain):
        supply.next_for("ann", 3, "address")
