"""Tables as plain values, for the tests that need no server."""

import json
from unittest.mock import patch

from msgspec.structs import replace

from engine.play import legal
from tables.changes import lobby, playing
from tables.changes.consequences import with_consequences, with_questions_settled
from tables.changes.presence import take_attendance
from tables.protocol.broadcast import Broadcast
from tables.protocol.incoming import carry_out, read_message
from tests.support.guest import cautious
from web.refusals import Refusal


def table_of(*guests, game="euchre", **options):
    """A started game, with every guest present."""
    table = lobby.new_table(game, options, "normal", "normal", hints=False)
    for guest in guests:
        table = lobby.sit(table, guest, guest.title(), None)
    return take_attendance(playing.start(table, guests[0]), "web", guests, now=0)


def seen_by(guest, table, revealed=None):
    return json.loads(Broadcast(table).for_person(guest, revealed)[0])


class Evening:
    """A table, the pages that are open on it, and a clock. Changes go through it as they do through a room."""

    def __init__(self, table, here=()):
        self.table, self.here, self.now = table, set(here), 1000.0
        self.change(lambda table: replace(table, moved_at=self.now))

    def change(self, change):
        old = self.table
        new = with_questions_settled(take_attendance(change(old), "web", self.here, self.now), self.now)
        if new is not old:
            self.table = self.keep(old, with_consequences(old, new, self.now))
        return self

    def keep(self, old, new):
        return replace(new, unsaved=())

    def send(self, person, kind, **fields):
        """Returns "ok" or the refusal's code."""
        message = read_message({"type": kind, "id": ""} | fields)
        try:
            self.change(lambda table: carry_out(message, person, str(table.version), table, self.now))
        except Refusal as refusal:
            return refusal.code
        return "ok"

    def do(self, person, kind, **fields):
        assert self.send(person, kind, **fields) == "ok"
        return self

    def wait(self, seconds):
        self.now += seconds
        return self.change(lambda table: table)

    def comes(self, *people):
        self.here |= set(people)
        return self.wait(0)

    def goes(self, *people):
        self.here -= set(people)
        return self.wait(0)

    def seen_by(self, person, revealed=None):
        with patch("time.time", lambda: self.now):
            return seen_by(person, self.table, revealed)

    def move(self):
        table = self.table
        occupant, action = table.seats[table.turn], cautious(legal(table.play))
        if occupant.level:
            return self.change(lambda table: playing.act(table, None, table.turn, table.seq, action))
        return self.do(occupant.person, "act", seat=table.turn, seq=table.seq, action=action)

    def play_hand(self):
        hand = self.table.play.hand_number
        while self.table.status == "playing" and self.table.play.hand_number == hand:
            self.move()
        return self

    def until_turn_of(self, seat):
        while self.table.turn != seat:
            self.move()
        return self

    def allow(self, *people):
        number = self.table.gathering.requests[-1].number
        for person in people:
            self.do(person, "answer", request=number, yes=True)
        return self


def evening_of(*people, **options):
    return Evening(table_of(*people, **options), people)
