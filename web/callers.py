"""A guest is one browser, known by a random cookie."""

import hashlib
import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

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
    return Caller(
        cookie=cookie,
        guest=hashlib.sha256(cookie.encode()).hexdigest()[:32],
        is_new=cookie != sent,
        address=address_of(headers.get("x-forwarded-for", ""), peer),
        from_elsewhere=_is_from_elsewhere(headers),
        agent=headers.get("user-agent", ""),
    )


def caller_in(scope: Mapping[str, Any]) -> Caller:
    """For a request that Django has not yet seen."""
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    return identify(headers, (scope.get("client") or [""])[0])


def address_of(forwarded_for: str, peer: str) -> str:
    """Only the last address is the proxy's own word."""
    return (forwarded_for.rpartition(",")[2].strip() if settings.TRUST_PROXY else "") or peer


def _is_from_elsewhere(headers: Mapping[str, str]) -> bool:
    if "origin" not in headers:
        return False
    origin, host = headers["origin"], headers.get("host", "")
    if is_own_origin(origin, host):
        proxies.report_forwarding(headers)
        return False
    proxies.report_other_site(origin, host)
    return True
