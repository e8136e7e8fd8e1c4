"""A table whose guests are each on a server of their own, and who remember what was acknowledged."""

import json

from tests.faults.ledger import Move, audit
from tests.support.guest import Guest, cautious
from tests.support.server import wait_until


class Party:
    def __init__(self, servers, start=True, **settings):
        self.code = servers[0].new_table(**settings)
        self.guests = [Guest(server).open(self.code) for server in servers]
        self.acknowledged = []
        for seat, guest in enumerate(self.guests):
            guest.do("sit", name=f"Guest {seat}", seat=seat)
        if start:
            self.guests[0].do("start")

    def next_move(self):
        """Waits for any bots, and until every guest has seen the last move."""
        seen = self.acknowledged[-1].seq if self.acknowledged else 0
        people = range(len(self.guests))
        view = self.guests[0].until(lambda table: (v := table["view"]) and v["seq"] > seen and v["turn"] in people).view
        for guest in self.guests:
            guest.until(lambda table: table["view"] and table["view"]["seq"] == view["seq"])
        return Move(self.code, view["seq"], view["turn"], cautious(self.guests[view["turn"]].view["legal"]))

    def send(self, move):
        message = {"type": "act", "id": f"move {move.seq}", "seat": move.seat, "seq": move.seq, "action": move.action}
        self.guests[move.seat].socket.send(json.dumps(message))

    def reply(self, move):
        reply = self.guests[move.seat].reply()
        if reply["type"] == "ok":
            self.acknowledged.append(move)
        return reply

    def attempt(self, move):
        self.send(move)
        return self.reply(move)

    def insist(self, move):
        """Sends it again under the same id for as long as it is told to, as the page does."""

        def is_accepted():
            reply = self.attempt(move)
            assert reply.get("code") in (None, "try_again"), reply
            return reply["type"] == "ok"

        wait_until(is_accepted, "the move to be accepted")

    def play(self, moves=4):
        for _ in range(moves):
            self.insist(self.next_move())
        return self

    def play_until_a_bot_is_due(self):
        """The seq at which it is due."""
        while True:
            self.insist(move := self.next_move())
            view = self.guests[0].until(lambda table: table["view"]["seq"] > move.seq).view
            if view["turn"] >= len(self.guests):
                return view["seq"]

    def audit(self):
        return audit(self.guests[0].server, self.acknowledged)
