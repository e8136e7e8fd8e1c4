"""Runs daphne, with bounded protocols and an orderly stop."""

import asyncio
import signal
from collections.abc import Callable
from typing import Any

from daphne import http_protocol
from daphne import server as daphne
from daphne.endpoints import build_endpoint_description_strings
from twisted.internet.defer import Deferred

from euchre_site.asgi import application
from euchre_site.preparing import fail, start_process
from euchre_site.protocols import BoundedRequest, BoundedSocket
from web.limits import MESSAGE_BYTES

BACKLOG = 1024
IDLE_HTTP_SECONDS = 120
DRAIN_SECONDS = 5
COME_BACK = 4503


class Server(daphne.Server):  # type: ignore[misc]
    def __init__(self, host: str, port: int, with_worker: bool, on_listening: Callable[[], None]) -> None:
        [endpoint] = build_endpoint_description_strings(host=host, port=port)
        super().__init__(
            application,
            endpoints=[f"{endpoint}:backlog={BACKLOG}"],
            ready_callable=self._prepare,
            signal_handlers=False,
            websocket_timeout=-1,
            websocket_max_message_size=MESSAGE_BYTES,
            websocket_max_frame_size=MESSAGE_BYTES,
        )
        self._on_listening = on_listening
        self._port: Any = None
        self._failure = ""
        self._loop = daphne.twisted_loop
        asyncio.set_event_loop(self._loop)
        self._hub = self._loop.run_until_complete(start_process(with_worker))

    def serve(self) -> None:
        self.run()
        if self._failure:
            fail(self._failure)

    def listen_success(self, port: Any) -> None:
        self._port = port

    def listen_error(self, failure: Any) -> None:
        # Left alone, daphne would log this and exit as if all were well.
        self._failure = failure.getErrorMessage()
        self.stop()

    def kill_all_applications(self) -> Deferred[None]:
        return Deferred.fromFuture(self._loop.create_task(self._drain()))

    def _prepare(self) -> None:
        self.ws_factory.protocol = BoundedSocket
        self.ws_factory.setProtocolOptions(failByDrop=False, allowNullOrigin=True)  # so that refusals say why
        self.http_factory.timeOut = IDLE_HTTP_SECONDS
        http_protocol.WebRequest = BoundedRequest
        for stopping in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stopping, lambda *_: self._loop.call_soon_threadsafe(self._stop_once))
        self._on_listening()

    def _stop_once(self) -> None:
        if self._port.connected:
            self._port.stopListening()
            self.stop()

    async def _drain(self) -> None:
        """Answers what has been received, then asks each socket to come back."""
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
