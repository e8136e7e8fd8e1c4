"""How much one caller may ask of one process. docs/hosting.md repeats the figures."""

import time
from dataclasses import dataclass
from hashlib import blake2s

from django.conf import settings
from django.core.cache import cache

from web.refusals import Refusal

MESSAGE_BYTES = 64 * 1024
SMALL_BODY_BYTES = 8 * 1024  # which takes no room among the uploads, so no uploader can keep anyone from a table
NESTING = 8
# A program that asks again the moment it is refused would otherwise keep the event loop to itself.
REFUSAL_SECONDS = 0.5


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
            raise self.refusal()

    def refusal(self) -> TooMany:
        return TooMany(f"Too many {self.what}: {self.most} in {self.seconds} seconds at most. Wait a little.")

    def _key(self, spender: str) -> str:
        return blake2s(f"{self.what} {spender} {time.time() // self.seconds}".encode()).hexdigest()


class Allowance:
    """A rate that only its holder spends, and so need not be looked up in the cache each time."""

    def __init__(self, rate: Rate) -> None:
        self._rate, self._period, self._spent = rate, 0.0, 0

    def spend(self) -> None:
        period = time.time() // self._rate.seconds
        self._period, self._spent = period, self._spent + 1 if period == self._period else 1
        if self._spent > self._rate.most and settings.RATE_LIMITS:
            raise self._rate.refusal()


REQUESTS = Rate("requests", 6000, 60)  # an address


def check_count(count: int, most: int, what: str) -> None:
    if settings.RATE_LIMITS and count >= most:
        raise TooMany(f"Too many {what}: {most} at most.")
