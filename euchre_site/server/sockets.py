"""Daphne's WebSocket protocol, with the bounds that it lacks, and a shorter way for moves and pings."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from typing import Any, ClassVar

from daphne import ws_protocol
from twisted.internet.protocol import connectionDone

from euchre_site.server.frames import short_text, text_frame

UNREAD_BYTES = 2**20
# Once all sockets together have left this much unread, each may leave only a little.
ALL_UNREAD_BYTES, LITTLE_UNREAD_BYTES = 32 * 2**20, 2**16
FRAMES_AT_ONCE = 8
UNHANDLED_BYTES = 2**14
PAUSE_SECONDS, RESUMED_AT_ONCE = 0.01, 8
LONG_READ_BYTES = 2**12  # far more than a page says at once


class BoundedSocket(ws_protocol.WebSocketProtocol):  # type: ignore[misc]
    """Daphne would buffer without end for a client that stops reading, or writes faster than it is answered."""

    all_unread: ClassVar[int] = 0
    _writing: ClassVar[list["BoundedSocket"]] = []
    _resting: ClassVar[deque["BoundedSocket"]] = deque()
    unread = 0  # bytes left with Twisted since its buffer was last empty
    _unhandled = 0  # bytes given to the consumer since its queue was last empty

    # Daphne's own mean the same, and are far slower.
    __hash__, __eq__ = object.__hash__, object.__eq__

    def connectionMade(self) -> None:
        self.shortcut: dict[str, Callable[[str], str | None]] = {}
        self._unwritten, self._frames_left, self._paused = b"", FRAMES_AT_ONCE, False
        self.transport.unregisterProducer()  # the HTTP channel that this socket was upgraded from
        super().connectionMade()

    def connectionLost(self, reason: Any = connectionDone) -> None:
        self._forget_unread()
        self.shortcut.clear()
        super().connectionLost(reason)

    def dataReceived(self, data: bytes) -> None:
        is_at_rest = self.state == self.STATE_OPEN and not (
            self.data or self.current_frame or self.inside_message or self.autoPingTimeoutCall or self.muted
        )
        if is_at_rest and self.application_queue.empty() and (text := short_text(data)):
            self.last_ping = time.time()
            if (answer := self.shortcut.get("answer")) and (reply := answer(text)):
                self.send_text(reply)
            else:
                self.application_queue.put_nowait({"type": "websocket.receive", "text": text})
        else:
            self._frames_left = FRAMES_AT_ONCE
            if len(data) > LONG_READ_BYTES and self.state == self.STATE_OPEN:
                self.data += data
                self._pause()
            else:
                super().dataReceived(data)

    def processData(self) -> bool:
        """One read can hold thousands of frames. The rest stay as bytes until other sockets have had a turn."""
        if not self.current_frame and self.data:
            if not self._frames_left or (self.state == self.STATE_OPEN and self._is_behind()):
                self._pause()
                return False
            self._frames_left -= 1
        return bool(super().processData())

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        self._unhandled = len(payload) + (0 if self.application_queue.empty() else self._unhandled)
        super().onMessage(payload, isBinary)

    def _is_behind(self) -> bool:
        waiting: int = self.application_queue.qsize()
        return waiting >= FRAMES_AT_ONCE or (waiting > 0 and self._unhandled > UNHANDLED_BYTES)

    def _pause(self) -> None:
        """Sockets with much to say wait in one line, so that hundreds of them cost a move no more than a few do."""
        if not self._paused:
            self._paused = True
            self.transport.pauseProducing()
            if not self._resting:
                asyncio.get_running_loop().call_later(PAUSE_SECONDS, self._resume_some)
            self._resting.append(self)

    @classmethod
    def _resume_some(cls) -> None:
        loop = asyncio.get_running_loop()
        for _ in range(min(len(cls._resting), RESUMED_AT_ONCE)):
            loop.call_soon(cls._resting.popleft()._read_on)
        if cls._resting:
            loop.call_later(PAUSE_SECONDS, cls._resume_some)

    def _read_on(self) -> None:
        self._paused = False
        if self.state != self.STATE_CLOSED:
            self.dataReceived(b"")
        if not self._paused:
            self.transport.resumeProducing()

    def send_text(self, text: str) -> None:
        if self.state == self.STATE_OPEN:
            payload = text.encode()
            if frame := text_frame(payload):
                self.sendData(frame)
            else:
                self.sendMessage(payload)

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        """A move's `ok` and its table are a turn of the event loop apart, and go in one packet."""
        if not self._unwritten:
            if not self._writing:
                loop = asyncio.get_running_loop()
                loop.call_soon(loop.call_soon, self._write_all)
            self._writing.append(self)
        self._unwritten += data

    def dropConnection(self, abort: bool = False) -> None:
        self._write()
        super().dropConnection(abort)

    @classmethod
    def _write_all(cls) -> None:
        while cls._writing:
            cls._writing.pop()._write()

    def _write(self) -> None:
        data, self._unwritten, transport = self._unwritten, b"", self.transport
        if not data or not transport.connected:
            return
        if self.unread > (UNREAD_BYTES if self.all_unread < ALL_UNREAD_BYTES else LITTLE_UNREAD_BYTES):
            transport.abortConnection()
            return
        if not self.unread:
            if self.state == self.STATE_OPEN:
                # Twisted would first ask the event loop whether the socket has room, which it nearly always has.
                written = transport.writeSomeData(data)
                data = data[written:] if isinstance(written, int) else data
            if not data:
                return
            transport.registerProducer(self, streaming=False)
        self.unread += len(data)
        BoundedSocket.all_unread += len(data)
        transport.write(data)

    def resumeProducing(self) -> None:
        """Twisted calls a pull producer as it is registered, and then whenever the buffer has emptied."""
        if self.unread:
            self._forget_unread()
            self.transport.unregisterProducer()

    def stopProducing(self) -> None:
        """The connection has gone, which `onClose` hears too."""

    def _forget_unread(self) -> None:
        BoundedSocket.all_unread -= self.unread
        self.unread = 0
