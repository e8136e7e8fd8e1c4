"""A club's seasons and results. They point at no table or party, so pruning those changes nothing here."""

import secrets
import time

from django.db import models

from clubs.models.club import Club, Member


def new_stamp() -> int:
    return secrets.randbits(40)


class Season(models.Model):
    """Has the results from its start until the next one's."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons", db_index=False)
    name = models.TextField()
    started_at = models.FloatField()  # seconds since the epoch; 0 for a club's first
    checkpoint = models.BinaryField(default=b"")  # its totals so far, which can always be worked out again

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "started_at"], name="one_season_at_a_time")]

    def __str__(self) -> str:
        return self.name


class Result(models.Model):
    class Source(models.TextChoices):
        PHONES = "phones"
        CARDS = "cards"
        PARTY = "party"

    club = models.ForeignKey(Club, models.CASCADE, related_name="results", db_index=False)
    source = models.CharField(max_length=8, choices=Source)
    code = models.CharField(max_length=16, blank=True)  # of its table or party
    round = models.SmallIntegerField(default=0)  # at a party
    key = models.CharField(max_length=64)  # the game's number, the party's table's, or the id that it was entered under
    title = models.TextField(blank=True)  # the game's name, or the party's
    played_at = models.FloatField(default=time.time)
    abandoned = models.BooleanField(default=False)
    struck = models.BooleanField(default=False)
    entered_by = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="results_entered")
    # Drawn again whenever its places change, so a sum of stamps tells whether a checkpoint still holds.
    stamp = models.BigIntegerField(default=new_stamp)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "code", "round", "key"], name="one_result_a_game")]
        indexes = [models.Index(fields=["club", "played_at"], name="results_of_a_season")]

    def __str__(self) -> str:
        return f"result {self.pk} of club {self.club_id}"


class Place(models.Model):
    """One player's part in a result. It holds no name: a member's is looked up, and a guest's is not kept."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="places")
    side = models.SmallIntegerField()
    score = models.IntegerField()
    won = models.BooleanField()
    member = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="places")
    bot = models.BooleanField(default=False)
    loners = models.SmallIntegerField(default=0)
    party_player = models.IntegerField(null=True, blank=True)  # their id at a party

    def __str__(self) -> str:
        return f"a place in result {self.result_id}"
