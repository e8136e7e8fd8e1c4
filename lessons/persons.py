"""The lessons' part in what happens to a person. See `people.signals`. Forgetting them deletes their bookmarks."""

from typing import Any

from django.dispatch import receiver

from engine.words import count
from lessons.models import Bookmark
from people.signals import describing, exporting, joining


@receiver(describing)
def describe(person: str, **_: object) -> list[str]:
    finished = Bookmark.objects.filter(person=person, finished=True).count()
    return [count(finished, "finished lesson")] if finished else []


@receiver(exporting)
def export(person: str, **_: object) -> dict[str, Any]:
    bookmarks = Bookmark.objects.filter(person=person).order_by("lesson")
    return {"lessons": list(bookmarks.values("lesson", "step", "finished"))}


@receiver(joining)
def merge(kept: str, gone: str, **_: object) -> None:
    """In each lesson, whichever of the two got further."""
    for theirs in Bookmark.objects.filter(person=gone):
        own, _is_new = Bookmark.objects.get_or_create(person_id=kept, lesson=theirs.lesson)
        if (theirs.finished, theirs.step) > (own.finished, own.step):
            own.finished, own.step = theirs.finished, theirs.step
            own.save()
