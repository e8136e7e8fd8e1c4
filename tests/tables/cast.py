"""Tables as plain values, for the tests that need no server."""

import json

from tables.changes import lobby, playing
from tables.changes.presence import take_attendance
from tables.protocol.broadcast import Broadcast


def table_of(*guests, game="euchre", **options):
    """A started game, with every guest present."""
    table = lobby.new_table(game, options, "normal", "normal", hints=False)
    for guest in guests:
        table = lobby.sit(table, guest, guest.title(), None)
    return take_attendance(playing.start(table, guests[0]), "web", guests, now=0)


def seen_by(guest, table, revealed=None):
    return json.loads(Broadcast(table).for_person(guest, revealed)[0])
