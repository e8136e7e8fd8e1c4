"""The room that request bodies take, from their first byte until they are answered."""

from collections import Counter

from django.conf import settings

from web.limits import TooMany
from web.refusals import TryAgain

BYTES_AN_ADDRESS = 12 * 2**20
BYTES_IN_ALL = 48 * 2**20
ALWAYS_BYTES = 2**17  # for an address, whatever the others hold: enough for a whole game's record


class Uploads:
    def __init__(self) -> None:
        self._held = Counter[str]()

    def reserve(self, address: str, size: int) -> None:
        if settings.RATE_LIMITS and self._held[address] + size > BYTES_AN_ADDRESS:
            raise TooMany("Too many uploads at once from your network. Try again in a moment.")
        if self._held[address] + size > ALWAYS_BYTES and self._held.total() + size > BYTES_IN_ALL:
            raise TryAgain("The server is busy with other uploads just now. Try again in a moment.")
        self._held[address] += size

    def release(self, address: str, size: int) -> None:
        self._held -= Counter({address: size})


UPLOADS = Uploads()
