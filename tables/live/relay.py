"""Tells other processes of changes, through the channel layer.

It is only a hint, and never makes a move wait: whatever is lost, the hub's rounds find in the database.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

import msgspec
from redis import RedisError

from tables.state import TableState

log = logging.getLogger(__name__)

WORKERS = "workers"
RETRY_SECONDS = 0.5
TABLE = msgspec.json.Decoder(TableState)


class Relay:
    def __init__(self, layer: Any, hear: Callable[[TableState], None], bot_due: asyncio.Event) -> None:
        self._layer, self._hear, self._bot_due = layer, hear, bot_due
        self._channel = ""
        self._wanted: set[str] = set()
        self._unsettled: set[str] = set()
        # Only a group's newest message is kept, which bounds the memory that an outage can take.
        self._outbox: dict[str, TableState | None] = {}
        self._work = asyncio.Event()
        self._settled = asyncio.Event()
        self.failing = False

    def publish(self, table: TableState) -> None:
        self._outbox[table.code] = table
        self._work.set()

    def wake_bots(self) -> None:
        self._outbox[WORKERS] = None
        self._work.set()

    async def follow(self, group: str) -> bool:
        """True if the group is new here, and so a change may have been missed."""
        if group in self._wanted:
            return False
        self._wanted.add(group)
        self._unsettled.add(group)
        self._work.set()
        if not self.failing:
            self._settled.clear()
            await asyncio.wait([asyncio.ensure_future(self._settled.wait())], timeout=RETRY_SECONDS)
        return True

    def unfollow(self, group: str) -> None:
        if group in self._wanted:
            self._wanted.remove(group)
            self._unsettled.add(group)
            self._work.set()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            while True:
                try:
                    if not self._channel:
                        self._channel = await self._layer.new_channel()
                        tasks.create_task(self._listen())
                    await self._work.wait()
                    self._work.clear()
                    await self._flush()
                except (RedisError, OSError) as error:
                    if not self.failing:
                        log.warning("Redis is unreachable, so other processes' moves will arrive late: %s", error)
                    self.failing = True
                    self._outbox.clear()
                    self._settled.set()
                    await asyncio.sleep(RETRY_SECONDS)
                    self._work.set()

    async def _flush(self) -> None:
        for group in list(self._unsettled):
            wanted = group in self._wanted
            await (self._layer.group_add if wanted else self._layer.group_discard)(group, self._channel)
            if wanted == (group in self._wanted):
                self._unsettled.remove(group)
        if not self._unsettled:
            self._settled.set()
        outbox, self._outbox = self._outbox, {}
        for group, table in outbox.items():
            text = msgspec.json.encode(table).decode() if table else None
            await self._layer.group_send(group, {"type": "table", "from": self._channel, "table": text})
            if self.failing:
                log.info("Redis is back.")
                self.failing = False

    async def _listen(self) -> None:
        while True:
            message = await self._layer.receive(self._channel)
            if message["from"] == self._channel:
                continue
            if message["table"] is None:
                self._bot_due.set()
                continue
            try:
                self._hear(TABLE.decode(message["table"]))
            except msgspec.DecodeError:
                log.warning("Ignored a change from a process of another version.")
