"""The codes that link a browser to a person. Only a hash of each is stored, and each works once."""

import re
import secrets
import unicodedata
from datetime import timedelta
from hashlib import sha256
from textwrap import wrap
from urllib.parse import unquote

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from people import limits
from people.identity import person_of, stored_person
from people.models import LinkCode, Person
from people.turnover import locked
from web.callers import Caller
from web.codes import ALPHABET
from web.refusals import Refusal

LIFETIME = timedelta(minutes=10)
SHORT = 12  # letters, which make 53 bits
LONG = 24  # 107 bits, for a recovery link


class UnknownCode(Refusal):
    def __init__(self) -> None:
        why = "That code is mistyped, or has been used, replaced or left too long"
        super().__init__("unknown_code", f"{why}. Check it, or get a new one on your other device.", 404)


@transaction.atomic
def make_link(caller: Caller) -> str:
    person = _maker(caller)
    require_room(person.id)
    LinkCode.objects.filter(expires_at__lt=timezone.now()).delete()
    return _make(caller, person, SHORT, LIFETIME)


@transaction.atomic
def make_recovery(caller: Caller) -> str:
    """It replaces any that they had."""
    person = _maker(caller)
    recovery_of(person.id).delete()
    Person.objects.filter(id=person.id).update(offered_recovery=True)
    return _make(caller, person, LONG, None)


def recovery_of(person: str) -> QuerySet[LinkCode]:
    return LinkCode.objects.filter(person=person, expires_at=None, used_by="")


def find(caller: Caller, typed: str) -> LinkCode:
    """One that is still good, or that this browser used to become who it is."""
    limits.WRONG_CODES.check(caller.address)  # right guesses too, or guessing could go on
    unused = Q(used_by="") & (Q(expires_at=None) | Q(expires_at__gt=timezone.now()))
    own = Q(used_by=caller.guest, person=person_of(caller))
    if code := LinkCode.objects.filter(unused | own, digest=_digest(typed)).select_related("person").first():
        return code
    limits.WRONG_CODES.spend(caller.address)
    raise UnknownCode


def require_room(person: str) -> None:
    if Person(id=person).browsers.count() >= limits.BROWSERS:
        message = f"One person can have {limits.BROWSERS} devices. Sign one out in My devices first."
        raise Refusal("too_many_devices", message, 409)


def _maker(caller: Caller) -> Person:
    locked()  # so that a browser which is being signed out leaves no code behind
    return stored_person(person_of(caller))


def _make(caller: Caller, person: Person, length: int, lifetime: timedelta | None) -> str:
    code = "".join(secrets.choice(ALPHABET) for _ in range(length))
    expires_at = timezone.now() + lifetime if lifetime else None
    LinkCode.objects.create(digest=_digest(code), person=person, made_by=caller.guest, expires_at=expires_at)
    return "-".join(wrap(code, 4))


def _digest(typed: str) -> str:
    """Of a code however it was typed, or of the code in a whole link. Not keyed, so paper outlasts the secret key."""
    text = unicodedata.normalize("NFKC", unquote(typed)).upper()
    in_a_link = re.search(r"#((?:\w{4}-){2,}\w{4})", text)  # with words after it, as in the saved file
    code = in_a_link[1] if in_a_link else text.rpartition("#")[2]
    return sha256("".join(filter(str.isalnum, code)).encode()).hexdigest()
