"""Daphne's HTTP protocol, with the bounds that it lacks."""

import asyncio
import json
import logging
import sys
from functools import cache
from http import HTTPStatus
from typing import Any

from daphne import http_protocol, server
from django.conf import settings

from euchre_site.server.uploads import UPLOADS
from web.callers import address_of
from web.limits import REFUSAL_SECONDS, SMALL_BODY_BYTES
from web.refusals import Refusal

log = logging.getLogger(__name__)

# On Windows the event loop waits in select(), which raises past 512 sockets.
WINDOWS_CONNECTIONS = 480


class BoundedRequest(http_protocol.WebRequest):  # type: ignore[misc]
    """Daphne would take in any number of bodies, of any size, before Django could refuse them."""

    received = 0
    room: tuple[str, int] | None = None  # the address, and the bytes reserved for it
    no_room: Refusal | None = None

    def gotLength(self, length: int | None) -> None:
        most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if (size := most if length is None else min(length, most)) > SMALL_BODY_BYTES:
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
