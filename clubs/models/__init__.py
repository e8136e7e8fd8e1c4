"""What is kept of a club."""

from clubs.models.club import Club, ClubParty, ClubTable, Knock, Member

__all__ = ["Club", "ClubParty", "ClubTable", "Knock", "Member"]
