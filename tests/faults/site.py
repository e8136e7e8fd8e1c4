"""Several `euchre` processes that share their tables."""

import sqlite3
import subprocess
from contextlib import closing

import psycopg

from tests.support.server import EUCHRE, PATIENCE, Server, environment, wait_until


class Worker(Server):
    """`euchre worker`, with its figures on `port`."""

    def __init__(self, folder, **variables):
        super().__init__(folder, **variables)
        self.command = [EUCHRE, "worker", "--metrics-port", str(self.port)]

    def launch(self):
        self.log.touch()
        self._earlier_starts = self._starts()
        super().launch()

    def is_healthy(self):
        return super().is_healthy() and self._starts() > self._earlier_starts

    def _starts(self):
        return self.log.read_text().count("The worker is ready")


class Site:
    """With no `workers`, each web process plays the bots itself."""

    def __init__(self, folder, webs, workers, **variables):
        self.variables = variables
        self.webs = [Server(folder, *["--no-worker"] * bool(workers), **variables) for _ in range(webs)]
        self.workers = [Worker(folder, **variables) for _ in range(workers)]

    @property
    def processes(self):
        return self.webs + self.workers

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        for server in self.processes:
            server.kill()

    def start(self):
        """Starts whatever is not running, all at once."""
        for server in self.processes:
            if not server.process or server.process.poll() is not None:
                server.launch()
        for server in self.processes:
            wait_until(server.is_healthy, server.command[1], 3 * PATIENCE)
        return self

    def logs(self):
        return "".join(server.log.read_text() for server in self.processes)

    def query(self, sql):
        return query(self.webs[0], sql)


def euchre(folder, *arguments, **variables):
    """Runs a command to its end, on the data of a server in that folder."""
    env = environment(folder, **variables)
    return subprocess.run([EUCHRE, *arguments], env=env, capture_output=True, text=True, timeout=PATIENCE)


def connect(server):
    if url := server.env.get("DATABASE_URL"):
        return closing(psycopg.connect(url, autocommit=True))
    return closing(sqlite3.connect(server.database, timeout=PATIENCE, isolation_level=None))


def query(server, sql):
    with connect(server) as connection:
        cursor = connection.execute(sql)
        return cursor.fetchall() if cursor.description else None
