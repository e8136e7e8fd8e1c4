"""What is kept of a party. Text columns hold the values of `parties.state` as JSON."""

from django.db import models

from people.models import Person
from tables.models import Table


class Party(models.Model):
    code = models.CharField(max_length=16, unique=True)
    state = models.TextField()  # which holds duplicate's cards
    # Copies from the state, for finding a party without reading it.
    version = models.BigIntegerField(default=0)
    name = models.TextField()
    status = models.CharField(max_length=8)
    changed_at = models.FloatField()

    class Meta:
        verbose_name_plural = "parties"

    def __str__(self) -> str:
        return self.name


class Attendee(models.Model):
    """A host or a player, on whose home page the party is."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="attendees")
    person = models.ForeignKey(Person, models.CASCADE, related_name="parties", db_index=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "party"], name="attends_once")]

    def __str__(self) -> str:
        return f"someone at party {self.party_id}"


class Sitting(models.Model):
    """A table on phones in a party's latest round. Its result waits here, and the next change takes it in."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="sittings")
    round = models.SmallIntegerField()
    number = models.SmallIntegerField()
    code = models.CharField(max_length=16, unique=True)
    table = models.OneToOneField(Table, models.SET_NULL, null=True, related_name="sitting")
    people = models.JSONField()  # who have its players' names now, and so may come and ask for the seats
    result = models.TextField(blank=True)  # its hands, once it is over

    def __str__(self) -> str:
        return f"table {self.number} of round {self.round} at party {self.party_id}"


class Receipt(models.Model):
    """Of a message that has been carried out, so that sending it again does nothing."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="receipts", db_index=False)
    key = models.CharField(max_length=32)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["party", "key"], name="one_change_a_message")]

    def __str__(self) -> str:
        return f"a receipt at party {self.party_id}"
