"""People at a party, who use the server as its pages do."""

import json

from tests.support.guest import Guest, step
from tests.support.server import PATIENCE


class PartyGuest(Guest):
    """Its `table` is the latest `party` message."""

    sockets = "/ws/parties"
    progress = None

    def connect(self, code, query=""):
        if not self.http.cookies:
            self.http.get(f"/p/{code}").raise_for_status()
        super().connect(code + query)
        self.code = code
        return self

    def read(self):
        self.heard.append(self.socket.recv(PATIENCE))
        message = json.loads(self.heard[-1])
        if message["type"] == "party":
            self.table = message
        elif message["type"] == "progress":
            self.progress = message
        return message

    @property
    def party(self):
        return self.table

    @property
    def me(self):
        return self.party["me"]

    @property
    def names(self):
        return [player["name"] for player in self.party["players"]]

    @property
    def points(self):
        return {line["player"]: line["points"] for line in self.party["standings"]}

    def afresh(self):
        """The party as it is stored now."""
        return self.open(self.code).party

    def get(self, route):
        return self.http.get(f"/api/parties/{self.code}{route}")

    def add(self, count):
        self.do("add_many", names=[f"Player {len(self.names) + number + 1}" for number in range(count)])
        return self

    def start_round(self):
        self.do("start_round", round=self.party["round"] + 1)
        return self.party["tables"]

    def score_all(self, points=(5, 3)):
        for table in self.party["tables"]:
            self.do("score", round=self.party["round"], table=table["number"], points=points)

    def at_table(self, code):
        return Guest(self.server, self.http.cookies).open(code)

    def on(self, server):
        """The same browser, at another process."""
        return PartyGuest(server, self.http.cookies).open(self.code)


def hosted(server, **settings):
    host = PartyGuest(server)
    reply = host.http.post("/api/parties", json={"name": "Friday", "pace": "instant"} | settings)
    assert reply.status_code == 201, reply.text
    return host.open(reply.json()["code"])


def visitor(host, server=None):
    return PartyGuest(server or host.server).open(host.code)


def board(host):
    return PartyGuest(host.server, host.http.cookies).connect(host.code, "?screen").until(bool)


def joined(host, count, servers=None):
    """By player id."""
    servers = servers or [host.server]
    guests = [visitor(host, servers[number % len(servers)]) for number in range(count)]
    for number, guest in enumerate(guests):
        guest.do("join", name=f"Guest {number + 1}")
    return {guest.me: guest for guest in guests}


def sit_down(guests, table):
    """The people of a table, in the order of their seats."""
    return [guests[player].at_table(table["code"]) for player in table["seats"] if player in guests]


def eager(legal):
    """Names trump at the first chance, which makes for short hands."""
    return min((action for action in legal if action != "pass"), key=lambda action: ("alone" in action, action))


def play(players, choose=eager, until=lambda table: False):
    """At a table of four people. Returns the scores by seat."""
    while not players[0].finished and not until(players[0].table):
        step(players, choose)
    return players[0].view["scores"]
