"""When a club next plays, and who is coming."""

from uuid import uuid4

from django.db import models

from clubs.models.club import Club, Member


class Plan(models.Model):
    """A club has one at most. It is replaced once it is over."""

    club = models.OneToOneField(Club, models.CASCADE, related_name="plan")
    starts_at = models.DateTimeField()
    note = models.TextField(blank=True)
    proposer = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="proposals")
    note_writer = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="plan_notes")
    # By these a calendar knows a second download for a newer version of the first.
    uid = models.UUIDField(default=uuid4)
    revision = models.IntegerField(default=0)

    def __str__(self) -> str:
        return f"the next game of club {self.club_id}"


class Rsvp(models.Model):
    plan = models.ForeignKey(Plan, models.CASCADE, related_name="rsvps", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="rsvps")
    coming = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["plan", "member"], name="one_rsvp_a_member")]

    def __str__(self) -> str:
        return f"a reply from member {self.member_id}"
