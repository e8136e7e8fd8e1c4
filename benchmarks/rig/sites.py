"""A fresh site of either shape, on loopback, and what it is using."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from tests.faults.services import Postgres, Redis, Service
from tests.faults.site import Site

SHAPES = ("SQLite", "PostgreSQL")


@dataclass
class Running:
    site: Site
    services: list[Service]

    @property
    def ports(self) -> list[int]:
        return [web.port for web in self.site.webs]

    def cpu_seconds(self) -> float:
        """Of everything, the database and Redis included."""
        return sum(self.cpu_seconds_by_part().values())

    def cpu_seconds_by_part(self) -> dict[str, float]:
        webs, workers = (_parents(parts) for parts in (self.site.webs, self.site.workers))
        parts = {
            "Web": webs,
            "Worker": workers,
            "Thinking": [child for parent in webs + workers for child in parent.children(recursive=True)],
            "PostgreSQL": _families([each for each in self.services if isinstance(each, Postgres)]),
            "Redis": _families([each for each in self.services if isinstance(each, Redis)]),
        }
        return {name: sum(map(_cpu_seconds, members)) for name, members in parts.items()}

    def megabytes(self) -> float:
        """Of our own processes, those that the bots think in included."""
        return float(sum(member.memory_info().rss for member in _families(self.site.processes))) / 2**20


@contextmanager
def running(shape: str, **variables: str) -> Iterator[Running]:
    """One process on SQLite; or two web processes and a worker on PostgreSQL and Redis, as in docker-compose.yml."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if shape == "SQLite":
            yield Running(stack.enter_context(Site(folder, webs=1, workers=0, **variables)), [])
        else:
            postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis("--save", ""))
            variables |= {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
            site = Site(folder, webs=2, workers=1, **variables)
            yield Running(stack.enter_context(site), [postgres, redis])


def _parents(parts: list[Any]) -> list[psutil.Process]:
    return [psutil.Process(part.process.pid) for part in parts]


def _families(parts: list[Any]) -> list[psutil.Process]:
    return [member for parent in _parents(parts) for member in (parent, *parent.children(recursive=True))]


def _cpu_seconds(process: psutil.Process) -> float:
    with suppress(psutil.NoSuchProcess):
        return float(sum(process.cpu_times()[:4]))
    return 0
