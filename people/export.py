"""All that is kept about a person, as the file that they download."""

from typing import Any

from django.utils import timezone

from people import signals
from people.devices import devices_of
from people.identity import person_of
from people.profile import profile_of
from web.callers import Caller


def data_of(caller: Caller) -> dict[str, Any]:
    me, devices = profile_of(caller), devices_of(caller)
    data = {
        "downloaded_at": timezone.now(),
        "name": me.name,
        "face": me.face,
        "settings": me.settings,
        "companions": me.companions,
        "devices": devices.devices,
        "recovery_link_made_at": devices.recovery_made_at,
    }
    for part in signals.answers(signals.exporting, person_of(caller)):
        data |= part
    return data
