"""One turn of every kind in every game, as `table` messages for a stage."""

import random

from engine.games import GAMES
from engine.table_form import read_options
from engine.visibility import view_of
from tests.engine.positions import after, dealt, random_steps

HOUSE_RULES = {"no_trump": True, "farmers_hand": True, "defend_alone": True, "pack": 32}
TABLES = {key: (key, {}) for key in GAMES} | {
    "house rules": ("euchre", HOUSE_RULES),
    "double-deck 6": ("double-deck", {"seats": 6}),
    "deer-park 5": ("deer-park", {"seats": 5}),
    "deer-park 6": ("deer-park", {"seats": 6}),
}
# Turns that look alike in every game are shown only at the usual table and the most crowded.
COMMON, FULLY = ("order", "discard", "claim"), ("euchre", "deer-park 6")
# Pepper's turns are Double-deck's with less in them, but for its long bidding.
ALIKE = {"pepper": ("summary", "trump", "play"), "double-deck 6": ("make_room", "give"), "lower": ("name_blind",)}
SEEDS, STEPS = 3, 150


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
    """The wordiest position of each kind, in a few seeded games."""
    found = {}
    for seed in range(SEEDS):
        for _, (_, _, state) in zip(range(STEPS), random_steps(game, options, random.Random(seed)), strict=False):
            if state.turn is not None and (kind := kind_of(view := view_of(state, state.turn))):
                found.setdefault(kind, []).append((wordiness(view), state))
    return {kind: max(each, key=lambda pair: pair[0])[1] for kind, each in found.items()}


def rare_turns():
    joker = dealt(up="JK", joker=True)
    farmer = dealt(cards=["9C TC 9D TD 9S"], up="AH", **HOUSE_RULES)
    both = dealt(cards=["9C TC 9D TD AS"], up="AH", farmers_hand=True, ace_no_face=True)
    moon = after(dealt("double-deck"), "bid moon, trump L, discard 9C, discard 9C, give 9H, give TH")
    return {
        "ace, no face: swap": both,
        "pepper: long bidding": after(dealt("pepper"), "bid 1, bid 2, bid 3, pass, bid 4, bid 5"),
        "double-deck: opening bid": dealt("double-deck"),
        "double-deck: given": moon,
        "lower: named": after(dealt("lower", up="JM", cards=["JK"], scores=(20, -36, -13)), "trump D"),
        "house rules: swap": farmer,
        "house rules: shown": after(farmer, "swap 9C 9D 9S, pass x5"),
        "joker: name_blind": joker,
        "joker: named": after(joker, "trump D"),
    }


def every_turn(stage, watched=False):
    states = {
        f"{table}: {kind}": state
        for table, (game, chosen) in TABLES.items()
        for kind, state in turns_of(game, read_options(game, chosen)).items()
        if table in FULLY or kind not in (*COMMON, *ALIKE.get(table, ()))
    } | rare_turns()
    turns = {name: stage.message(state, None if watched else state.turn) for name, state in states.items()}

    def vary(name, view, **changes):
        return turns[name] | changes | {"view": turns[name]["view"] | view}

    for table in FULLY:
        state = states[f"{table}: play"]
        looker, stepped_out = (state.turn + 1) % 4, (state.turn + 2) % 4
        turns[f"{table}: watching"] = stage.message(state, None)
        shared = {"mine": [state.turn, looker]}
        turns[f"{table}: cover"] = stage.message(state, None) | shared
        turns[f"{table}: shared"] = vary(f"{table}: play", {"can_claim": True}, **shared)
        waiting = stage.message(state, looker)
        turns[f"{table}: away"] = waiting | {"seats": [seat | {"away_for": 99} for seat in waiting["seats"]]}
        turns[f"{table}: looking"] = waiting | shared
        seats = [seat | {"stand_in": n == stepped_out} for n, seat in enumerate(turns[f"{table}: away"]["seats"])]
        turns[f"{table}: three buttons"] = waiting | {"mine": [looker, stepped_out], "seats": seats}
    return turns
