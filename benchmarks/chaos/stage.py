"""A site of either shape, with a relay wherever one of its parts talks to another over a network."""

import re
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from tests.faults.relay import Relay
from tests.faults.services import Postgres, Redis, Service
from tests.faults.site import Site


class Stage(ExitStack):
    def __init__(self, shape: str) -> None:
        super().__init__()
        self.shape = shape
        self.services: list[Service] = []
        self._earlier_logs = ""

    def start(self) -> Self:
        folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        if self.shape == "SQLite":
            self.site = self.enter_context(Site(folder, webs=1, workers=0))
            self.to_server = self.enter_context(Relay(self.site.webs[0].port))
            self.ports = [self.to_server.port]
        else:
            self.postgres, self.redis = self.enter_context(Postgres()), self.enter_context(Redis("--save", ""))
            self.services = [self.postgres, self.redis]
            self.to_postgres, self.to_redis = (self.enter_context(Relay(each.port)) for each in self.services)
            database = self.to_postgres.instead_of(self.postgres.new_database())
            site = Site(folder, 2, 1, DATABASE_URL=database, REDIS_URL=self.to_redis.instead_of(self.redis.url))
            self.site = self.enter_context(site)
            self.ports = [web.port for web in site.webs]
        return self

    def died(self) -> list[str]:
        """Our own processes that have ended by themselves, and not by a kill of ours."""
        return [f"`euchre {each.command[1]}`" for each in self.site.processes if (each.process.poll() or 0) > 0]

    def revive(self) -> None:
        """Starts whatever is not running, as a supervisor would."""
        for service in self.services:
            if not service.is_running():
                service.start()
        if any(each.process.poll() is not None for each in self.site.processes):
            self.site.start()

    def put_logs_aside(self) -> None:
        """So that a limit on the size of files leaves room for what is logged under it."""
        self._earlier_logs += self.site.logs()
        for each in self.site.processes:
            each.log.write_text("")

    def tracebacks(self) -> list[str]:
        """Each with the line before it."""
        return re.findall(r".*\nTraceback .*\n(?:[ \t].*\n)*.*", self._earlier_logs + self.site.logs())
