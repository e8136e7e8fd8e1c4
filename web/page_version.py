"""Which build of the page this process serves, so that an open page can tell when it is out of date."""

from functools import cache
from hashlib import blake2s

from django.conf import settings


@cache
def page_version() -> str:
    # The shell names every script and style by a hash of its contents.
    return blake2s((settings.PAGE_DIR / "index.html").read_bytes(), digest_size=4).hexdigest()
