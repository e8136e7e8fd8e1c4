"""Stored games must open for ever, so this text may be added to but never changed."""

from typing import get_args

import msgspec

from engine.events import Event
from engine.options import Options
from engine.play import new_game
from engine.state import apply

# One of each event, in no game's order: applying them must need no rule.
STORED = """[
{"is": "dealt", "hand_number": 7, "dealer": 1, "scores": [3, 4], "hands": [["9C", "AS"], ["KD", "QD"]],
 "upcard": "9H", "hidden": ["JH", "TS", "TD"]},
{"is": "asked", "seat": 0, "phase": "order"},
{"is": "acted", "seat": 0, "action": "trump H"},
{"is": "swapped", "seat": 0, "gave": ["9C"], "took": ["JH"]},
{"is": "upcard_left", "now": "down"},
{"is": "upcard_named", "suit": "H"},
{"is": "upcard_returned", "to": "bottom"},
{"is": "trump_made", "trump": "H", "maker": 0, "forced": false},
{"is": "picked_up", "seat": 1},
{"is": "discarded", "seat": 1, "card": "QD"},
{"is": "gave", "seat": 1, "to": 0, "card": "KD"},
{"is": "gave", "seat": 0, "to": 1, "card": "KD"},
{"is": "went_alone"},
{"is": "sat_out", "seat": 1},
{"is": "quotas_set", "needs": [3, 1]},
{"is": "called", "card": "QH"},
{"is": "partner_shown", "seat": 1},
{"is": "skipped", "seat": 1, "card": "TS"},
{"is": "drew", "seat": 1, "card": "TD"},
{"is": "played", "seat": 0, "card": "JH"},
{"is": "claimed", "seat": 0, "cards": ["AS"]},
{"is": "trick_won", "seat": 0, "skipped": ["TS"]},
{"is": "tricks_awarded", "seat": 0, "count": 4},
{"is": "thrown_in", "seat": 1},
{"is": "scored", "summary": {"hand_number": 7, "dealer": 1, "trump": "H", "maker": 0, "partner": null, "alone": true,
 "made": true, "tricks": [5, 0], "points": [4, 0], "scores": [7, 4],
 "last_trick": {"plays": [[0, "JH"]], "winner": 0}, "headline": "Made it", "detail": "All five."}},
{"is": "ended", "winners": [0]}
]"""


def test_every_stored_event_still_opens_and_means_the_same():
    events = msgspec.json.decode(STORED, type=tuple[Event, ...])
    assert {type(event) for event in events} == set(get_args(Event))
    state = apply(new_game("two-hand", Options(seats=2)), events)
    assert (state.hands, state.hidden) == ((("AS",), ("9H", "KD", "TD")), ("9C", "9H"))
    assert (state.hand_number, state.tricks, state.scores, state.winners) == (7, (5, 0), (7, 4), (0,))
