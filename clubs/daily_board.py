"""Today's Daily Deal among a club's members."""

from msgspec import Struct

from clubs.finding import members_of
from clubs.models import Member
from daily.days import today
from daily.models import DailyTry


class DailyLine(Struct):
    member: int
    margin: int
    rank: int


class ClubDaily(Struct):
    played: list[int]  # members, in joining order
    lines: list[DailyLine] | None  # None until the reader has played, since a margin hints at the cards


def daily_for(me: Member) -> ClubDaily:
    members = members_of(me.club).filter(person__isnull=False)
    counted = DailyTry.objects.filter(deal_id=today(), number=1, person__in=members.values("person"))
    by_person = {person: margin for person, margin in counted.values_list("person", "margin") if margin is not None}
    margins = {pk: by_person[person] for pk, person in members.values_list("pk", "person") if person in by_person}
    if me.pk not in margins:
        return ClubDaily(list(margins), None)
    best_first = sorted(margins.values(), reverse=True)
    lines = [DailyLine(member, margin, best_first.index(margin) + 1) for member, margin in margins.items()]
    return ClubDaily(list(margins), sorted(lines, key=lambda line: line.rank))
