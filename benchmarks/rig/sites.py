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
        total = 0.0
        for member in _families([*self.site.processes, *self.services]):
            with suppress(psutil.NoSuchProcess):
                total += sum(member.cpu_times()[:4])
        return total

    def megabytes(self) -> float:
        """Of our own processes, those that the bots think in included."""
        return float(sum(member.memory_info().rss for member in _families(self.site.processes))) / 2**20


@contextmanager
def running(shape: str) -> Iterator[Running]:
    """One process on SQLite; or two web processes and a worker on PostgreSQL and Redis, as in docker-compose.yml."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if shape == "SQLite":
            yield Running(stack.enter_context(Site(folder, webs=1, workers=0)), [])
        else:
            postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis("--save", ""))
            site = Site(folder, webs=2, workers=1, DATABASE_URL=postgres.new_database(), REDIS_URL=redis.url)
            yield Running(stack.enter_context(site), [postgres, redis])


def _families(parts: list[Any]) -> list[psutil.Process]:
    parents = [psutil.Process(part.process.pid) for part in parts]
    return [member for parent in parents for member in (parent, *parent.children(recursive=True))]
