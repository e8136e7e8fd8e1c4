"""A person has no account. They are whoever holds one of their browsers' cookies."""

from django.db import models


class Person(models.Model):
    # The key of their first browser, so that a stranger has an id before anything is stored.
    id = models.CharField(max_length=32, primary_key=True)
    name = models.TextField(blank=True)
    face = models.CharField(max_length=24, blank=True)
    settings = models.JSONField(default=dict)  # only the page knows what they mean

    class Meta:
        verbose_name_plural = "people"

    def __str__(self) -> str:
        return self.name or "someone with no name"


class Browser(models.Model):
    key = models.CharField(max_length=32, primary_key=True)  # a hash of its cookie
    person = models.ForeignKey(Person, models.CASCADE, related_name="browsers")

    def __str__(self) -> str:
        return f"a browser of {self.person}"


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
