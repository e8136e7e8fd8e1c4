"""A guest is one browser, known by a random cookie."""

import hashlib
import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass

from django.conf import settings
from django.http.cookie import parse_cookie

from web import proxies
from web.hosts import is_own_origin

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
    agent: str = ""


def identify(headers: Mapping[str, str], peer: str) -> Caller:
    """Header names are in lower case."""
    sent = parse_cookie(headers.get("cookie", "")).get(COOKIE, "")
    cookie = sent if re.fullmatch("[0-9a-f]{40}", sent) else secrets.token_hex(20)
    # Only the last address is the proxy's own word.
    forwarded = headers.get("x-forwarded-for", "").rpartition(",")[2].strip() if settings.TRUST_PROXY else ""
    return Caller(
        cookie=cookie,
        guest=hashlib.sha256(cookie.encode()).hexdigest()[:32],
        is_new=cookie != sent,
        address=forwarded or peer,
        from_elsewhere=_is_from_elsewhere(headers),
        agent=headers.get("user-agent", ""),
    )


def _is_from_elsewhere(headers: Mapping[str, str]) -> bool:
    if "origin" not in headers:
        return False
    origin, host = headers["origin"], headers.get("host", "")
    if is_own_origin(origin, host):
        proxies.report_forwarding(headers)
        return False
    proxies.report_other_site(origin, host)
    return True
