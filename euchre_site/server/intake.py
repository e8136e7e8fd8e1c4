"""Reads a crowd's sockets a batch at a time.

A move that has the process to itself pays alone for waking it, for a cold CPU cache and for a sync to disk. Moves that
are read together share all three, for a wait that is too short to see.
"""

import asyncio
import logging
import select
import sys
from functools import partial
from typing import Any

assert sys.platform == "linux"

log = logging.getLogger(__name__)

CROWD = 400  # sockets; fewer are read at once
BATCH_SECONDS = 0.025


class Intake:
    """Stands between Twisted's reactor and open sockets. It needs Linux, whose epoll can itself be waited on."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop, self._poll = loop, select.epoll()
        self._transports: dict[int, Any] = {}
        self._listen()

    def take_over(self, transport: Any) -> None:
        transport.stopReading()
        transport.startReading = partial(self._add, transport)
        transport.stopReading = partial(self._remove, transport)
        transport.startReading()

    def _add(self, transport: Any) -> None:
        if (number := transport.fileno()) not in self._transports:
            self._poll.register(number, select.EPOLLIN)
            self._transports[number] = transport

    def _remove(self, transport: Any) -> None:
        if self._transports.pop(transport.fileno(), None):
            self._poll.unregister(transport.fileno())
        if transport.disconnected:
            del transport.startReading, transport.stopReading  # a cycle, which would keep its buffers in memory

    def _listen(self) -> None:
        self._loop.add_reader(self._poll.fileno(), self._wake)

    def _wake(self) -> None:
        if len(self._transports) < CROWD:
            self._read()
        else:
            self._loop.remove_reader(self._poll.fileno())
            self._read_a_batch()

    def _read_a_batch(self) -> None:
        due = self._loop.time() + BATCH_SECONDS
        if self._read() and len(self._transports) >= CROWD:
            self._loop.call_at(due, self._read_a_batch)
        else:
            self._listen()

    def _read(self) -> int:
        ready = [self._transports[number] for number, _ in self._poll.poll(0)]
        for transport in ready:
            try:
                if transport.doRead():
                    self._hand_back(transport)
            except Exception:
                log.exception("Reading a socket failed.")
                transport.abortConnection()
        return len(ready)

    def _hand_back(self, transport: Any) -> None:
        """The other end has gone. The reactor will read that too, and close it in its own way."""
        if not transport.disconnected:
            transport.stopReading()
            del transport.startReading, transport.stopReading
            transport.startReading()
