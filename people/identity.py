"""From a browser to its person, who is stored only once they do something.

A new browser's stranger has the browser's key for an id, and a signed-out browser's has a random one.
"""

import secrets
from hashlib import blake2s

from people.models import Browser, Companion, Person
from people.names import likeness
from web.callers import Caller
from web.refusals import Refusal

COMPANIONS_KEPT = 12
RANDOM = "r"  # begins an id that is no browser's key


def person_of(caller: Caller) -> str:
    """Their id, which never leaves the server."""
    known = None if caller.is_new else Browser.objects.filter(key=caller.guest).values_list("person", flat=True).first()
    return known or caller.guest


def new_stranger() -> str:
    return RANDOM + secrets.token_hex(16)[1:]


def browser_id(key: str) -> str:
    """What a page may know a browser by."""
    return blake2s(key.encode(), digest_size=6).hexdigest()


def stored_person(person_id: str) -> Person:
    """Call inside a transaction."""
    person, is_new = Person.objects.get_or_create(id=person_id)
    if is_new and not person.browsers.exists():
        # They were merged or forgotten while this message was on its way.
        if person_id.startswith(RANDOM) or Browser.objects.filter(key=person_id).exists():
            raise Refusal("changed_hands", "This device was linked or signed out just then. Try again.", 409)
        Browser.objects.create(key=person_id, person=person)
    return person


def remember_name(person_id: str, name: str, face: str | None, replacing: bool = True) -> None:
    person = stored_person(person_id)
    if (replacing or not person.name) and (person.name, person.face) != (name, face or person.face):
        Person.objects.filter(id=person_id).update(name=name, face=face or person.face)


def remember_companion(person_id: str, name: str, face: str | None) -> None:
    companions = stored_person(person_id).companions
    companions.update_or_create(likeness=likeness(name), defaults={"name": name} | ({"face": face} if face else {}))
    Companion.objects.filter(pk__in=companions.order_by("-last_seated")[COMPANIONS_KEPT:]).delete()
