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

from django.db import InterfaceError, OperationalError, connection, transaction

from tables.refusals import TryAgain
from tables.state import TableState
from tables.store.saving import save

T = TypeVar("T")
log = logging.getLogger(__name__)

OUTAGE = (OperationalError, InterfaceError)


@dataclass(slots=True)
class Job:
    work: Callable[[], Any]
    future: asyncio.Future[Any]
    saves_table: int | None
    result: Any = None
    error: Exception | None = None


class Clerk:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[Job] = SimpleQueue()
        self._failing = False
        threading.Thread(target=self._work, name="clerk", daemon=True).start()

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        """`work` runs a second time if the connection was lost, so it must be safe to repeat."""
        return self._submit(work, None)

    def save(self, old: TableState, new: TableState) -> asyncio.Future[bool]:
        """Done once the change is on disk. Changes that are waiting together share one commit."""
        return self._submit(partial(save, old, new), new.id)

    def _submit(self, work: Callable[[], T], saves_table: int | None) -> asyncio.Future[T]:
        future: asyncio.Future[T] = self._loop.create_future()
        self._jobs.put(Job(work, future, saves_table))
        return future

    def _work(self) -> None:
        while True:
            jobs = [self._jobs.get()]
            while not self._jobs.empty():
                jobs.append(self._jobs.get())
            # In the order of their ids, so that two processes cannot deadlock.
            saves = sorted((job for job in jobs if job.saves_table), key=lambda job: job.saves_table or 0)
            groups = [saves] * bool(saves) + [[job] for job in jobs if not job.saves_table]
            reachable = True
            for group in groups:
                # One wait for a database that is down answers for all who were queued behind it.
                reachable = reachable and self._attempt(group)
                with suppress(RuntimeError):  # the loop has closed, and nobody is waiting
                    self._loop.call_soon_threadsafe(_deliver, group, reachable)

    def _attempt(self, jobs: list[Job]) -> bool:
        try:
            try:
                _do(jobs)
            except OUTAGE:
                if connection.connection is None:
                    raise
                reconnect()
                _do(jobs)
        except OUTAGE as error:
            reconnect()
            if not self._failing:
                log.error("The database is failing, so moves are being refused: %s", error)
            self._failing = True
            return False
        if self._failing and jobs[0].saves_table:
            log.info("The database is saving again.")
            self._failing = False
        return True


def reconnect() -> None:
    """After a restart of PostgreSQL every pooled connection is dead too."""
    with suppress(*OUTAGE):
        connection.close()
    if pool := getattr(connection, "pool", None):
        pool.check()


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
        if job.future.cancelled():
            continue
        if error := job.error if reachable else TryAgain():
            job.future.set_exception(error)
        else:
            job.future.set_result(job.result)
