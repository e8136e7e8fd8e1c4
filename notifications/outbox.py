"""Work that no move and no request should wait for. It is held in memory, and done by threads of its own."""

import logging
import threading
from collections.abc import Callable
from queue import Full, Queue

from django.db import connection

from web.outages import OUTAGE, reconnect

log = logging.getLogger(__name__)


class Outbox:
    def __init__(self, room: int, threads: int) -> None:
        self._jobs: Queue[Callable[[], object]] = Queue(room)
        self._unstarted = [threading.Thread(target=self._work, name="outbox", daemon=True) for _ in range(threads)]
        self._starting = threading.Lock()
        self._overflowing = False

    def put(self, job: Callable[[], object]) -> None:
        """Never waits: with no room left, the job is dropped."""
        try:
            self._jobs.put_nowait(job)
        except Full:
            if not self._overflowing:
                log.warning("%d notifications are waiting, so new ones are being dropped.", self._jobs.maxsize)
            self._overflowing = True
        with self._starting:
            while self._unstarted:
                self._unstarted.pop().start()

    def _work(self) -> None:
        while True:
            job = self._jobs.get()
            try:
                job()
            except OUTAGE:
                reconnect()  # `tables` reports the outage
            except Exception:
                log.exception("Sending a notification failed.")
            connection.close()
            self._overflowing &= not self._jobs.empty()
            self._jobs.task_done()


OUTBOX = Outbox(room=5000, threads=4)
