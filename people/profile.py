"""What the server knows of a person, as they are told it."""

from typing import Any

from msgspec import Struct

from people.identity import browser_id, person_of
from people.models import Person
from people.signals import answers, weighing_recovery
from web.callers import Caller


class KnownCompanion(Struct):
    name: str
    face: str | None


class KnownBrowser(Struct):
    id: str
    current: bool


class Me(Struct):
    name: str
    face: str | None
    settings: dict[str, Any]
    companions: list[KnownCompanion]
    browsers: list[KnownBrowser]
    offer_recovery: bool = False


def profile_of(caller: Caller) -> Me:
    person = Person.objects.filter(id=person_of(caller)).first()
    keys = person.browsers.order_by("key").values_list("key", flat=True) if person else [caller.guest]
    browsers = [KnownBrowser(browser_id(key), key == caller.guest) for key in keys]
    if not person:
        return Me("", None, {}, [], browsers)
    companions = [KnownCompanion(each.name, each.face or None) for each in person.companions.order_by("-last_seated")]
    return Me(person.name, person.face or None, person.settings, companions, browsers, _is_due_an_offer(person))


def _is_due_an_offer(person: Person) -> bool:
    if person.offered_recovery:
        return False
    views = answers(weighing_recovery, person.id)
    return True in views and False not in views
