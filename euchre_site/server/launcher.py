"""Runs daphne, with bounded protocols and an orderly stop."""

import asyncio
import signal
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from daphne import server as daphne
from twisted.internet import tcp
from twisted.internet.defer import Deferred
from twisted.internet.error import CannotListenError

from euchre_site.asgi import application
from euchre_site.server.protocols import BoundedFactory
from euchre_site.server.sockets import BoundedSocket
from euchre_site.server.transport import Transport
from euchre_site.startup.failing import fail
from euchre_site.startup.hub import ready_hub
from tables.sockets.guest_socket import SHORTCUT
from web.limits import MESSAGE_BYTES

if sys.platform == "linux":
    from euchre_site.server.intake import Intake

BACKLOG = 2048
ACCEPTS_AT_A_TIME = 8
IDLE_HTTP_SECONDS = 120
TIMEOUT_CHECK_SECONDS = 10
DRAIN_SECONDS = 5
COME_BACK = 4503


class PacedPort(tcp.Port):
    """Twisted would accept ever more at a time, and a move would wait for all their handshakes."""

    transport = Transport

    def doRead(self) -> None:
        self.numberAccepts = ACCEPTS_AT_A_TIME
        super().doRead()  # type: ignore[no-untyped-call]


class Server(daphne.Server):  # type: ignore[misc]
    def __init__(self, host: str, port: int, with_worker: bool, on_listening: Callable[[], None]) -> None:
        super().__init__(
            application,
            endpoints=["none"],
            ready_callable=partial(self._listen, host, port),
            signal_handlers=False,
            websocket_timeout=-1,
            websocket_max_message_size=MESSAGE_BYTES,
            websocket_max_frame_size=MESSAGE_BYTES,
        )
        # Daphne insists on being given an endpoint, and would serve it with a factory that cannot be chosen.
        self.endpoints: list[str] = []
        self._on_listening = on_listening
        self._port: Any = None
        self._loop = daphne.twisted_loop
        asyncio.set_event_loop(self._loop)
        if sys.platform == "linux":
            self._intake = Intake(self._loop)
        self._hub = self._loop.run_until_complete(ready_hub(with_worker, with_pages=True))

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if isinstance(protocol, BoundedSocket):
            scope["extensions"] = {SHORTCUT: protocol.shortcut}
            if sys.platform == "linux":
                self._intake.take_over(protocol.transport)
        return super().create_application(protocol, scope)

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        if message["type"] == "websocket.send":
            protocol.send_text(message["text"])
        else:
            await super().handle_reply(protocol, message)

    def timeout_checker(self) -> None:
        """All that this decides is when to ping a socket that has been quiet for 20 s, so it need not hurry."""
        for protocol in list(self.connections):
            protocol.check_timeouts()
        daphne.reactor.callLater(TIMEOUT_CHECK_SECONDS, self.timeout_checker)

    def kill_all_applications(self) -> Deferred[None]:
        return Deferred.fromFuture(self._loop.create_task(self._drain()))

    def _listen(self, host: str, port: int) -> None:
        self.ws_factory.protocol = BoundedSocket
        self.ws_factory.setProtocolOptions(failByDrop=False, allowNullOrigin=True)  # so that refusals say why
        # Autobahn would copy its options to each socket, and pretty-print them all for a log that is off.
        for option in BoundedSocket.CONFIG_ATTRS:
            setattr(BoundedSocket, option, staticmethod(getattr(self.ws_factory, option)))  # one is a function
        BoundedSocket.CONFIG_ATTRS = []
        self.http_factory = BoundedFactory(self)
        self.http_factory.timeOut = IDLE_HTTP_SECONDS
        try:
            self._port = PacedPort(port, self.http_factory, BACKLOG, host, daphne.reactor)
            self._port.startListening()
        except CannotListenError as error:
            fail(error)
        for stopping in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stopping, lambda *_: self._loop.call_soon_threadsafe(self._stop_once))
        self._on_listening()

    def _stop_once(self) -> None:
        if self._port.connected:
            self._port.stopListening()
            self.stop()

    async def _drain(self) -> None:
        """Answers what has been received, then asks each socket to come back."""
        self._hub.stopping = True
        sockets = [protocol for protocol in self.connections if isinstance(protocol, BoundedSocket)]
        for protocol in sockets:
            protocol.muted = True
            protocol.application_queue.put_nowait({"type": "websocket.disconnect", "code": COME_BACK})
        if working := [task for each in self.connections.values() if (task := each.get("application_instance"))]:
            await asyncio.wait(working, timeout=DRAIN_SECONDS)
        for protocol in sockets:
            if protocol.state == protocol.STATE_OPEN:
                protocol.serverClose(COME_BACK)
        await self._hub.close()
        await asyncio.sleep(0.1)  # for the last frames to be written
