"""The puzzles made so far, which everyone shares, and each person's answers."""

from django.db import models

from people.models import Person


class Puzzle(models.Model):
    """A day's, or one in the row of its level. It is never changed or removed."""

    level = models.SmallIntegerField()
    day = models.DateField(null=True, unique=True)
    number = models.IntegerField(null=True)
    found = models.JSONField()  # a `bots.puzzles.Found`

    class Meta:
        constraints = [models.UniqueConstraint(fields=["level", "number"], name="one_puzzle_a_number")]

    def __str__(self) -> str:
        return f"the puzzle of {self.day}" if self.day else f"puzzle {self.number} of level {self.level}"


class Answer(models.Model):
    """Only the first is kept."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="puzzle_answers", db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="answers", db_index=False)
    action = models.CharField(max_length=16)
    right = models.BooleanField()
    given_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "puzzle"], name="one_answer_a_puzzle")]

    def __str__(self) -> str:
        return f"an answer to puzzle {self.puzzle_id}"
