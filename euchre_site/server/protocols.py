"""Daphne's protocols, with the bounds that they lack."""

import asyncio
import json
import logging
import sys
from functools import cache
from http import HTTPStatus
from typing import Any

from daphne import http_protocol, server, ws_protocol
from django.conf import settings

from euchre_site.server.uploads import SMALL_BYTES, UPLOADS
from web.callers import address_of
from web.limits import REFUSAL_SECONDS
from web.refusals import Refusal

log = logging.getLogger(__name__)

UNREAD_BYTES = 2**20
UNHANDLED_MESSAGES = 64
# On Windows the event loop waits in select(), which raises past 512 sockets.
WINDOWS_CONNECTIONS = 480


class BoundedSocket(ws_protocol.WebSocketProtocol):  # type: ignore[misc]
    """Daphne would buffer without end for a client that stops reading, or writes faster than it is answered."""

    unread = 0  # bytes left with Twisted since its buffer was last empty

    def connectionMade(self) -> None:
        self.transport.unregisterProducer()  # the HTTP channel that this socket was upgraded from
        super().connectionMade()

    def serverSend(self, content: str, binary: bool = False) -> None:
        if self.state != self.STATE_OPEN:
            return
        super().serverSend(content, binary)

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        transport = self.transport
        if self.unread > UNREAD_BYTES:
            transport.abortConnection()
            return
        if not self.unread:
            if self.state == self.STATE_OPEN and transport.connected:
                # Twisted would first ask the event loop whether the socket has room, which it nearly always has.
                written = transport.writeSomeData(data)
                data = data[written:] if isinstance(written, int) else data
            if not data:
                return
            transport.registerProducer(self, streaming=False)
        self.unread += len(data)
        transport.write(data)

    def resumeProducing(self) -> None:
        """Twisted calls a pull producer as it is registered, and then whenever the buffer has emptied."""
        if self.unread:
            self.unread = 0
            self.transport.unregisterProducer()

    def stopProducing(self) -> None:
        """The connection has gone, which `onClose` hears too."""

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        super().onMessage(payload, isBinary)
        if self.application_queue.qsize() == UNHANDLED_MESSAGES:
            self.transport.pauseProducing()
            asyncio.get_running_loop().call_later(0.05, self._read_on)

    def _read_on(self) -> None:
        if self.state == self.STATE_OPEN and self.application_queue.qsize() >= UNHANDLED_MESSAGES:
            asyncio.get_running_loop().call_later(0.05, self._read_on)
        else:
            self.transport.resumeProducing()


class BoundedRequest(http_protocol.WebRequest):  # type: ignore[misc]
    """Daphne would take in any number of bodies, of any size, before Django could refuse them."""

    received = 0
    room: tuple[str, int] | None = None  # the address, and the bytes reserved for it
    no_room: Refusal | None = None

    def gotLength(self, length: int | None) -> None:
        most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if (size := most if length is None else min(length, most)) > SMALL_BYTES:
            forwarded = self.requestHeaders.getRawHeaders(b"x-forwarded-for", [b""])[-1].decode("latin-1")
            address = address_of(forwarded, self.channel.getPeer().host)
            try:
                UPLOADS.reserve(address, size)
                self.room = address, size
            except Refusal as refusal:
                self.no_room, length = refusal.with_traceback(None), 0
        super().gotLength(length)

    def handleContentChunk(self, data: bytes) -> None:
        self.received += len(data)
        if self.received > (most := settings.DATA_UPLOAD_MAX_MEMORY_SIZE):
            self._refuse(Refusal("too_large", f"That request is too large: {most // 2**20} MiB at most.", 413))
        elif not self.no_room:
            super().handleContentChunk(data)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:
        # Daphne lets any client move the site's root, and Django raises on some charsets. We use neither.
        self.requestHeaders.removeHeader(b"daphne-root-path")
        if kinds := self.requestHeaders.getRawHeaders(b"content-type"):
            self.requestHeaders.setRawHeaders(b"content-type", [kinds[0].partition(b";")[0]])
        self._parsePOSTFormSubmission = False  # which Twisted would do on the event loop, for nobody
        if self.no_room:
            # Only now, since a browser that is cut off while it is sending never reads why.
            asyncio.get_running_loop().call_later(REFUSAL_SECONDS, self._refuse, self.no_room)
        elif self.received <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            super().requestReceived(command, path, version)
            if self.transport is None:  # it has become a socket
                self._give_room_back()

    def finish(self) -> None:
        self._give_room_back()
        super().finish()

    def connectionLost(self, reason: object) -> None:
        self._give_room_back()
        super().connectionLost(reason)

    def _give_room_back(self) -> None:
        if self.room:
            UPLOADS.release(*self.room)
            self.room = None

    def _refuse(self, refusal: Refusal) -> None:
        if self.channel and not self.channel.transport.disconnecting:
            body = json.dumps({"error": {"code": refusal.code, "message": refusal.message}})
            status = f"HTTP/1.1 {refusal.status} {HTTPStatus(refusal.status).phrase}"
            head = f"{status}\r\nContent-Type: application/json\r\nContent-Length: {len(body)}\r\nConnection: close"
            self.channel.transport.write(f"{head}\r\n\r\n{body}".encode())
            self.channel.loseConnection()


class BoundedFactory(http_protocol.HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, addr: object) -> Any:
        """Twisted closes a connection that is given no protocol."""
        if sys.platform == "win32" and len(server.reactor.getReaders()) >= WINDOWS_CONNECTIONS:
            _report_full()
            return None
        channel = super().buildProtocol(addr)
        channel.requestFactory = BoundedRequest
        return channel


@cache
def _report_full() -> None:
    log.warning("Refusing connections: Windows holds %d at once. For more, use Linux or macOS.", WINDOWS_CONNECTIONS)
