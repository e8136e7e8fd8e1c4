"""Compares what players were told with what was stored."""

from itertools import groupby
from typing import NamedTuple

import msgspec

from engine.errors import RuleError
from engine.events import Event
from engine.options import Options
from engine.play import decide, new_game
from engine.state import apply
from tests.faults.site import query

EVENTS = msgspec.json.Decoder(tuple[Event, ...])


class Move(NamedTuple):
    code: str
    seq: int  # of the view acted on
    seat: int
    action: str


class Audit(NamedTuple):
    lost: int  # acknowledged, and not in the log
    doubled: int  # in the log under a guest's name, beyond what was acknowledged
    broken: int  # tables whose log has a gap, or a step that the rules would not have made


def audit(server, acknowledged):
    """For tables of Euchre whose options never changed, once every move that was sent has been answered."""
    codes = {move.code for move in acknowledged}
    rows = query(
        server,
        "SELECT code, step.seq, seat, events, receipt FROM tables_step step"
        " JOIN tables_table ON tables_table.id = table_id ORDER BY code, step.seq",
    )
    steps = [
        (code, seq, seat, EVENTS.decode(text), receipt) for code, seq, seat, text, receipt in rows if code in codes
    ]
    stored = {Move(code, seq - 1, seat, events[0].action) for code, seq, seat, events, receipt in steps if receipt}
    games = "SELECT code, CAST(options AS text) FROM tables_game JOIN tables_table ON tables_table.id = table_id"
    options = {code: msgspec.json.decode(text, type=Options) for code, text in query(server, games) if code in codes}
    broken = sum(not _follows_the_rules(log, options[code]) for code, log in groupby(steps, key=lambda step: step[0]))
    return Audit(len(set(acknowledged) - stored), len(stored - set(acknowledged)), broken)


def _follows_the_rules(log, options):
    fresh = play = new_game("euchre", options)
    for expected, (_, seq, seat, events, _) in enumerate(log, 1):
        play = fresh if play.finished else play
        try:
            if seq != expected or seat != play.turn or (seat is not None and decide(play, events[0].action) != events):
                return False
        except RuleError:
            return False
        play = apply(play, events)
    return True
