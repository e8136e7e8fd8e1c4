"""What the server knows of a person, as they are told it."""

from hashlib import blake2s
from typing import Any

from msgspec import Struct

from people.identity import person_of
from people.models import Person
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


def profile_of(caller: Caller) -> Me:
    person = Person.objects.filter(id=person_of(caller)).first()
    keys = person.browsers.order_by("key").values_list("key", flat=True) if person else [caller.guest]
    browsers = [KnownBrowser(blake2s(key.encode(), digest_size=6).hexdigest(), key == caller.guest) for key in keys]
    if not person:
        return Me("", None, {}, [], browsers)
    companions = [KnownCompanion(each.name, each.face or None) for each in person.companions.order_by("-last_seated")]
    return Me(person.name, person.face or None, person.settings, companions, browsers)
