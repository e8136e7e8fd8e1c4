"""The server's end of a thinking process: starts it when wanted, and replaces it if it hangs or dies."""

import asyncio
import itertools
import os
import sys
from contextlib import suppress
from typing import TypeVar

import msgspec

from tables.bot_process.jobs import Job
from tables.bot_process.pipes import PipedProcess

T = TypeVar("T")

AT_ONCE = 4
PATIENCE_SECONDS = 3
BACKGROUND_PATIENCE_SECONDS = 60
BACKGROUND_IDLE_SECONDS = 300
STARTING_SECONDS = 900  # time for a busy Raspberry Pi to compile Sharp
GLANCE_SECONDS = 0.25


class BotFailed(Exception):
    pass


class Answer(msgspec.Struct):
    number: int
    result: msgspec.Raw = msgspec.Raw(b"null")
    error: str | None = None


class BotProcess:
    """One `in_background` runs at the lowest priority, and gives its memory back when idle."""

    def __init__(self, in_background: bool = False) -> None:
        self._in_background = in_background
        self._process: PipedProcess | None = None
        self._reader: asyncio.Task[None] | None = None
        self._starting = asyncio.Lock()
        self._room = asyncio.Semaphore(AT_ONCE)
        self._numbers = itertools.count()
        self._waiting: dict[int, asyncio.Future[Answer | None]] = {}

    async def ask(self, job: Job, kind: type[T]) -> T:
        async with self._room:
            # A job that was only in the process when another hung it gets a second go.
            answer = await self._exchange(job) or await self._exchange(job)
        if not answer or answer.error:
            raise BotFailed(answer.error if answer else "its process stopped")
        try:
            return msgspec.json.decode(answer.result, type=kind)
        except msgspec.ValidationError as error:
            raise BotFailed(f"its answer made no sense: {error}") from None

    async def start(self) -> PipedProcess:
        """Returns once the bots are compiled and loaded."""
        async with self._starting:
            if self._process is None:
                # -P keeps a folder named `bots` or `tables` in the working directory from standing in for ours.
                command = [sys.executable, "-P", "-m", "tables.bot_process", *["--background"] * self._in_background]
                try:
                    process = PipedProcess(command, os.environ | {"OPENBLAS_NUM_THREADS": "1"})
                except OSError as error:
                    raise BotFailed(f"its process could not start: {error}") from None
                try:
                    await _until_ready(process)
                except BaseException:
                    process.kill()
                    raise
                self._process, self._waiting = process, {}
                self._reader = asyncio.create_task(self._read(process, self._waiting))
            return self._process

    async def stop(self) -> None:
        if self._process and self._reader:
            self._end(self._process)
            await self._reader

    async def _exchange(self, job: Job) -> Answer | None:
        process = await self.start()
        number, waiting = next(self._numbers), self._waiting
        future = waiting[number] = asyncio.Future[Answer | None]()
        patience = BACKGROUND_PATIENCE_SECONDS if self._in_background else PATIENCE_SECONDS
        try:
            process.write_line(msgspec.json.encode((number, job)))
            # Counted in glances, so that time which the whole computer spent asleep is not held against the bot.
            for _ in range(round(patience / GLANCE_SECONDS)):
                await asyncio.wait([future], timeout=GLANCE_SECONDS)
                if future.done():
                    return future.result()
            self._end(process)
            raise BotFailed(f"no answer came in {patience} s")
        finally:
            del waiting[number]

    async def _read(self, process: PipedProcess, waiting: dict[int, asyncio.Future[Answer | None]]) -> None:
        idle = BACKGROUND_IDLE_SECONDS if self._in_background else None
        try:
            with suppress(TimeoutError):
                while line := await asyncio.wait_for(process.read_line(), idle):
                    answer = msgspec.json.decode(line, type=Answer)
                    if future := waiting.get(answer.number):
                        future.set_result(answer)
        finally:
            self._end(process)
            for future in waiting.values():
                if not future.done():
                    future.set_result(None)

    def _end(self, process: PipedProcess) -> None:
        process.kill()
        if self._process is process:
            self._process = None


async def _until_ready(process: PipedProcess) -> None:
    try:
        async with asyncio.timeout(STARTING_SECONDS):
            while (line := await process.read_line()).strip() != b"ready":
                if not line:
                    raise BotFailed("its process ended as it started, for the cause above")
    except TimeoutError:
        raise BotFailed(f"its process was not ready in {STARTING_SECONDS} s") from None
