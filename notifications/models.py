"""Which browsers have asked to be told what, and what they have been told. Times are in seconds since the epoch."""

from django.db import models

from clubs.models import Club
from people.models import Browser
from tables.models import Table


class Subscription(models.Model):
    browser = models.OneToOneField(Browser, models.CASCADE, related_name="subscription")
    endpoint = models.TextField(unique=True)
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)
    expires_at = models.FloatField(null=True)
    site = models.TextField()  # our own address, which a push service wants to be told
    turns = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"subscription {self.pk}"


class Following(models.Model):
    """A browser hears of this club's new tables, for as long as its person is a member."""

    subscription = models.ForeignKey(Subscription, models.CASCADE, related_name="followings", db_index=False)
    club = models.ForeignKey(Club, models.CASCADE, related_name="followings")
    told_at = models.FloatField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["subscription", "club"], name="one_following_a_club")]

    def __str__(self) -> str:
        return f"a following of club {self.club_id}"


class Reminder(models.Model):
    """The last turn that a seat was told of. The process that writes it is the one that sends."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="reminders", db_index=False)
    seat = models.SmallIntegerField()
    seq = models.BigIntegerField(default=-1)
    told_at = models.FloatField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "seat"], name="one_reminder_a_seat")]

    def __str__(self) -> str:
        return f"a reminder at table {self.table_id}"
