"""The puzzles' part in what happens to a person. See `people.signals`. Forgetting them deletes their answers."""

from typing import Any

from django.db.models import Exists, F, OuterRef
from django.dispatch import receiver

from engine.words import count
from people.signals import describing, exporting, joining
from puzzles.models import Answer


@receiver(describing)
def describe(person: str, **_: object) -> list[str]:
    answered = Answer.objects.filter(person=person).count()
    return [count(answered, "puzzle")] if answered else []


@receiver(exporting)
def export(person: str, **_: object) -> dict[str, Any]:
    which = {"level": F("puzzle__level"), "number": F("puzzle__number"), "date": F("puzzle__day")}
    answers = Answer.objects.filter(person=person).order_by("given_at")
    return {"puzzles": list(answers.values("action", "right", "given_at", **which))}


@receiver(joining)
def merge(kept: str, gone: str, **_: object) -> None:
    """Of two answers to one puzzle the earlier stands, since it showed them the solution."""
    for one, other in (kept, gone), (gone, kept):
        earlier = Answer.objects.filter(person=other, puzzle=OuterRef("puzzle"), given_at__lte=OuterRef("given_at"))
        Answer.objects.filter(Exists(earlier), person=one).delete()
    Answer.objects.filter(person=gone).update(person=kept)
