"""The one thread that does the event loop's database work, on a connection that it keeps."""

import asyncio
import logging
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any, TypeVar

from django.db import transaction

from tables.state import TableState
from tables.store.saving import save_all
from web.outages import OUTAGE, reconnect
from web.refusals import TryAgain

T = TypeVar("T")
log = logging.getLogger(__name__)

PATIENCE_SECONDS = 8


@dataclass(slots=True)
class Job:
    future: asyncio.Future[Any]
    work: Callable[[], Any] | None = None
    change: tuple[TableState, TableState] | None = None
    result: Any = None
    error: Exception | None = None


class DatabaseThread:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._new: list[Job] = []
        self._batches: SimpleQueue[list[Job]] = SimpleQueue()
        self._unanswered: deque[tuple[float, list[Job]]] = deque()
        self._watch: asyncio.TimerHandle | None = None
        self._failing = False
        threading.Thread(target=self._work, name="database", daemon=True).start()

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        """`work` runs a second time if the connection was lost, so it must be safe to repeat."""
        return self._submit(Job(self._loop.create_future(), work=work))

    def save(self, old: TableState, new: TableState) -> asyncio.Future[bool]:
        """Done once the change is on disk. Changes that are waiting together share one commit."""
        return self._submit(Job(self._loop.create_future(), change=(old, new)))

    def _submit(self, job: Job) -> asyncio.Future[Any]:
        if not self._new:
            # Woken now, the thread would take this job alone, and fight the event loop for the interpreter.
            self._loop.call_soon(self._hand_over)
        self._new.append(job)
        return job.future

    def _hand_over(self) -> None:
        batch, self._new = self._new, []
        while self._unanswered and all(job.future.done() for job in self._unanswered[0][1]):
            self._unanswered.popleft()
        self._unanswered.append((self._loop.time() + PATIENCE_SECONDS, batch))
        self._watch = self._watch or self._loop.call_later(PATIENCE_SECONDS, self._give_up)
        self._batches.put(batch)

    def _give_up(self) -> None:
        """The work may yet be done, which is why a message that is sent again takes effect only once."""
        while self._unanswered and self._unanswered[0][0] <= self._loop.time():
            for job in self._unanswered.popleft()[1]:
                if not job.future.done():
                    self._report(f"no answer came in {PATIENCE_SECONDS} s")
                    job.future.set_exception(TryAgain())
        self._watch = self._loop.call_at(self._unanswered[0][0], self._give_up) if self._unanswered else None

    def _report(self, cause: object) -> None:
        if not self._failing:
            log.error("The database is failing, so moves are being refused: %s", " ".join(str(cause).split()))
        self._failing = True

    def _work(self) -> None:
        while True:
            jobs = list(self._batches.get())
            while not self._batches.empty():
                jobs += self._batches.get()
            jobs = [job for job in jobs if not job.future.done()]
            # In the order of their ids, so that two processes cannot deadlock.
            saves = sorted((job for job in jobs if job.change), key=lambda job: job.change[1].id if job.change else 0)
            groups = [saves] * bool(saves) + [[job] for job in jobs if job.work]
            outage: Exception | None = None
            for group in groups:
                # One wait for a connection answers for all who were queued behind it.
                outage = outage if _found_no_connection(outage) else self._attempt(group)
                with suppress(RuntimeError):  # the loop has closed, and nobody is waiting
                    self._loop.call_soon_threadsafe(_deliver, group, outage is None)

    def _attempt(self, jobs: list[Job]) -> Exception | None:
        for _ in range(2):
            try:
                _do(jobs)
            except OUTAGE as error:
                outage = error
                reconnect()
                if _found_no_connection(outage):
                    break
            else:
                if self._failing and jobs[0].change:
                    log.info("The database is saving again.")
                    self._failing = False
                return None
        self._report(outage)
        return outage


def _found_no_connection(outage: Exception | None) -> bool:
    # By name, as importing the pool would load all of psycopg into a server that uses SQLite.
    return outage is not None and type(outage.__cause__).__name__ == "PoolTimeout"


def _do(jobs: list[Job]) -> None:
    try:
        if jobs[0].work:
            jobs[0].result = jobs[0].work()
        else:
            with transaction.atomic():
                for job, saved in zip(jobs, save_all([job.change for job in jobs if job.change]), strict=True):
                    job.result = saved
    except OUTAGE:
        raise
    except Exception as error:
        if len(jobs) == 1:
            jobs[0].error = error
        else:
            # One table's trouble must not undo the others' moves.
            for job in jobs:
                _do([job])


def _deliver(jobs: list[Job], reachable: bool) -> None:
    for job in jobs:
        if job.future.done():
            continue
        if error := job.error if reachable else TryAgain():
            job.future.set_exception(error)
        else:
            job.future.set_result(job.result)
