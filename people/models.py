"""A person has no account. They are whoever holds one of their browsers' cookies."""

from django.db import models


class Person(models.Model):
    # The id that their first browser had as a stranger. See `people.identity`.
    id = models.CharField(max_length=32, primary_key=True)
    name = models.TextField(blank=True)
    face = models.CharField(max_length=24, blank=True)
    settings = models.JSONField(default=dict)  # only the page knows what they mean
    offered_recovery = models.BooleanField(db_default=False)

    class Meta:
        verbose_name_plural = "people"

    def __str__(self) -> str:
        return self.name or "someone with no name"


class Browser(models.Model):
    """Never deleted: without its row, a person's first browser would be them again."""

    key = models.CharField(max_length=32, primary_key=True)  # a hash of its cookie
    # After signing out, this is the id of a stranger who is not stored yet.
    person = models.ForeignKey(Person, models.DO_NOTHING, related_name="browsers", db_constraint=False)
    agent = models.TextField(blank=True, db_default="")
    used_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return "a browser"


class LinkCode(models.Model):
    """Makes a browser this person, once. One that never expires is their recovery link."""

    digest = models.CharField(max_length=64, primary_key=True)
    person = models.ForeignKey(Person, models.CASCADE, related_name="link_codes")
    made_by = models.CharField(max_length=32)  # a browser's key
    made_at = models.DateTimeField(auto_now_add=True)
    expires_at = models.DateTimeField(null=True, db_index=True)
    used_by = models.CharField(max_length=32, blank=True)  # so that a lost reply can be asked for again

    def __str__(self) -> str:
        return "a code" if self.expires_at else "a recovery link"


class Turnover(models.Model):
    """One row, which counts the times that a browser has become someone else. Open sockets watch it."""

    count = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.count} turnovers"


class Companion(models.Model):
    """Someone who has played on this person's device."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="companions", db_index=False)
    likeness = models.TextField()  # of the name, however it was typed
    name = models.TextField()
    face = models.CharField(max_length=24, blank=True)
    last_seated = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "likeness"], name="one_companion_a_name")]

    def __str__(self) -> str:
        return self.name
