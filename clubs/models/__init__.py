"""What is kept of a club."""

from clubs.models.club import Club, ClubParty, ClubTable, Knock, Member
from clubs.models.plans import Plan, Rsvp
from clubs.models.results import Place, Result, Season

__all__ = ["Club", "ClubParty", "ClubTable", "Knock", "Member", "Place", "Plan", "Result", "Rsvp", "Season"]
