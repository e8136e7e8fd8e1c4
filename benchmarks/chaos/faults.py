"""Every kind of fault. Each is a context manager, and what it kills is started again afterwards by the stage."""

import random
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from typing import NamedTuple

import psutil

from benchmarks.chaos.stage import Stage
from tests.faults.relay import Relay
from tests.faults.services import Service, limit_files, signal_family
from tests.faults.site import connect
from tests.support.server import Server

DELAY_SECONDS = 0.1  # each way
UNANSWERED_SECONDS = 0.15  # at most, of replies lost before a cut or a silence


class Fault(NamedTuple):
    name: str
    part: str  # two faults overlap only in different parts, so that neither strikes what is already dead
    weight: float
    strike: Callable[[], AbstractContextManager[object]]


def faults_of(stage: Stage) -> list[Fault]:
    if stage.shape == "SQLite":
        [server] = stage.site.webs
        return [
            Fault("Server killed", "server", 10, partial(_killed, server.kill)),
            Fault("Server paused", "server", 20, partial(_paused, server)),
            Fault("Disk full", "server", 20, partial(_sqlite_disk_full, stage)),
            Fault("Thinking process killed", "server", 2, partial(_thinker_killed, server)),
            Fault("Database locked by another program", "file", 15, partial(_locked, server)),
            Fault("Players' connections cut", "network", 20, partial(_cut, stage.to_server)),
            Fault("Players' connections stalled", "network", 10, stage.to_server.stalled),
        ]
    postgres, redis, [worker] = stage.postgres, stage.redis, stage.site.workers
    webs = [(f"web {number}", web) for number, web in enumerate(stage.site.webs)]
    return [
        *(Fault("Web process killed", part, 2, partial(_killed, web.kill)) for part, web in webs),
        *(Fault("Web process paused", part, 5, partial(_paused, web)) for part, web in webs),
        Fault("Worker killed", "worker", 3, partial(_killed, worker.kill)),
        Fault("Worker paused", "worker", 7, partial(_paused, worker)),
        Fault("PostgreSQL killed", "postgresql", 4, partial(_killed, postgres.kill)),
        Fault("PostgreSQL paused", "postgresql", 7, partial(_paused, postgres)),
        Fault("PostgreSQL's disk full", "postgresql", 4, partial(_disk_full, postgres)),
        *_of_network("PostgreSQL", stage.to_postgres),
        Fault("Redis killed", "redis", 4, partial(_killed, redis.kill)),
        Fault("Redis paused", "redis", 5, partial(_paused, redis)),
        *_of_network("Redis", stage.to_redis),
    ]


def _of_network(name: str, relay: Relay) -> list[Fault]:
    part = name.lower()
    return [
        Fault(f"Connections to {name} cut", part, 9, partial(_cut, relay)),
        Fault(f"Connections to {name} delayed", part, 7, partial(relay.delayed, DELAY_SECONDS)),
        Fault(f"Connections to {name} stalled", part, 6, relay.stalled),
        Fault(f"Connections to {name} silent for good", part, 4, partial(_silent, relay)),
    ]


@contextmanager
def _killed(kill: Callable[[], None]) -> Iterator[None]:
    kill()
    yield


@contextmanager
def _thinker_killed(server: Server) -> Iterator[None]:
    assert server.process
    for child in psutil.Process(server.process.pid).children():
        with suppress(psutil.NoSuchProcess):
            child.kill()
    yield


@contextmanager
def _paused(victim: Server | Service) -> Iterator[None]:
    signal_family(victim.process, signal.SIGSTOP)
    try:
        yield
    finally:
        signal_family(victim.process, signal.SIGCONT)


@contextmanager
def _sqlite_disk_full(stage: Stage) -> Iterator[None]:
    stage.put_logs_aside()
    with limit_files(stage.site.webs[0].process):
        yield


@contextmanager
def _disk_full(postgres: Service) -> Iterator[None]:
    """Unable to write its log of changes, PostgreSQL stops altogether, as it does when that disk really is full."""
    with limit_files(postgres.process, **postgres.user):
        yield
    postgres.settle()


@contextmanager
def _locked(server: Server) -> Iterator[None]:
    with connect(server) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def _cut(relay: Relay) -> AbstractContextManager[None]:
    _lose_replies(relay)
    return relay.cut()


def _silent(relay: Relay) -> AbstractContextManager[None]:
    _lose_replies(relay)
    return relay.silent()


def _lose_replies(relay: Relay) -> None:
    relay.lose_replies()
    time.sleep(random.uniform(0, UNANSWERED_SECONDS))
