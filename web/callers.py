"""A guest is one browser, known by a random cookie."""

import hashlib
import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlsplit

from django.conf import settings
from django.http.cookie import parse_cookie

COOKIE = "euchre_guest"
COOKIE_SECONDS = 366 * 24 * 3600


@dataclass(frozen=True)
class Caller:
    """Who sent a request or opened a socket."""

    cookie: str
    guest: str  # a hash of the cookie, so that a copy of the database lets nobody in
    is_new: bool
    address: str
    from_elsewhere: bool


def identify(headers: Mapping[str, str], peer: str) -> Caller:
    """Header names are in lower case."""
    sent = parse_cookie(headers.get("cookie", "")).get(COOKIE, "")
    cookie = sent if re.fullmatch("[0-9a-f]{40}", sent) else secrets.token_hex(20)
    # Only the last address is the proxy's own word.
    forwarded = headers.get("x-forwarded-for", "").rpartition(",")[2].strip() if settings.TRUST_PROXY else ""
    own_hosts = (headers.get("host", "").lower(), urlsplit(settings.PUBLIC_URL).netloc.lower())
    origin = headers.get("origin")
    origin_host = (origin or "").partition("://")[2].lower()
    return Caller(
        cookie=cookie,
        guest=hashlib.sha256(cookie.encode()).hexdigest()[:32],
        is_new=cookie != sent,
        address=forwarded or peer,
        from_elsewhere=origin is not None and not (origin_host and origin_host in own_hosts),
    )
