"""Somebody else's bot: a program that reads one view a line and prints one action a line."""

import os
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

import msgspec

from engine.view import View

LONGEST_ANSWER = 200  # bytes


class PlayerFailed(Exception):
    """The match cannot go on. The text says why."""


class ExternalPlayer:
    def __init__(self, command: str, patience: float) -> None:
        self.name, self.patience = f"exec:{command}", patience
        try:
            # Windows splits a command by its own rules, in which a backslash is part of a path.
            words = command if sys.platform == "win32" else shlex.split(command) or [""]
            self.process = subprocess.Popen(
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except (OSError, ValueError) as error:
            raise PlayerFailed(f"{self.name} could not be started: {error}") from None

    def choose(self, view: View) -> str:
        answers: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=lambda: answers.put(self._exchange(view)), daemon=True).start()
        try:
            answer = answers.get(timeout=self.patience)
        except Empty:
            raise PlayerFailed(
                f"{self.name} gave no answer in {self.patience:g} s. It must flush each line; --timeout allows longer."
            ) from None
        if not answer:
            with suppress(subprocess.TimeoutExpired):
                raise PlayerFailed(f"{self.name} exited with status {self.process.wait(2)} instead of answering.")
            raise PlayerFailed(f"{self.name} closed its input or output instead of answering.")
        return answer.decode("utf-8-sig", "replace").strip()

    def _exchange(self, view: View) -> bytes:
        assert self.process.stdin and self.process.stdout
        try:
            self.process.stdin.write(msgspec.json.encode(view) + b"\n")
            self.process.stdin.flush()
            return self.process.stdout.readline(LONGEST_ANSWER)
        except (OSError, ValueError):  # it has gone, or was closed meanwhile
            return b""

    def close(self) -> None:
        """Give the program a moment to finish by itself, then end it and whatever it started."""
        assert self.process.stdin and self.process.stdout
        with suppress(OSError, subprocess.TimeoutExpired):
            self.process.stdin.close()
            self.process.wait(1)
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()
        self.process.wait()
