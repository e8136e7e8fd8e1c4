"""Which worker plays at which table. Each works it out alike from the names that it has lately heard."""

import time
from hashlib import blake2s

SILENCE_SECONDS = 3


class Roster:
    def __init__(self, own_name: str) -> None:
        self.own_name = own_name
        self._heard_at: dict[str, float] = {}

    def hear(self, name: str) -> None:
        self._heard_at = {other: self._heard_at[other] for other in self._others()} | {name: time.monotonic()}

    def is_ours(self, code: str) -> bool:
        """By rendezvous hashing, so that a worker's coming or going moves no other worker's tables."""
        names = [self.own_name, *self._others()]
        return max(names, key=lambda name: blake2s(f"{name} {code}".encode()).digest()) == self.own_name

    def is_alone(self) -> bool:
        return not self._others()

    def _others(self) -> list[str]:
        return [name for name, at in self._heard_at.items() if time.monotonic() - at < SILENCE_SECONDS]
