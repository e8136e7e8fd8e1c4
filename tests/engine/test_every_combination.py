"""A hand under every combination of house rules that the form allows. A goal or a number of hands only ends play."""

import random
from contextlib import suppress
from itertools import product

import pytest

from engine.errors import BadOptions
from engine.games import GAMES
from engine.play import deal, decide, legal, new_game, pack
from engine.state import apply
from engine.table_form import read_options
from engine.visibility import view_of
from tests.engine.test_properties import points_by_the_book


def combinations(game):
    fields = [field for field in GAMES[game].fields if field.key not in ("target", "hands")]
    for values in product(*(field.choices for field in fields)):
        with suppress(BadOptions):
            yield read_options(game, {field.key: value for field, value in zip(fields, values, strict=True)})


def check_the_choices(state, actions):
    """The house rules, stated again."""
    options, hand, verbs = state.options, state.hands[state.turn], {action.split()[0] for action in actions}
    if state.phase == "swap":
        high = [card[0] for card in hand if card[0] in "JQKA"]
        assert ("redeal" in verbs) == (options.ace_no_face and high == ["A"])
        assert ("swap" in verbs) == (options.farmers_hand and sum(card[0] in "9T" for card in hand) > 2)
    elif state.phase in ("order", "name") and state.game == "euchre":
        suits = {state.upcard[1]} if state.phase == "order" else set("CDHS") - {state.upcard[1]}
        held = suits & {card[1] for card in hand} if options.trump_to_call else suits
        stuck = state.phase == "name" and state.turn == state.dealer and options.stick_the_dealer
        named = {action.split()[1] for action in actions if action != "pass"}
        assert named - {"N"} == (held or (suits if stuck else set()))
        assert ("N" in named, "pass" in verbs) == (options.no_trump and state.phase == "name", not stuck)


def check_the_end(state):
    plays = [card for trick in state.taken for _, card in trick.plays]
    left = [*state.hidden, *(card for hand in state.hands for card in hand), *(card for _, card in state.discards)]
    turned = [state.upcard] if state.upcard and state.upcard_state != "taken" else []
    assert sorted(plays + left + turned) == sorted(pack(state))
    assert list(state.scores) == points_by_the_book(state)
    if state.trump:
        assert not any(hand for seat, hand in enumerate(state.hands) if seat not in state.out)
    due = state.options.moon_cards if state.game == "double-deck" else state.options.partners_best
    assert sum(text.startswith("give") for _, text in state.history) == due * state.alone
    assert not [text for _, text in view_of(state, None).history if text.startswith(("give ", "discard "))]


@pytest.mark.parametrize(("game", "count"), [("euchre", 2304), ("pepper", 12), ("double-deck", 176), ("six-hand", 2)])
def test_a_hand_keeps_to_the_rules_under_every_combination(game, count):
    rng, every = random.Random(game), list(combinations(game))
    assert len(every) == count
    for options in every:
        state = new_game(game, options)
        state = apply(state, deal(state, rng.sample(pack(state), len(pack(state))), rng.randrange(options.seats)))
        while state.turn is not None:
            actions = legal(state)
            check_the_choices(state, actions)
            passes = actions[0] in ("pass", "keep") and rng.random() < 0.7
            state = apply(state, decide(state, actions[0] if passes else rng.choice(actions)))
        check_the_end(state)
