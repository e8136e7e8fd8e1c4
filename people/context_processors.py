"""Every page comes with its reader's name and settings, so that it can be drawn without asking for them."""

from msgspec import to_builtins

from people.devices import note_use
from people.profile import profile_of
from web.outages import OUTAGE
from web.replies import GuestRequest


def me(request: GuestRequest) -> dict[str, object]:
    try:
        note_use(request.caller)
        return {"me": to_builtins(profile_of(request.caller))}
    except OUTAGE:
        return {"me": None}  # the page that reports an outage must still load
