"""How much one caller may ask of one process. docs/hosting.md repeats the figures."""

import time
from dataclasses import dataclass
from hashlib import blake2s

from django.conf import settings
from django.core.cache import cache

from web.refusals import Refusal

MESSAGE_BYTES = 64 * 1024
NESTING = 8


class TooMany(Refusal):
    def __init__(self, message: str) -> None:
        super().__init__("too_many", message, 429)


@dataclass(frozen=True)
class Rate:
    what: str
    most: int
    seconds: int

    def spend(self, spender: str) -> None:
        if settings.RATE_LIMITS:
            self.check(spender)
            key = self._key(spender)
            cache.set(key, cache.get(key, 0) + 1, self.seconds)

    def check(self, spender: str) -> None:
        if settings.RATE_LIMITS and cache.get(self._key(spender), 0) >= self.most:
            raise TooMany(f"Too many {self.what}: {self.most} in {self.seconds} seconds at most. Wait a little.")

    def _key(self, spender: str) -> str:
        return blake2s(f"{self.what} {spender} {time.time() // self.seconds}".encode()).hexdigest()


REQUESTS = Rate("requests", 6000, 60)  # an address


def check_count(count: int, most: int, what: str) -> None:
    if settings.RATE_LIMITS and count >= most:
        raise TooMany(f"Too many {what}: {most} at most.")
