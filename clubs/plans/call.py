"""The link of a club's voice call, which its members are asked to tap."""

import re
from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator

from web.refusals import Refusal

LONGEST_LINK = 1000
SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:(?!\d)", re.IGNORECASE)  # and not a host with its port


def read_call(typed: str) -> str:
    """An https link, or "" for none. One typed with no scheme, as zoom.us/j/1 is, is taken to be https."""
    link = re.sub("[\ufeff\u200b\u200e\u200f]", "", typed).strip()
    if not link:
        return ""
    if len(link) > LONGEST_LINK:
        raise Refusal("bad_link", f"That link is too long: {LONGEST_LINK:,} characters at most.")
    scheme = SCHEME.match(link)
    if scheme and scheme[0].lower() != "https:":
        raise Refusal("bad_link", "The call’s link must begin with https://.")
    link = f"https:{link[scheme.end() :]}" if scheme else f"https://{link}"
    if not _is_plain(link):
        raise Refusal(
            "bad_link", "That is not a link that can be opened. Paste just the link, such as https://zoom.us/j/1."
        )
    return link


def _is_plain(link: str) -> bool:
    try:
        URLValidator(schemes=["https"])(link)
    except ValidationError:
        return False
    # With either of these, a link can seem to lead to one site and lead to another.
    return link.isprintable() and not re.search(r"[@\\]", urlsplit(link).netloc)
