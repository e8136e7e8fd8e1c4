"""`/api/me` and the routes under it. A code travels in a link's fragment or a POST's body, so no access log has it."""

from collections.abc import Callable
from typing import Any

import msgspec
from django.db import transaction
from django.http import HttpResponse
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from msgspec import Struct

from people import codes, limits, linking
from people.devices import devices_of, note_use
from people.export import data_of
from people.faces import read_face
from people.identity import person_of, stored_person
from people.models import Person
from people.names import read_name
from people.profile import profile_of
from web.callers import Caller
from web.lanes import HEAVY, step_aside
from web.links import qr_image
from web.refusals import Refusal
from web.replies import GuestRequest, json_reply, page, read_body, site_of


class Changes(Struct, forbid_unknown_fields=True):
    name: str | None = None
    face: str | None = None
    settings: dict[str, Any] = {}
    offered_recovery: bool = False


class DeviceLink(Struct):
    url: str
    qr: str
    code: str


class TypedCode(Struct, forbid_unknown_fields=True):
    code: str


class SignOut(Struct, forbid_unknown_fields=True):
    browser: str


class Forget(Struct, forbid_unknown_fields=True):
    sure: bool = False


@require_safe
def you_page(request: GuestRequest) -> HttpResponse:
    return page(request, "My devices")


@require_safe
def recovery_page(request: GuestRequest) -> HttpResponse:
    return page(request, "Recovery link")


@require_safe
def link_page(request: GuestRequest) -> HttpResponse:
    return page(request, "Link this device", "A private link. Do not pass it on.")


@require_http_methods(["GET", "HEAD", "POST"])
def me(request: GuestRequest) -> HttpResponse:
    if request.method == "POST":
        limits.CHANGES.spend(request.caller.address)
        _change(person_of(request.caller), read_body(request, Changes))
    return _profile(request)


@require_safe
def devices(request: GuestRequest) -> HttpResponse:
    return json_reply(devices_of(request.caller))


@require_POST
def link(request: GuestRequest) -> HttpResponse:
    return _new_code(request, codes.make_link)


@require_POST
def recovery(request: GuestRequest) -> HttpResponse:
    return _new_code(request, codes.make_recovery)


@require_POST
def preview(request: GuestRequest) -> HttpResponse:
    return json_reply(linking.preview(request.caller, read_body(request, TypedCode).code))


@require_POST
def join(request: GuestRequest) -> HttpResponse:
    typed = read_body(request, TypedCode).code
    _require_cookie(request.caller)
    limits.TURNOVERS.spend(request.caller.address)
    step_aside(HEAVY)
    linking.join(request.caller, typed)
    return _profile(request)


@require_POST
def unlink(request: GuestRequest) -> HttpResponse:
    limits.TURNOVERS.spend(request.caller.address)
    step_aside(HEAVY)
    linking.sign_out(request.caller, read_body(request, SignOut).browser)
    return _profile(request)


@require_safe
def export(request: GuestRequest) -> HttpResponse:
    limits.DOWNLOADS.spend(request.caller.address)
    step_aside(HEAVY)
    text = msgspec.json.format(msgspec.json.encode(data_of(request.caller)))
    disposition = {"Content-Disposition": 'attachment; filename="my-euchre-data.json"'}
    return HttpResponse(text, content_type="application/json", headers=disposition)


@require_POST
def forget(request: GuestRequest) -> HttpResponse:
    if not read_body(request, Forget).sure:
        raise Refusal("not_sure", 'Forgetting cannot be undone. Send {"sure": true} to go ahead.')
    limits.TURNOVERS.spend(request.caller.address)
    step_aside(HEAVY)
    linking.forget(person_of(request.caller))
    return _profile(request)


def _profile(request: GuestRequest) -> HttpResponse:
    note_use(request.caller)
    return json_reply(profile_of(request.caller))


def _new_code(request: GuestRequest, make: Callable[[Caller], str]) -> HttpResponse:
    _require_cookie(request.caller)
    limits.NEW_CODES.spend(request.caller.address)
    site, code = site_of(request), make(request.caller)
    note_use(request.caller)
    url = f"{site}/link#{code}"
    return json_reply(DeviceLink(url, qr_image(url), code))


def _require_cookie(caller: Caller) -> None:
    if caller.is_new:
        raise Refusal("no_cookie", "A cookie says who you are, and none was sent. Allow cookies and reload.")


@transaction.atomic
def _change(person_id: str, changes: Changes) -> None:
    person = Person.objects.select_for_update().get(id=stored_person(person_id).id)
    person.name = person.name if changes.name is None else read_name(changes.name)
    person.face = read_face(changes.face) or person.face
    settings = person.settings | changes.settings
    merged = msgspec.json.encode({key: value for key, value in settings.items() if value is not None})
    if len(merged) > limits.SETTINGS_BYTES:
        raise Refusal("too_large", f"Those settings are too large: {limits.SETTINGS_BYTES // 1024} KiB at most.", 413)
    if b"\\u0000" in merged:  # which PostgreSQL cannot keep
        raise Refusal("malformed", "Those settings have a null character in them.")
    person.settings = msgspec.json.decode(merged)
    person.offered_recovery |= changes.offered_recovery
    person.save()
