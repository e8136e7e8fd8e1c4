"""The least that a move can cost on daphne and Channels: it is acknowledged, and four sockets are sent a message.

No rule is run, no view is drawn and nothing is stored. The messages have only the fields that the players here read.
"""

import secrets
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
from channels.generic.http import AsyncHttpConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import ProtocolTypeRouter
from django.conf import settings

from benchmarks.rig.sites import Running
from euchre_site.startup.tuning import calm_the_collector, tune_process
from tests.faults.site import Site

SEATS = 4


@dataclass
class Table:
    seq: int = 0
    sockets: list["Socket"] = field(default_factory=list)


TABLES: defaultdict[str, Table] = defaultdict(Table)


class Socket(AsyncWebsocketConsumer):  # type: ignore[misc]
    def __init__(self, message_bytes: int, ping_every: float) -> None:
        super().__init__()
        self.message_bytes, self.ping_every = message_bytes, ping_every

    async def dispatch(self, message: dict[str, Any]) -> None:
        """Channels' own would first wait on a thread, to tidy up database connections."""
        await getattr(self, message["type"].replace(".", "_"))(message)

    async def connect(self) -> None:
        self.table = TABLES[self.scope["path"]]
        self.table.sockets.append(self)
        await self.accept()

    async def receive(self, text_data: str) -> None:
        message = msgspec.json.decode(text_data)
        if message["type"] == "ping":
            await self.send('{"type":"pong"}')
            return
        await self.send(f'{{"type":"ok","id":"{message["id"]}"}}')
        if message["type"] != "sit":
            self.table.seq += 1
            view = f'{{"seq":{self.table.seq},"turn":{self.table.seq % SEATS},"legal":["pass"]}}'
            text = f'{{"type":"table","ping_every":{self.ping_every},"view":{view}}}'.ljust(self.message_bytes)
            for socket in self.table.sockets:
                await socket.send(text)


class NewTable(AsyncHttpConsumer):  # type: ignore[misc]
    async def handle(self, body: bytes) -> None:
        await self.send_response(200, msgspec.json.encode({"code": secrets.token_hex(8)}))


@contextmanager
def running_floor(message_bytes: int, ping_every: float) -> Iterator[Running]:
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Path(folder), webs=1, workers=0, PYTHONPATH=str(Path(__file__).parents[2]))
        [web] = site.webs
        web.command = [sys.executable, "-m", __name__, str(web.port), str(message_bytes), str(ping_every)]
        with site:
            yield Running(site, [])


def serve(port: str, message_bytes: str, ping_every: str) -> None:
    tune_process()
    from daphne.server import Server  # which makes the event loop

    settings.configure()
    calm_the_collector()
    socket = Socket.as_asgi(message_bytes=int(message_bytes), ping_every=float(ping_every))
    application = ProtocolTypeRouter({"http": NewTable.as_asgi(), "websocket": socket})
    Server(application, endpoints=[f"tcp:port={port}:interface=127.0.0.1"]).run()


if __name__ == "__main__":
    serve(*sys.argv[1:])
