"""Telling from a page's pings whether anyone is looking at it."""

import time

SILENCE_SECONDS = 15
# Browsers let a hidden tab's timers run as seldom as once a minute.
HIDDEN_SILENCE_SECONDS = 300


class Heartbeat:
    def __init__(self, hidden: bool) -> None:
        self.patience: float | None = None  # a socket that has never pinged may stay silent
        self._away_from = 0.0 if hidden else None

    def hear(self, hidden: bool) -> None:
        self.patience = HIDDEN_SILENCE_SECONDS if hidden else SILENCE_SECONDS
        if not hidden:
            self._away_from = None
        elif self._away_from is None:
            self._away_from = time.monotonic() + SILENCE_SECONDS

    def is_present(self) -> bool:
        return self._away_from is None or time.monotonic() < self._away_from
