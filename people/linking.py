"""A browser becomes someone else: by a code, by being signed out, or when its person is forgotten."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

import msgspec
from django.db import IntegrityError, transaction
from django.db.models import F
from msgspec import Struct

from people import codes, limits, signals, turnover
from people.identity import browser_id, new_stranger, person_of
from people.models import Browser, Companion, LinkCode, Person
from web.callers import Caller
from web.refusals import Refusal, TryAgain

# For what this browser has: it is the owner's already, is added to theirs, or stays with its own person.
Outcome = Literal["already", "comes_along", "stays"]

NAMELESS = ("", "Player")  # the second is what Play now calls someone who gave no name


class Holder(Struct):
    name: str
    face: str | None
    has: list[str]


class Handover(Struct):
    """What using a code would do."""

    owner: Holder
    here: Holder
    outcome: Outcome
    only_device: bool  # of whoever this browser is now
    recovery: bool
    spent: bool  # by this browser
    obstacle: str | None


def holdings_of(person: str) -> list[str]:
    return [phrase for phrases in signals.answers(signals.describing, person) for phrase in phrases]


def preview(caller: Caller, typed: str) -> Handover:
    code, here = codes.find(caller, typed), person_of(caller)
    already, obstacle = here == code.person_id, None
    try:
        if not already:
            _require_joinable(here, code)
    except Refusal as refusal:
        obstacle = refusal.message
    outcome: Outcome = "already" if already else "stays" if _is_held_elsewhere(here) else "comes_along"
    return Handover(
        owner=_holder(code.person_id),
        here=_holder(here),
        outcome=outcome,
        only_device=Browser.objects.filter(person=here).count() <= 1,
        recovery=code.expires_at is None,
        spent=bool(code.used_by),
        obstacle=obstacle,
    )


def join(caller: Caller, typed: str) -> None:
    codes.find(caller, typed)  # so that a guess waits for no lock
    with _turning_over():
        code, here = codes.find(caller, typed), person_of(caller)
        if here == code.person_id:
            return  # and a code that is opened where it was made stays good
        signals.changing.send(Person, people=[here, code.person_id])
        _require_joinable(here, code)
        # Someone who has lost every device can sign none of them out to make room.
        for oldest in code.person.browsers.order_by(F("used_at").desc(nulls_last=True))[limits.BROWSERS - 1 :]:
            _release(oldest.key, code.person_id)
        if _is_held_elsewhere(here):
            _release(caller.guest, here)
        else:
            _merge(code.person, Person.objects.get_or_create(id=here)[0])
        Browser.objects.update_or_create(key=caller.guest, defaults={"person_id": code.person_id, "used_at": None})
        LinkCode.objects.filter(pk=code.pk).update(used_by=caller.guest)


def sign_out(caller: Caller, browser: str) -> None:
    with _turning_over():
        person = person_of(caller)
        keys = {caller.guest, *Browser.objects.filter(person=person).values_list("key", flat=True)}
        key = next((key for key in keys if browser_id(key) == browser.strip().lower()), None)
        if key is None:
            raise Refusal("unknown_browser", "That device is not one of yours, or is already signed out.", 404)
        signals.changing.send(Person, people=[person])
        _release(key, person)


def forget(person: str) -> None:
    """If this is cut short, they are still there to ask again."""
    signals.about_to_forget.send(Person, person=person)
    with _turning_over():
        signals.changing.send(Person, people=[person])
        signals.forgetting.send(Person, person=person)
        for key in list(Browser.objects.filter(person=person).values_list("key", flat=True)):
            _release(key, person)
        Person.objects.filter(id=person).delete()


@contextmanager
def _turning_over() -> Iterator[None]:
    try:
        with transaction.atomic():
            turnover.locked()
            yield
            turnover.count_one()
    except IntegrityError:
        raise TryAgain("One of your tables changed just then. Try again.") from None


def _require_joinable(here: str, code: LinkCode) -> None:
    if code.expires_at:
        codes.require_room(code.person_id)
    signals.checking_join.send(Person, one=here, other=code.person_id)


def _is_held_elsewhere(person: str) -> bool:
    return Browser.objects.filter(person=person).count() > 1 or codes.recovery_of(person).exists()


def _holder(person_id: str) -> Holder:
    person = Person.objects.filter(id=person_id).first() or Person()
    return Holder("" if person.name in NAMELESS else person.name, person.face or None, holdings_of(person_id))


def _release(key: str, person: str) -> None:
    """A recovery link outlives the browser that made it, which is the one most likely to be lost."""
    signals.signed_out.send(Person, browser=key, person=person)
    Browser.objects.filter(key=key).update(person=new_stranger(), agent="", used_at=None)
    LinkCode.objects.filter(person=person, made_by=key).exclude(expires_at=None).delete()
    LinkCode.objects.filter(person=person, used_by=key).delete()


def _merge(kept: Person, gone: Person) -> None:
    signals.joining.send(Person, kept=kept.id, gone=gone.id)
    if kept.name in NAMELESS:
        kept.name = gone.name or kept.name
    kept.face = kept.face or gone.face
    if len(msgspec.json.encode(settings := gone.settings | kept.settings)) <= limits.SETTINGS_BYTES:
        kept.settings = settings
    kept.offered_recovery |= gone.offered_recovery
    kept.save()
    Companion.objects.filter(person=gone).exclude(likeness__in=kept.companions.values("likeness")).update(person=kept)
    gone.delete()
