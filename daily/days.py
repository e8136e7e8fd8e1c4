"""When a day's deal is open. Days turn at midnight in the configured time zone."""

from collections.abc import Container
from datetime import UTC, date, datetime, time, timedelta

from django.conf import settings
from django.utils import timezone

GRACE = timedelta(hours=1)


def today() -> date:
    return timezone.now().astimezone(settings.DAILY_ZONE).date()


def end_of(day: date) -> datetime:
    # In UTC, so that sums and differences are real hours on the days when clocks change.
    return datetime.combine(day + timedelta(days=1), time(), settings.DAILY_ZONE).astimezone(UTC)


def close_of(day: date) -> datetime:
    """A try must be finished before this to count."""
    return end_of(day) + GRACE


def can_still_count(day: date) -> bool:
    return timezone.now() < close_of(day)


def run_of_days(done: Container[date], day: date) -> int:
    """How many in a row are done, up to this day or else the one before."""
    last = day if day in done else day - timedelta(days=1)
    run = 0
    while last - timedelta(days=run) in done:
        run += 1
    return run
