"""A game's options and its actions, as they are typed, in every game."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any

import msgspec

from engine.actions import parse_action
from engine.errors import BadOptions, IllegalAction, MalformedAction
from engine.events import Event
from engine.games import GAMES, find_game
from engine.play import deal, decide, legal, new_game, pack
from engine.state import State, apply
from engine.table_form import describe, offered, read_options
from engine.visibility import seen_by, view_of
from fuzz.targets import assert_fit_to_show, script_in
from tests.engine.positions import random_options
from tests.engine.test_properties import ALL_ACTIONS

COVERS = ("engine/actions.py", "engine/play.py", "engine/phases/*", "engine/families/*", "engine/games/*")
MAX_BYTES = 2000
WORDS = (*ALL_ACTIONS, "claim", "bid", "trump", "play", "swap", "alone", " ", "??", "10h", *GAMES)


class Script(msgspec.Struct):
    game: str
    options: dict[str, Any]
    shuffle: int
    actions: list[int | str]  # a number picks among the legal ones, so that play goes deep


def seeds() -> Iterator[object]:
    for game in GAMES:
        for seed in range(4):
            random = Random(seed)
            options = offered(game, random_options(game, random, hands=1 + seed % 2))
            passes = [0] * random.randrange(8)
            picks = [random.choice((random.randrange(12), random.choice(WORDS), "claim", 0, 0)) for _ in range(60)]
            yield {"game": game, "options": options, "shuffle": seed, "actions": (passes + picks)[: 4 + 20 * seed]}


def run(data: bytes) -> bool:
    if not (script := script_in(data, Script)):
        return False
    try:
        game = find_game(script.game).key
        options = read_options(game, script.options)
    except BadOptions as error:
        assert_fit_to_show(str(error))
        return False
    assert read_options(game, offered(game, options)) == options
    describe(game, options)
    state, random = new_game(game, options), Random(script.shuffle)
    for pick in script.actions:
        while state.awaits_deal:
            state = apply(state, deal(state, random.sample(pack(state), len(pack(state))), first_dealer=0))
        allowed = legal(state)
        assert allowed or state.finished
        text = allowed[pick % len(allowed)] if allowed and isinstance(pick, int) else str(pick)
        try:
            events = decide(state, text)
        except (IllegalAction, MalformedAction) as error:
            assert text not in allowed
            assert_fit_to_show(str(error))
            _gives_away_no_card(state, text, str(error))
            continue
        if text in allowed:
            assert decide(state, f" {text.swapcase().replace(' ', '  ')}\n") == events
        state = _after(state, events)
    for seat in (None, *range(options.seats)) if state.hands else ():
        msgspec.json.encode(view_of(state, seat))
    assert msgspec.json.decode(msgspec.json.encode(state), type=State) == state
    return True


def _after(before: State, events: tuple[Event, ...]) -> State:
    assert msgspec.json.decode(msgspec.json.encode(events), type=tuple[Event, ...]) == events
    seen_by(events, before.turn)
    state = apply(before, events)
    # Whatever was typed, what is stored is a legal action in its one spelling.
    seat, stored = state.history[len(before.history)]
    assert seat == before.turn and parse_action(stored).text in legal(before)
    assert not Counter(card for cards in (*state.hands, state.hidden) for card in cards) - Counter(pack(state))
    return state


def _gives_away_no_card(state: State, text: str, said: str) -> None:
    """The refusal is the same when the other seats hold each other's cards."""
    others = [seat for seat, hand in enumerate(state.hands) if seat != state.turn and hand]
    if len(others) < 2 or len(state.hands[others[0]]) != len(state.hands[others[1]]) or "claim" in text.lower():
        return
    hands = list(state.hands)
    hands[others[0]], hands[others[1]] = hands[others[1]], hands[others[0]]
    try:
        decide(msgspec.structs.replace(state, hands=tuple(hands)), text)
    except (IllegalAction, MalformedAction) as error:
        assert str(error) == said
    else:
        raise AssertionError(f"{text!r} is allowed or not by cards that its seat cannot see")
