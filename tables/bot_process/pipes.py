"""A child process that is written to and read by the line.

Threads do the waiting, because the event loop that daphne needs on Windows has no subprocesses.
"""

import asyncio
import threading
from collections.abc import Mapping
from contextlib import suppress
from queue import SimpleQueue
from subprocess import PIPE, Popen


class PipedProcess:
    def __init__(self, command: list[str], env: Mapping[str, str]) -> None:
        self._loop = asyncio.get_running_loop()
        self._process = Popen(command, stdin=PIPE, stdout=PIPE, env=env)
        self._to_write: SimpleQueue[bytes] = SimpleQueue()
        self._read: asyncio.Queue[bytes] = asyncio.Queue()
        for work in (self._keep_writing, self._keep_reading):
            threading.Thread(target=work, name="bot pipe", daemon=True).start()

    def write_line(self, line: bytes) -> None:
        self._to_write.put(line + b"\n")

    async def read_line(self) -> bytes:
        """Empty, once, when the process has ended."""
        return await self._read.get()

    def kill(self) -> None:
        self._process.kill()

    def _keep_writing(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            for line in iter(self._to_write.get, b""):
                pipe.write(line)
                pipe.flush()

    def _keep_reading(self) -> None:
        assert self._process.stdout
        with suppress(RuntimeError), self._process.stdout as pipe:  # the loop has closed, and nobody is waiting
            while (line := pipe.readline()).endswith(b"\n"):
                self._loop.call_soon_threadsafe(self._read.put_nowait, line)
            self._to_write.put(b"")
            self._process.wait()
            self._loop.call_soon_threadsafe(self._read.put_nowait, b"")
