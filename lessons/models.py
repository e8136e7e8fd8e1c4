from django.db import models

from people.models import Person


class Bookmark(models.Model):
    """How far one person has got in one lesson."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="bookmarks", db_index=False)
    lesson = models.SmallIntegerField()  # from 1
    step = models.SmallIntegerField(default=0)  # where to carry on, which is the start again after finishing
    finished = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "lesson"], name="one_bookmark_a_lesson")]

    def __str__(self) -> str:
        return f"lesson {self.lesson}, step {self.step}"
