"""A season is a stretch of time, so storing a result need not know which is on."""

import time
from dataclasses import dataclass

from django.db.models import QuerySet

from clubs import limits
from clubs.models import Club, Result, Season
from web.limits import check_count
from web.refusals import Refusal

FIRST_NAME = "First season"


@dataclass(frozen=True)
class Span:
    id: int
    club_id: int
    name: str
    started_at: float
    ended_at: float | None

    @property
    def results(self) -> QuerySet[Result]:
        since = Result.objects.filter(club=self.club_id, played_at__gte=self.started_at)
        return since if self.ended_at is None else since.filter(played_at__lt=self.ended_at)

    @property
    def counted(self) -> QuerySet[Result]:
        return self.results.filter(struck=False, abandoned=False)


def seasons_of(club: Club) -> list[Span]:
    """The current one first."""
    if not (rows := list(club.seasons.order_by("-started_at").values_list("pk", "name", "started_at"))):
        Season.objects.get_or_create(club=club, started_at=0, defaults={"name": FIRST_NAME})
        return seasons_of(club)
    ends = [None, *(started_at for _, _, started_at in rows)]
    return [Span(pk, club.pk, name, start, end) for (pk, name, start), end in zip(rows, ends, strict=False)]


def find_season(club: Club, season: int) -> Span:
    for each in seasons_of(club):
        if each.id == season:
            return each
    raise Refusal("unknown_season", "This club has no such season.", 404)


def start(club: Club, name: str, after: int | None) -> int:
    """With the club locked. If `after` is no longer the current season, someone has just done this."""
    current, *past = seasons_of(club)
    if after is not None and find_season(club, after) != current:
        return current.id
    check_count(1 + len(past), limits.SEASONS, "seasons")
    return club.seasons.create(name=name, started_at=max(time.time(), current.started_at + 0.001)).pk


def take_back(club: Club, season: Span) -> None:
    """For one started by mistake. Its results go to the season before."""
    if season.ended_at is not None or not season.started_at:
        raise Refusal("cannot_take_back", "Only the current season can be taken back, and not if it is the first.")
    club.seasons.filter(pk=season.id).delete()
