"""A person's answers, and how far they have come."""

from datetime import date
from typing import Literal

from django.db import transaction
from django.db.models import Count, Q
from django.utils import timezone
from msgspec import Struct

from bots.puzzles.levels import LEVELS
from daily.days import close_of, run_of_days, today
from people.identity import stored_person
from puzzles.models import Answer, Puzzle
from puzzles.supply import level_of

TO_RISE = 3  # solved at one level


class PuzzleLevel(Struct, frozen=True):
    number: int
    name: str
    detail: str
    solved: int
    answered: int


class PuzzleProgress(Struct, frozen=True):
    date: date
    todays_level: int
    today: Literal["open", "solved", "missed"]
    streak: int
    levels: list[PuzzleLevel]
    level: int  # of their next puzzle
    to_rise: int | None  # how many more to solve at it. None at the top.


def record(person: str, puzzle: Puzzle, action: str, right: bool) -> Answer:
    """Their first answer, which may not be this one."""
    given = {"action": action, "right": right, "given_at": timezone.now()}
    with transaction.atomic():
        return Answer.objects.get_or_create(person=stored_person(person), puzzle=puzzle, defaults=given)[0]


def progress_of(person: str) -> PuzzleProgress:
    day, answers = today(), Answer.objects.filter(person=person)
    rows = answers.filter(puzzle__day=None).values_list("puzzle__level")
    counts = {level: both for level, *both in rows.annotate(s=Count("pk", Q(right=True)), a=Count("pk"))}
    levels = [PuzzleLevel(n, level.name, level.detail, *counts.get(n, (0, 0))) for n, level in LEVELS.items()]
    reached = max((level.number + 1 for level in levels[:-1] if level.solved >= TO_RISE), default=1)
    todays = answers.filter(puzzle__day=day).first()
    return PuzzleProgress(
        date=day,
        todays_level=level_of(day),
        today="open" if todays is None else "solved" if todays.right else "missed",
        streak=0 if todays and not todays.right else _streak(person, day),
        levels=levels,
        level=reached,
        to_rise=TO_RISE - levels[reached - 1].solved if reached < len(levels) else None,
    )


def _streak(person: str, day: date) -> int:
    """The run of days solved in time, which stands while this one is still to answer."""
    right = Answer.objects.filter(person=person, right=True, puzzle__day__isnull=False)
    answered = right.values_list("puzzle__day", "given_at")
    solved = {each for each, given_at in answered if each and given_at < close_of(each)}
    return run_of_days(solved, day)
