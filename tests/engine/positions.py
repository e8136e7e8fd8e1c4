"""Hands set up in notation, and games played at random."""

import random
import re
from collections import Counter
from itertools import chain

from msgspec.structs import replace

from engine.errors import BadOptions
from engine.games import GAMES
from engine.play import deal, decide, legal, new_game, pack
from engine.state import apply
from engine.table_form import read_options
from tests.engine.eights import Eights

EVERY_GAME = [*GAMES, Eights.key]
BRITISH = re.compile(r"\b(packs?|level|draw|furthest|anticlockwise)\b|colour|defence|centre|honour", re.IGNORECASE)


def dealing(game="euchre", cards=(), up="9H", hidden="", scores=None, **options):
    """The state before a deal by the last seat, and the deal's events. Cards not given are filled in pack order."""
    state = new_game(game, read_options(game, options))
    state = replace(state, scores=scores or state.scores)
    seats = state.options.seats
    given = [(cards[seat] if seat < len(cards) else "").split() for seat in range(seats)]
    rest = [*([up] if GAMES[game].turns_a_card else []), *hidden.split()]
    spare = list((Counter(pack(state)) - Counter(chain(rest, *given))).elements())
    size = GAMES[game].hand_size(state.options)
    held = [card for hand in given for card in hand + [spare.pop(0) for _ in range(size - len(hand))]]
    return state, deal(state, [*held, *rest, *spare], seats - 1)


def dealt(*args, **kwargs):
    return apply(*dealing(*args, **kwargs))


def actions_in(text):
    """Actions parted by commas. "pass x4" repeats one, and a run of cards plays them."""
    for phrase in text.split(", "):
        action, _, times = phrase.partition(" x")
        yield from [f"play {card}" for card in action.split()] if action.isupper() else [action] * int(times or 1)


def after(state, actions):
    for action in actions_in(actions):
        state = apply(state, decide(state, action))
    return state


def played_out(state):
    """The end of the hand, when every seat takes its first legal action."""
    while state.turn is not None:
        state = after(state, legal(state)[0])
    return state


def dealt_again(state):
    return apply(state, deal(state, pack(state), 0))


def random_options(game, rng, **fixed):
    while True:
        raw = {field.key: rng.choice(list(field.choices)) for field in GAMES[game].fields}
        try:
            return read_options(game, raw | fixed)
        except BadOptions:
            continue


def random_steps(game, options, rng):
    """Each step of a whole game, as the state before it, its events and the state after it."""
    state = new_game(game, options)
    while not state.finished:
        if state.awaits_deal:
            events = deal(state, rng.sample(pack(state), len(pack(state))), rng.randrange(options.seats))
        else:
            actions = legal(state)
            # Mostly quiet bids, or the second round would hardly ever be reached.
            quiet = actions[0] in ("pass", "keep", "together") and rng.random() < 0.75
            events = decide(state, actions[0] if quiet else rng.choice(actions))
        before, state = state, apply(state, events)
        yield before, events, state


def random_games(game, count, hands=3):
    """Fewer of them where a hand has many cards, so that each game costs about the same."""
    cards = GAMES[game].hand_size(GAMES[game].defaults) * GAMES[game].seats[0]
    for seed in range(count // 3 if cards > 32 else count // 2 if cards > 23 else count):
        rng = random.Random(f"{game} {seed}")
        yield from random_steps(game, random_options(game, rng, hands=hands), rng)
