"""The address that a request was sent to, and whether the page that sent it is one of ours."""

import re
from contextlib import suppress

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest

LONGEST_HOST = 260
# With the underscore, which Django refuses and which many home computers have in their names.
HOST = re.compile(r"([a-z0-9_.-]+|\[[a-f0-9]*:[a-f0-9.:]+\])(?::([0-9]+))?")
USUAL_PORTS = {"http": "80", "https": "443"}


class AnyHostRequest(ASGIRequest):
    def get_host(self) -> str:
        host: str = self.META.get("HTTP_HOST") or f"{self.META['SERVER_NAME']}:{self.get_port()}"
        if not split_host(host)[0]:
            raise DisallowedHost("The Host header is not a host.")
        return host


def split_host(host: str) -> tuple[str, str]:
    """The name in lower case, and the port if there is one. Both are empty if this is no host."""
    found = HOST.fullmatch(host.lower()) if len(host) <= LONGEST_HOST else None
    return (found[1].removesuffix("."), found[2] or "") if found else ("", "")


def is_own_origin(origin: str, host: str) -> bool:
    """A proxy may have spoken HTTPS for us, so the scheme only says which port may be left out."""
    scheme, _, sender = origin.lower().partition("://")

    def place(text: str) -> tuple[str, str]:
        name, port = split_host(text)
        return name, port or USUAL_PORTS.get(scheme, "")

    return bool(place(sender)[0]) and place(sender) in (place(host), place(_public_host()))


def _public_host() -> str:
    host: str = settings.PUBLIC_URL.partition("://")[2]
    with suppress(UnicodeError):
        name, colon, port = host.partition(":")
        host = name.encode("idna").decode() + colon + port  # as a browser sends it
    return host
