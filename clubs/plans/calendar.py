"""The next game as an iCalendar file."""

from datetime import UTC

from django.utils import timezone
from icalendar import Calendar, Event, vText

from clubs.models import Club, Plan
from clubs.plans.next_game import LASTS


class Typed(vText):
    """What someone typed. `vText` alone would turn a backslash and an N into a line break."""

    def to_ical(self) -> bytes:
        return rb"\\".join(vText(part).to_ical() for part in self.split("\\"))


def calendar_file(club: Club, plan: Plan, club_url: str) -> bytes:
    """Its times are in UTC, which every calendar turns into its owner's own, whatever the clocks do meanwhile."""
    starts_at = plan.starts_at.astimezone(UTC)
    lines = [plan.note, club.call and f"The call: {club.call}", f"The club: {club_url}"]
    event = Event()
    event.add("uid", str(plan.uid))
    event.add("sequence", plan.revision)
    event.add("dtstamp", timezone.now())
    event.add("dtstart", starts_at)
    event.add("dtend", starts_at + LASTS)
    event.add("summary", Typed(f"Euchre: {club.name}"))
    event.add("description", Typed("\n".join(filter(None, lines))))
    event.add("url", club_url)
    calendar = Calendar()
    calendar.add("prodid", "-//Kitchen Table Euchre//Clubs//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    return bytes(calendar.to_ical())
