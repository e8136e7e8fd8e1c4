"""A bounded queue in which callers take turns. Use it only on the event loop.

A cookie is free to make, and a hall's Wi-Fi puts 200 phones behind one address. So addresses take turns, and an
address's turns go round its browsers. When there is no room, whoever has the most waiting loses their newest place.
"""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from django.conf import settings

from web.callers import Caller
from web.limits import TooMany
from web.refusals import Refusal, TryAgain

BRIEF_SECONDS = 0.05  # a turn that needs no rest after it
LONGEST_REST_SECONDS = 1


class AtOnce(NamedTuple):
    in_all: int
    an_address: int
    a_browser: int


class Waiting(NamedTuple):
    in_all: int
    an_address: int


@dataclass(eq=False, slots=True)
class Place:
    address: str
    browser: str  # "" for all at the address who sent no cookie
    turn: asyncio.Future[None]  # done when it has come, or with a refusal
    deadline: asyncio.TimerHandle | None = None  # while waiting
    began: float | None = None  # while having its turn


@dataclass(slots=True)
class _Address:
    lines: dict[str, deque[Place]] = field(default_factory=dict)  # by browser, the next to be served first
    waiting: int = 0
    running: Counter[str] = field(default_factory=Counter)


class FairQueue:
    """`what` is a plural for refusals. One that `rests` follows a long turn with a pause as long, for the moves."""

    def __init__(self, what: str, at_once: AtOnce, waiting: Waiting, patience: float, rests: bool = False) -> None:
        self.what, self.at_once, self.most_waiting, self.patience, self.rests = what, at_once, waiting, patience, rests
        self._addresses: dict[str, _Address] = {}  # the next to be served first
        self._running = self._waiting = 0

    @asynccontextmanager
    async def turn(self, caller: Caller) -> AsyncIterator[None]:
        place = self.join(caller)
        try:
            await place.turn
            yield
        finally:
            self.leave(place)

    def join(self, caller: Caller) -> Place:
        """Await its `turn`, and `leave` whatever comes of that."""
        loop = asyncio.get_running_loop()
        place = Place(caller.address, "" if caller.is_new else caller.guest, loop.create_future())
        place.deadline = loop.call_later(self.patience, lambda: self.refuse(place, self._busy()))
        address = self._addresses.setdefault(place.address, _Address())
        address.lines.setdefault(place.browser, deque()).append(place)
        address.waiting += 1
        self._waiting += 1
        self._give_turns()
        if settings.RATE_LIMITS and address.waiting > self.most_waiting.an_address:
            self._make_room(address, TooMany(f"Too many {self.what} at once from your network. Try again in a moment."))
        elif self._waiting > self.most_waiting.in_all:
            self._make_room(max(reversed(self._addresses.values()), key=lambda each: each.waiting), self._busy())
        return place

    def refuse(self, place: Place, refusal: Refusal) -> None:
        """Does nothing once its turn has come."""
        if place.deadline:
            self.leave(place)
            if not place.turn.done():
                place.turn.set_exception(refusal)

    def leave(self, place: Place) -> None:
        if place.deadline:
            self._stop_waiting(place)
            self._forget_if_idle(place.address)
        elif place.began is not None:
            loop = asyncio.get_running_loop()
            took, place.began = loop.time() - place.began, None
            if self.rests and took > BRIEF_SECONDS:
                loop.call_later(min(took, LONGEST_REST_SECONDS), self._end_turn, place)
            else:
                self._end_turn(place)

    def _give_turns(self) -> None:
        while self._running < self.at_once.in_all and (place := self._next()):
            self._stop_waiting(place)
            self._addresses[place.address].running[place.browser] += 1
            self._running += 1
            self._send_to_the_back(place)
            place.began = asyncio.get_running_loop().time()
            if not place.turn.done():  # its task was cancelled, and is about to leave
                place.turn.set_result(None)

    def _next(self) -> Place | None:
        for address in self._addresses.values():
            if address.running.total() < self.at_once.an_address:
                for browser, line in address.lines.items():
                    if address.running[browser] < self.at_once.a_browser:
                        return line[0]
        return None

    def _end_turn(self, place: Place) -> None:
        self._addresses[place.address].running -= Counter([place.browser])
        self._running -= 1
        self._send_to_the_back(place)  # behind those who came during its turn
        self._forget_if_idle(place.address)
        self._give_turns()

    def _send_to_the_back(self, place: Place) -> None:
        address = self._addresses[place.address] = self._addresses.pop(place.address)
        if place.browser in address.lines:
            address.lines[place.browser] = address.lines.pop(place.browser)

    def _stop_waiting(self, place: Place) -> None:
        assert place.deadline
        place.deadline.cancel()
        place.deadline, address = None, self._addresses[place.address]
        address.lines[place.browser].remove(place)
        if not address.lines[place.browser]:
            del address.lines[place.browser]
        address.waiting -= 1
        self._waiting -= 1

    def _forget_if_idle(self, key: str) -> None:
        if not (self._addresses[key].waiting or self._addresses[key].running):
            del self._addresses[key]

    def _make_room(self, address: _Address, refusal: Refusal) -> None:
        self.refuse(max(reversed(address.lines.values()), key=len)[-1], refusal)

    def _busy(self) -> Refusal:
        return TryAgain(f"The server is busy with other {self.what} just now. Try again in a moment.")
