"""The lessons' routes. Only a bookmark is ever stored."""

from django.db import transaction
from django.http import HttpResponse
from django.views.decorators.http import require_http_methods, require_safe
from msgspec import Struct

from lessons.course import COURSE
from lessons.models import Bookmark
from lessons.steps import LessonStep, course_steps
from people import limits
from people.identity import person_of, stored_person
from web.refusals import Refusal
from web.replies import GuestRequest, json_reply, page, read_body

PITCH = "Never played Euchre? June shows you how at the table, in eight short lessons."


class ListedLesson(Struct):
    number: int
    title: str
    recap: str
    step: int
    finished: bool


class LessonReply(Struct):
    number: int
    of: int
    title: str
    step: int
    steps: tuple[LessonStep, ...]


class Reached(Struct, forbid_unknown_fields=True):
    step: int


@require_safe
def learn_page(request: GuestRequest) -> HttpResponse:
    return page(request, "Learn to play", PITCH)


@require_safe
def lesson_page(request: GuestRequest, number: int) -> HttpResponse:
    _require_lesson(number)
    return page(request, "Learn to play", PITCH)


@require_safe
def lessons(request: GuestRequest) -> HttpResponse:
    return json_reply(_listed(person_of(request.caller)))


@require_http_methods(["GET", "HEAD", "POST"])
def lesson(request: GuestRequest, number: int) -> HttpResponse:
    _require_lesson(number)
    person = person_of(request.caller)
    if request.method == "POST":
        limits.CHANGES.spend(request.caller.address)
        _mark(person, number, read_body(request, Reached).step)
        return json_reply(_listed(person)[number - 1])
    listed = _listed(person)[number - 1]
    return json_reply(LessonReply(number, len(COURSE), listed.title, listed.step, course_steps()[number - 1]))


def _require_lesson(number: int) -> None:
    if not 1 <= number <= len(COURSE):
        raise Refusal("no_such_lesson", f"There is no such lesson. They go from 1 to {len(COURSE)}.", 404)


def _listed(person: str) -> list[ListedLesson]:
    marks = {mark.lesson: mark for mark in Bookmark.objects.filter(person=person)}
    return [
        ListedLesson(number, lesson.title, lesson.recap, mark.step, mark.finished)
        for number, lesson in enumerate(COURSE, 1)
        for mark in [marks.get(number, Bookmark())]
    ]


@transaction.atomic
def _mark(person: str, number: int, step: int) -> None:
    last = len(course_steps()[number - 1]) - 1
    if not 0 <= step <= last:
        raise Refusal("no_such_step", f"The steps of lesson {number} go from 0 to {last}.")
    place = {"step": 0, "finished": True} if step == last else {"step": step}
    stored_person(person).bookmarks.update_or_create(lesson=number, defaults=place)
