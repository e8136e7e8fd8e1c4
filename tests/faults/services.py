"""PostgreSQL and Redis of our own, on loopback and in temporary folders."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

import psutil
import psycopg
import redis

from tests.support.programs import require
from tests.support.server import free_port, kill_family, wait_until


class Service:
    """A program that can be killed, frozen and started again. `user` holds Popen's arguments for who runs it."""

    user = {}
    env = None

    def __init__(self):
        # Not pytest's folder, which another user cannot enter and which is too deep for a socket's name.
        self.folder = Path(tempfile.mkdtemp(prefix="euchre-"))
        self.log, self.port, self.process = self.folder / "log", free_port(), None

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self.folder)

    def avoid_root(self):
        """For a program that will not run as root."""
        if psutil.POSIX and os.geteuid() == 0:
            self.user = {"user": "nobody", "extra_groups": []}
            shutil.chown(self.folder, "nobody")

    def is_running(self):
        return bool(self.process) and self.process.poll() is None

    def start(self):
        if not self.is_running():
            with self.log.open("a") as log:
                self.process = subprocess.Popen(
                    self.command, cwd=self.folder, env=self.env, stdout=log, stderr=log, **self.user
                )
        wait_until(self._is_up, type(self).__name__)
        return self

    def kill(self):
        if self.is_running():
            family = kill_family(self.process)
            wait_until(lambda: not any(map(_is_alive, family)), "its children to die")

    def signal(self, number):
        signal_family(self.process, number)

    def settle(self):
        """Waits until it is either serving or gone."""
        wait_until(lambda: not self.is_running() or self._answers(), "it to recover or stop")

    def _is_up(self):
        assert self.process.poll() is None, self.log.read_text()[-3000:]
        return self._answers()

    def _answers(self):
        try:
            self.greet()
        except (OSError, psycopg.OperationalError, redis.RedisError):
            return False
        return True


class Redis(Service):
    def __init__(self, *flags):
        program = require("redis-server", "redis-server")
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.command = [program, *flags, "--bind", "127.0.0.1", "--port", str(self.port)]

    def greet(self):
        with self.client() as client:
            client.ping()

    def client(self):
        return redis.Redis.from_url(self.url, retry=None)


class Postgres(Service):
    def __init__(self, *flags):
        debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
        initdb = Path(require("initdb", "postgresql", os.pathsep.join([*debian, os.environ["PATH"]])))
        super().__init__()
        self.avoid_root()
        self.programs = initdb.parent
        make = [initdb, "data", "--username=euchre", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run(make, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, **self.user)
        self.url = f"postgresql://euchre@127.0.0.1:{self.port}"
        where = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", str(self.folder)]
        # Killed, it would leave named shared memory behind; mapped files go with its folder.
        self.command = [initdb.with_name("postgres"), *flags, *where, "-c", "dynamic_shared_memory_type=mmap"]

    def __exit__(self, *_):
        if self.is_running():
            self.process.send_signal(signal.SIGQUIT)  # its quickest way to stop that frees its shared memory
            self.process.wait()
        super().__exit__()

    def greet(self):
        psycopg.connect(f"{self.url}/postgres").close()

    def new_database(self, name=None):
        name = name or f"euchre_{uuid4().hex}"
        with psycopg.connect(f"{self.url}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{self.url}/{name}"


def signal_family(process, number):
    for member in _family(process):
        with suppress(psutil.NoSuchProcess):
            member.send_signal(number)


@contextmanager
def limit_files(process, **user):
    """A full disk for one program of ours: it can write nothing past the first 4 KiB of any file."""

    def limit(size):
        for member in _family(process):
            # As its own user, since even root may lack the right. One that has just ended makes this fail, harmlessly.
            command = [require("prlimit", "util-linux"), f"--pid={member.pid}", f"--fsize={size}:"]
            done = subprocess.run(command, capture_output=True, text=True, **user)
            assert not done.returncode or not _is_alive(member), done.stderr

    limit(4096)
    try:
        yield
    finally:
        limit("unlimited")


def _family(process):
    """The parent comes first, and its children are listed only after that, so that none is born in between."""
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(process.pid)
        yield parent
        yield from parent.children(recursive=True)


def _is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
