"""`/api/me`"""

from typing import Any

import msgspec
from django.db import transaction
from django.http import HttpResponse
from django.views.decorators.http import require_http_methods
from msgspec import Struct

from people.faces import read_face
from people.identity import person_of, stored_person
from people.models import Person
from people.names import read_name
from people.profile import profile_of
from web.limits import Rate
from web.refusals import Refusal
from web.replies import GuestRequest, json_reply, read_body

SETTINGS_BYTES = 4096
CHANGES = Rate("changes to names and settings", 600, 60)  # an address


class Changes(Struct, forbid_unknown_fields=True):
    name: str | None = None
    face: str | None = None
    settings: dict[str, Any] = {}


@require_http_methods(["GET", "HEAD", "POST"])
def me(request: GuestRequest) -> HttpResponse:
    if request.method == "POST":
        CHANGES.spend(request.caller.address)
        _change(person_of(request.caller), read_body(request, Changes))
    return json_reply(profile_of(request.caller))


@transaction.atomic
def _change(person_id: str, changes: Changes) -> None:
    person = Person.objects.select_for_update().get(id=stored_person(person_id).id)
    person.name = person.name if changes.name is None else read_name(changes.name)
    person.face = read_face(changes.face) or person.face
    settings = person.settings | changes.settings
    merged = msgspec.json.encode({key: value for key, value in settings.items() if value is not None})
    if len(merged) > SETTINGS_BYTES:
        raise Refusal("too_large", f"Those settings are too large: {SETTINGS_BYTES // 1024} KiB at most.", 413)
    if b"\\u0000" in merged:  # which PostgreSQL cannot keep
        raise Refusal("malformed", "Those settings have a null character in them.")
    person.settings = msgspec.json.decode(merged)
    person.save()
