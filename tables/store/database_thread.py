"""The one thread that does the event loop's database work, on a connection that it keeps."""

import asyncio
import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from django.db import transaction

from tables.state import TableState
from tables.store.saving import save
from web.outages import OUTAGE, reconnect
from web.refusals import TryAgain

T = TypeVar("T")
log = logging.getLogger(__name__)

PATIENCE_SECONDS = 8


@dataclass(slots=True)
class Job:
    work: Callable[[], Any]
    future: asyncio.Future[Any]
    saves_table: int | None
    deadline: asyncio.TimerHandle
    result: Any = None
    error: Exception | None = None


class DatabaseThread:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[Job] = SimpleQueue()
        self._failing = False
        threading.Thread(target=self._work, name="database", daemon=True).start()

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        """`work` runs a second time if the connection was lost, so it must be safe to repeat."""
        return self._submit(work, None)

    def save(self, old: TableState, new: TableState) -> asyncio.Future[bool]:
        """Done once the change is on disk. Changes that are waiting together share one commit."""
        return self._submit(partial(save, old, new), new.id)

    def _submit(self, work: Callable[[], T], saves_table: int | None) -> asyncio.Future[T]:
        future: asyncio.Future[T] = self._loop.create_future()
        deadline = self._loop.call_later(PATIENCE_SECONDS, self._give_up, future)
        self._jobs.put(Job(work, future, saves_table, deadline))
        return future

    def _give_up(self, future: asyncio.Future[Any]) -> None:
        """The work may yet be done, which is why a message that is sent again takes effect only once."""
        if not future.done():
            self._report(f"no answer came in {PATIENCE_SECONDS} s")
            future.set_exception(TryAgain())

    def _report(self, cause: object) -> None:
        if not self._failing:
            log.error("The database is failing, so moves are being refused: %s", " ".join(str(cause).split()))
        self._failing = True

    def _work(self) -> None:
        while True:
            jobs = [self._jobs.get()]
            while not self._jobs.empty():
                jobs.append(self._jobs.get())
            jobs = [job for job in jobs if not job.future.done()]
            # In the order of their ids, so that two processes cannot deadlock.
            saves = sorted((job for job in jobs if job.saves_table), key=lambda job: job.saves_table or 0)
            groups = [saves] * bool(saves) + [[job] for job in jobs if not job.saves_table]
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
                if self._failing and jobs[0].saves_table:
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
        if jobs[0].saves_table:
            with transaction.atomic():
                for job in jobs:
                    job.result = job.work()
        else:
            jobs[0].result = jobs[0].work()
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
        job.deadline.cancel()
        if job.future.done():
            continue
        if error := job.error if reachable else TryAgain():
            job.future.set_exception(error)
        else:
            job.future.set_result(job.result)
