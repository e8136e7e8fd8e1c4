"""One turn of every kind in every game, made by the engine and shown on a page that is already at a table.

Some turns come once in dozens of deals, and a page takes long to load. So the page keeps its real socket, and is handed
each turn as one more message on it.
"""

import random
from unittest.mock import patch

import msgspec

from engine.games import GAMES
from engine.table_form import describe, read_options
from engine.visibility import view_of
from tests.engine.eights import Eights
from tests.engine.positions import dealt, random_steps

HOUSE_RULES = {"no_trump": True, "farmers_hand": True, "defend_alone": True, "pack": 32}
TABLES = {
    "euchre": ("euchre", {}),
    "house rules": ("euchre", HOUSE_RULES),
    "joker": ("euchre", {"joker": True, "hands": 32}),
    "deer-park 6": ("deer-park", {"seats": 6}),
    "deer-park 5": ("deer-park", {"seats": 5}),
    "eights": (Eights.key, {}),
} | {key: (key, {}) for key in GAMES if key != "euchre"}

# Turns that look alike in every game are shown only at the usual table and the most crowded.
COMMON, FULLY = ("order", "discard", "claim"), ("euchre", "deer-park 6")

KEEPS_ITS_SOCKET = """
window.WebSocket = class extends WebSocket {
  constructor(...parts) { super(...parts); window.socket = this; }
};
"""
HAND_OVER = """async message => {
  socket.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(message) }));
  const frame = () => new Promise(requestAnimationFrame);
  const drawn = () => document.querySelector(`[data-seq="${message.view.seq}"]:not([data-beat=deal], [data-beat=turn-up])`);
  for (let waited = 0; waited < 600 && !drawn(); waited++) await frame();
}"""


def kind_of(view):
    """None for a turn that shows less than another will."""
    if view.last_hand and not view.history:
        return "summary"
    if view.phase == "play":
        full = len(view.trick) == len(view.scores) - len(view.out) - 1
        return "claim" if view.can_claim else "play" if full and len(view.taken) == 1 else None
    return view.phase


def wordiness(view):
    summary = view.last_hand.detail if kind_of(view) == "summary" else ""
    return len(summary or view.prompt + view.contract + "".join(view.said)) + 10 * len(view.choices)


def turns_of(game, options):
    """The wordiest view of each kind, in a few seeded games."""
    found = {}
    for seed in range(12 if options.joker else 4):
        for count, (_, _, state) in enumerate(random_steps(game, options, random.Random(seed))):
            if count > 400:
                break
            if state.turn is not None and (kind := kind_of(view := view_of(state, state.turn))):
                found[kind] = max(found.get(kind, view), view, key=wordiness)
    return found


def every_turn(real):
    """By name, each turn as a `table` message. `real` is one from a full table of six."""
    turns = {}
    with patch.dict(GAMES, {Eights.key: Eights()}):
        for table, (game, chosen) in TABLES.items():
            options = read_options(game, chosen)
            views, told = turns_of(game, options), describe(game, options)
            if options.joker:
                views = {kind: views[kind] for kind in ("name_blind", "alone", "summary")}
            if options.farmers_hand:
                views["swap"] = view_of(dealt(cards=["9C TC 9D TD 9S"], up="AH", **chosen), 0)
            if game == Eights.key:
                for kind in "bid", "play":
                    twelve = (*views[kind].hand * 2,)[:12]
                    views[f"{kind} with twelve"] = msgspec.structs.replace(views[kind], hand=twelve)
            for kind, view in views.items():
                if table in FULLY or kind not in COMMON:
                    turns[f"{table}: {kind}"] = message_of(real, told, view, kind, seq=1000 + len(turns))
    return turns


def message_of(real, told, view, kind, seq):
    seats = real["seats"][: told.seats]
    drawn = msgspec.json.decode(msgspec.json.encode(view)) | {"seq": seq}
    if kind != "summary" and not view.taken:
        drawn["last_hand"] = None
    return real | {
        "seats": seats,
        "sides": told.sides,
        "settings": real["settings"] | {"goal": told.goal, "house_rules": told.house_rules},
        "mine": [view.seat],
        "last_mine": [view.seat],
        "last_players": [{"name": seat["label"], "face": seat["face"], "role": "person"} for seat in seats],
        "requests": [],
        "events": None,
        "view": drawn,
    }
