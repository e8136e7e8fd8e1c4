"""Tells other processes of changes, through the channel layer.

It is only a hint, and never makes a move wait: whatever is lost, the hub's rounds find in the database.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec
from django.conf import settings

from tables.live.tasks import cancel_all
from tables.state import TableState

log = logging.getLogger(__name__)

WORKERS = "workers"
RETRY_SECONDS = 0.5
ECHO_SECONDS = 1
SILENCE_SECONDS = 4


class Handover(msgspec.Struct, frozen=True):
    """A table at which a bot is due, and a caller who is seated there, if this process has one."""

    table: TableState
    address: str = ""
    browser: str = ""


TABLE = msgspec.json.Decoder(TableState)
HANDOVERS = msgspec.json.Decoder(list[Handover])


class Relay:
    def __init__(self, layer: Any, hear: Callable[[TableState], None]) -> None:
        self._layer, self._hear = layer, hear
        self._take: Callable[[Handover], object] | None = None
        self._hear_worker: Callable[[str], None] | None = None
        self._wanted: set[str] = set()
        self._unsettled: set[str] = set()
        # Only a group's newest message is kept, which bounds the memory that an outage can take.
        self._outbox: dict[str, TableState] = {}
        self._handovers: dict[str, Handover] = {}
        self._announcing: str | None = None
        self._echo_is_due = False
        self._work = asyncio.Event()
        self._settled = asyncio.Event()
        self.failing = False

    def publish(self, table: TableState) -> None:
        self._outbox[table.code] = table
        self._work.set()

    def hand_over(self, handover: Handover) -> None:
        self._handovers[handover.table.code] = handover
        self._work.set()

    def announce_worker(self, name: str) -> None:
        self._announcing = name
        self._work.set()

    async def listen_as_worker(self, take: Callable[[Handover], object], hear_worker: Callable[[str], None]) -> None:
        self._take, self._hear_worker = take, hear_worker
        await self.follow(WORKERS)

    async def follow(self, group: str) -> bool:
        """True if the group is new here, and so a change may have been missed."""
        if group in self._wanted:
            return False
        self._wanted.add(group)
        self._unsettled.add(group)
        self._work.set()
        if not self.failing:
            self._settled.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._settled.wait(), RETRY_SECONDS)
        return True

    def unfollow(self, group: str) -> None:
        if group in self._wanted:
            self._wanted.remove(group)
            self._unsettled.add(group)
            self._work.set()

    async def run(self) -> None:
        """After any fault it starts afresh, since the layer may have lost its subscriptions or its reader."""
        while True:
            try:
                await self._relay(await self._layer.new_channel())
            except Exception as error:
                if not self.failing:
                    cause = str(error) or "it does not answer"
                    log.warning("Redis is unreachable, so other processes' moves will arrive late: %s", cause)
                self.failing = True
            finally:
                with suppress(Exception):
                    await self._layer.flush()
            self._outbox.clear()
            self._handovers.clear()
            self._unsettled = set(self._wanted)
            await asyncio.sleep(RETRY_SECONDS)

    async def _relay(self, channel: str) -> None:
        from channels_redis.utils import create_pool  # here, so that a site without Redis does not load its client
        from redis.asyncio import Redis

        [host] = settings.CHANNEL_LAYERS["default"]["CONFIG"]["hosts"]
        async with Redis.from_pool(create_pool(host)) as redis:
            jobs = [
                asyncio.create_task(job) for job in (self._send(redis, channel), self._listen(channel), self._echo())
            ]
            try:
                await asyncio.gather(*jobs)
            finally:
                await cancel_all(jobs)

    async def _send(self, redis: Any, channel: str) -> None:
        while True:
            self._work.clear()
            for group in list(self._unsettled):
                wanted = group in self._wanted
                await (self._layer.group_add if wanted else self._layer.group_discard)(group, channel)
                if wanted == (group in self._wanted):
                    self._unsettled.remove(group)
            if not self._unsettled:
                self._settled.set()
            # In one write: the layer would wait for Redis's answer to each, and fall behind on a busy event loop.
            pipeline = redis.pipeline(transaction=False)
            for to, message in self._take_messages(channel):
                pipeline.publish(to, self._layer.serialize(message | {"from": channel}))
            await pipeline.execute()
            await self._work.wait()

    def _take_messages(self, channel: str) -> list[tuple[str, dict[str, str]]]:
        group = f"{self._layer.prefix}__group__"  # as the layer names them
        messages = [(group + code, {"type": "table", "table": _text(table)}) for code, table in self._outbox.items()]
        if self._handovers:
            messages.append((group + WORKERS, {"type": "handovers", "handovers": _text([*self._handovers.values()])}))
        if self._announcing:
            messages.append((group + WORKERS, {"type": "worker", "name": self._announcing}))
        if self._echo_is_due:
            messages.append((channel, {"type": "echo"}))
        self._outbox, self._handovers, self._announcing, self._echo_is_due = {}, {}, None, False
        return messages

    async def _echo(self) -> None:
        """A dead subscription looks just like a quiet one, so ours is never quiet."""
        while True:
            self._echo_is_due = True
            self._work.set()
            await asyncio.sleep(ECHO_SECONDS)

    async def _listen(self, channel: str) -> None:
        while True:
            async with asyncio.timeout(SILENCE_SECONDS):
                message = await self._layer.receive(channel)
            if self.failing:
                log.info("Redis is back.")
                self.failing = False
            if message["from"] != channel:
                try:
                    self._act_on(message)
                except msgspec.DecodeError:
                    log.warning("Ignored a change from a process of another version.")

    def _act_on(self, message: dict[str, Any]) -> None:
        match message:
            case {"table": str(text)}:
                self._hear(TABLE.decode(text))
            case {"handovers": str(text)} if self._take:
                for handover in HANDOVERS.decode(text):
                    self._take(handover)
            case {"type": "worker", "name": str(name)} if self._hear_worker:
                self._hear_worker(name)


def _text(value: object) -> str:
    return msgspec.json.encode(value).decode()
