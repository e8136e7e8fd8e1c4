"""Reads environment variables. A value is taken literally, and a mistaken one is named."""

import os
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.core.exceptions import ImproperlyConfigured


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def switch(name: str, default: str) -> bool:
    value = text(name, default).lower()
    if value not in ("on", "off"):
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return value == "on"


def port(name: str) -> int | None:
    value = text(name)
    if value and not (value.isdecimal() and 0 < int(value) < 2**16):
        raise ImproperlyConfigured(f"{name} must be a port's number, not {value!r}.")
    return int(value) if value else None


def address(name: str, *schemes: str) -> str:
    value = text(name)
    if not value:
        return ""
    # The value is never quoted, as it may hold a password.
    scheme, _, rest = value.partition("://")
    if scheme.lower() not in schemes:
        raise ImproperlyConfigured(f"{name} must begin with {schemes[0]}://.")
    try:
        _ = urlsplit(value).port
    except ValueError:
        raise ImproperlyConfigured(f"{name} has a bad host or port. Percent-encode any password in it.") from None
    return f"{scheme.lower()}://{rest}"


def site(name: str) -> str:
    value = address(name, "https", "http").rstrip("/")
    host = value.partition("://")[2]
    if value and (not host or any(letter in "/?#@" or letter.isspace() for letter in host)):
        raise ImproperlyConfigured(f"{name} must be a whole site with no path, such as https://cards.example.org.")
    return value


def time_zone(name: str, default: str) -> ZoneInfo:
    try:
        return ZoneInfo(text(name, default))
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ImproperlyConfigured(f"{name} must name a time zone, such as America/Detroit.") from None
