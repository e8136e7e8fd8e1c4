"""A club, its people, and which tables and parties are its own."""

from django.db import models
from django.utils import timezone

from parties.models import Party
from people.models import Person
from tables.models import Table


class Club(models.Model):
    code = models.CharField(max_length=16, unique=True)
    name = models.TextField()
    closed = models.BooleanField(default=False)  # a newcomer needs a keeper's yes
    house_rules = models.JSONField(default=dict)  # what its tables start from
    call = models.TextField(blank=True, default="")  # the link of its voice call
    made_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name


class Member(models.Model):
    """Kept when they go, so that the games they played still add up."""

    class Status(models.TextChoices):
        IN = "in"
        LEFT = "left"
        REMOVED = "removed"

    club = models.ForeignKey(Club, models.CASCADE, related_name="members")
    # None for someone with no phone, or who has been forgotten.
    person = models.ForeignKey(Person, models.SET_NULL, null=True, blank=True, related_name="memberships")
    # Who had this membership until a keeper moved it, and has yet to be told.
    former = models.ForeignKey(Person, models.SET_NULL, null=True, blank=True, related_name="lost_memberships")
    name = models.TextField()
    status = models.CharField(max_length=8, choices=Status, default=Status.IN)
    keeper = models.BooleanField(default=False)
    joined_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "club"], name="one_membership_a_club")]

    def __str__(self) -> str:
        return self.name


class Knock(models.Model):
    """Someone is waiting for a keeper: to be let in, or to be given the membership that they say is theirs."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="knocks")
    person = models.ForeignKey(Person, models.CASCADE, related_name="knocks", db_index=False)
    name = models.TextField()
    returning = models.BooleanField(default=False)  # they say that they are already a member
    word = models.CharField(max_length=24)  # on both screens, so that the keeper can tell who is asking
    refused = models.BooleanField(default=False)
    asked_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "club"], name="one_knock_a_club")]

    def __str__(self) -> str:
        return f"a knock at club {self.club_id}"


class ClubTable(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="tables", db_index=False)
    table = models.OneToOneField(Table, models.CASCADE, related_name="at_club")
    used_at = models.DateTimeField(default=timezone.now)  # when it was opened, or its latest game began

    class Meta:
        indexes = [models.Index(fields=["club", "used_at"], name="tables_of_a_club")]

    def __str__(self) -> str:
        return f"table {self.table_id} of club {self.club_id}"


class ClubParty(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="parties")
    party = models.OneToOneField(Party, models.CASCADE, related_name="at_club")

    class Meta:
        verbose_name_plural = "club parties"

    def __str__(self) -> str:
        return f"party {self.party_id} of club {self.club_id}"
