"""Real `euchre` processes on loopback."""

import itertools
import os
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx
import psutil

EUCHRE = str(Path(sys.executable).with_name("euchre"))
PATIENCE = 60

# Below the range that clients are given, and apart for each test process.
_ports = itertools.count(10_000 + os.getpid() % 110 * 200)


def free_port():
    for port in _ports:
        try:
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            continue
        return port
    raise AssertionError("no port is free")


def wait_until(holds, what, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := holds()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


def kill_family(process):
    """Ends a process of ours and all that it started, with no chance to tidy up. Returns them."""
    parent = psutil.Process(process.pid)
    parent.suspend()  # so that it starts no more children
    family = [parent, *parent.children(recursive=True)]
    for member in family:
        with suppress(psutil.NoSuchProcess):
            member.kill()
    process.wait()
    return family


def environment(folder, **variables):
    inherited = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    return inherited | {"EUCHRE_DATA_DIR": str(folder / "data"), "EUCHRE_RATE_LIMITS": "off"} | variables


class Server:
    def __init__(self, folder, *flags, euchre=EUCHRE, **variables):
        self.folder, self.port = folder, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [euchre, "serve", "--host", "127.0.0.1", "--port", str(self.port), *flags]
        self.env = environment(folder, **variables)
        self.log = folder / f"server-{self.port}.log"
        self.database = Path(self.env["EUCHRE_DATA_DIR"]) / "euchre.sqlite3"
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def launch(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command, cwd=self.folder, env=self.env, stdout=log, stderr=log, start_new_session=True
            )

    def start(self):
        self.launch()
        try:
            wait_until(self.is_healthy, "the server", 3 * PATIENCE)
        except BaseException:
            self.kill()
            raise
        return self

    def is_healthy(self):
        assert self.process.poll() is None, f"the server stopped:\n{self.log.read_text()[-3000:]}"
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).status_code == 200
        except httpx.TransportError:
            return False

    def kill(self):
        if self.process and self.process.poll() is None:
            kill_family(self.process)

    def restart(self):
        self.kill()
        self.start()

    def new_table(self, **settings):
        reply = httpx.post(f"{self.url}/api/tables", json={"pace": "instant"} | settings, trust_env=False, verify=False)
        assert reply.status_code == 201, reply.text
        return reply.json()["code"]
