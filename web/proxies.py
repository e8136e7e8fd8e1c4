"""Notices a proxy that is set up wrongly, and says what to change: to the operator in the log, and to the page."""

import logging
from collections.abc import Mapping

from django.conf import settings
from django.core.cache import cache

from web.refusals import Refusal

log = logging.getLogger(__name__)

# Anyone can send these headers, so nobody may fill the log with them.
QUIET_SECONDS = 600
PASS_HOST = "have the proxy pass on the Host header with its port, or set EUCHRE_PUBLIC_URL to the site's address"
PASS_UPGRADE = "have the proxy use HTTP/1.1 and pass on the Upgrade and Connection headers"


def other_site() -> Refusal:
    message = f"Requests from other sites are not accepted. If this is the site's own page, its owner must {PASS_HOST}."
    return Refusal("other_site", message, 403)


def no_socket() -> Refusal:
    message = f"The table's connection is not getting through. If this goes on, the site's owner must {PASS_UPGRADE}."
    return Refusal("needs_socket", message, 426)


def report_other_site(origin: str, host: str) -> None:
    _warn(
        f"Refused a request with Origin %.80r and Host %.80r. If that origin is this site, {PASS_HOST}.", origin, host
    )


def report_no_socket() -> None:
    _warn(f"A table's socket arrived as a plain request, so nobody can play: {PASS_UPGRADE}.")


def report_forwarding(headers: Mapping[str, str]) -> None:
    """For a request from one of our own pages. The site works in spite of these, so only the log is told."""
    forwarded = "x-forwarded-for" in headers
    if settings.RATE_LIMITS and forwarded and not settings.TRUST_PROXY:
        _warn("Everyone behind a proxy shares one address's limits. If the proxy is yours, set EUCHRE_TRUST_PROXY=on.")
    elif settings.RATE_LIMITS and settings.TRUST_PROXY and not forwarded:
        _warn("Everyone behind the proxy shares one address's limits: have it set the X-Forwarded-For header.")
    if headers["origin"].startswith("https:") and headers.get("x-forwarded-proto") != "https":
        _warn("The site is on HTTPS and we are not told so: have the proxy set the X-Forwarded-Proto header.")


def _warn(message: str, *values: str) -> None:
    if cache.add(f"warned-{hash(message)}", True, QUIET_SECONDS):
        log.warning(message, *values)
