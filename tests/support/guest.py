"""A guest who uses the server as the page does: one cookie jar and one socket."""

import json
import time
from uuid import uuid4

import httpx
from websockets.sync.client import connect

from tests.support.server import PATIENCE

everyone = []


class Guest:
    sockets = "/ws/tables"

    def __init__(self, server, cookies=None):
        self.server = server
        self.http = httpx.Client(base_url=server.url, cookies=cookies, trust_env=False, verify=False, timeout=PATIENCE)
        self.socket = None
        self.table, self.talk, self.heard = {}, [], []
        everyone.append(self)

    def connect(self, code, **headers):
        if not self.http.cookies:
            self.http.get("/api/games")
        cookie = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        self.code, self.table = code, {}
        self.socket = connect(
            f"ws://127.0.0.1:{self.server.port}{self.sockets}/{code}",
            additional_headers={"Cookie": cookie} | headers,
            proxy=None,
            max_queue=None,
            open_timeout=PATIENCE,
            close_timeout=1,
        ).__enter__()
        return self

    def open(self, code):
        self.hang_up()
        return self.connect(code).until(bool)

    def second_tab(self):
        return Guest(self.server, self.http.cookies).open(self.code)

    def hang_up(self):
        if self.socket:
            self.socket.close()

    @property
    def view(self):
        return self.table["view"]

    @property
    def finished(self):
        return self.table["status"] == "finished"

    def read(self):
        self.heard.append(self.socket.recv(PATIENCE))
        message = json.loads(self.heard[-1])
        if message["type"] == "table":
            self.table = message
        elif message["type"] == "talk":
            self.talk = message["lines"]
        return message

    def until(self, holds):
        deadline = time.monotonic() + PATIENCE
        while not holds(self.table):
            assert time.monotonic() < deadline, f"still waiting, at {self.table}"
            self.read()
        return self

    def reply(self):
        while (message := self.read())["type"] not in ("ok", "error"):
            pass
        return message

    def send(self, kind, **fields):
        """Returns the `ok` or the `error`."""
        self.socket.send(json.dumps({"type": kind, "id": uuid4().hex} | fields))
        return self.reply()

    def outcome(self, kind, **fields):
        """Returns "ok" or the error's code."""
        return self.send(kind, **fields).get("code", "ok")

    def do(self, kind, **fields):
        reply = self.send(kind, **fields)
        assert reply["type"] == "ok", f"{kind} {fields}: {reply}"
        return reply

    def act(self, action):
        seq = self.view["seq"]
        self.do("act", seat=self.view["seat"], seq=seq, action=action)
        self.until(lambda table: table["view"]["seq"] > seq)

    def await_turn(self):
        """False once the game is over."""
        self.until(lambda table: table["view"] and (table["view"]["legal"] or table["status"] == "finished"))
        return not self.finished

    def play_out(self):
        while self.await_turn():
            self.act(cautious(self.view["legal"]))


def cautious(legal):
    return "pass" if "pass" in legal else min(legal)


def seat_guests(server, count, **settings):
    """Guests in the first seats of a started game; bots have the rest."""
    code = server.new_table(**settings)
    guests = [Guest(server).open(code) for _ in range(count)]
    for seat, guest in enumerate(guests):
        guest.do("sit", name=["Ann", "Bo", "Cy", "Di", "Ed", "Flo"][seat], seat=seat)
    guests[-1].do("start")
    return [guest.until(lambda table: table["view"]) for guest in guests]


def step(guests, choose=cautious):
    """One move at a table of people only, seen by them all."""
    mover = guests[guests[0].view["turn"]]
    mover.act(choose(mover.view["legal"]))
    for guest in guests:
        guest.until(lambda table: table["view"]["seq"] >= mover.view["seq"])


def send_everyone_home():
    while everyone:
        guest = everyone.pop()
        guest.hang_up()
        guest.http.close()


def gauge(server, name):
    """Of a server whose EUCHRE_METRICS_TOKEN is "token"."""
    lines = Guest(server).http.get("/metrics", headers={"Authorization": "Bearer token"}).text.splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith(f"{name} "))
