"""What is kept of a club."""

from clubs.models.club import Club, ClubParty, ClubTable, Knock, Member
from clubs.models.plans import Plan, Rsvp

__all__ = ["Club", "ClubParty", "ClubTable", "Knock", "Member", "Plan", "Rsvp"]
