"""What holds for every game, over random options and random play."""

import random
import re
from functools import cache
from itertools import combinations

import msgspec
import pytest
from msgspec.structs import replace

from engine.cards import pack_of
from engine.errors import RuleError
from engine.events import Acted, Dealt, Event, Scored
from engine.games import GAMES
from engine.known_state import known_state
from engine.narration import narrate
from engine.play import decide, legal, new_game, pack
from engine.state import State, apply
from engine.view import View
from engine.visibility import view_of
from tests.engine.positions import BRITISH, EVERY_GAME, random_games, random_options, random_steps

every_game = pytest.mark.parametrize("game", EVERY_GAME)
CARDS = (*pack_of(32), "JK")
ALL_ACTIONS = [
    *("pass", "keep", "alone", "together", "defend alone", "stay", "drop", "redeal", "bid 4", "bid moon"),
    *("bid 0", "bid 6", "bid 13", "bid pepper", "trump L", "play JM", "play 2C"),
    *(f"trump {suit}{alone}" for suit in "CDHSN" for alone in ("", " alone")),
    *(f"{verb} {card}" for verb in ("play", "discard", "call", "give") for card in CARDS),
    *(f"swap {' '.join(cards)}" for cards in combinations(("9C", "9D", "9H", "AS", "TC", "TS"), 3)),
]


@cache
def steps(game):
    return list(random_games(game, 120 if game == "euchre" else 30))


def in_play(game, every=1):
    return [state for _, _, state in steps(game)[::every] if state.turn is not None]


@every_game
def test_random_play_reaches_every_kind_of_turn(game):
    assert {state.phase for state in in_play(game)} == set(GAMES[game].phase_named)


@every_game
def test_cards_are_conserved(game):
    for _, _, state in steps(game):
        cards = [*state.hidden, *(card for hand in state.hands for card in hand)]
        cards += [card for plays in (state.trick, *(trick.plays for trick in state.taken)) for _, card in plays]
        cards += [card for trick in state.taken for card in trick.skipped]
        cards += [card for _, card in state.discards]
        returned = state.options.seats == 1 and state.trump
        cards += [] if state.upcard_state == "taken" or returned or not state.upcard else [state.upcard]
        assert sorted(cards) == sorted(pack(state))


@every_game
def test_every_legal_action_applies_and_no_other_does(game):
    for state in in_play(game, every=29):
        assert legal(state) and len(set(legal(state))) == len(legal(state))
        for action in legal(state):
            assert (state.turn, action) in apply(state, decide(state, action)).history
        for action in set(ALL_ACTIONS) - set(legal(state)):
            with pytest.raises(RuleError):
                decide(state, action)


@every_game
def test_a_game_of_set_hands_ends_after_exactly_that_many(game):
    ends = [state for _, _, state in steps(game) if state.turn is None and not state.thrown_in]
    assert ends and all(state.finished == (state.hand_number == 3) for state in ends)


@pytest.mark.parametrize("game", ["euchre", "three-hand", "two-hand", "deer-park", "solitaire"])
def test_a_game_to_a_goal_ends_with_a_winner(game):
    for seed in range(10):
        rng = random.Random(seed)
        for _, _, state in random_steps(game, random_options(game, rng, hands=None), rng):
            assert state.hand_number < 200
        assert state.winners
        assert all(state.scores[seat] >= state.options.target or state.scores[seat] <= 0 for seat in state.winners)


def points_by_the_book(state):
    seats, maker, tricks = range(len(state.scores)), state.maker, state.tricks
    if state.trump is None:
        return [0 for _ in seats]
    if state.game == "eights":
        need = 8 if state.alone else max(int(action[-1]) for _, action in state.history if action.startswith("bid"))
        sides = [sum(tricks[seat % 2 :: 2]) for seat in seats]
        return [-need if seat % 2 == maker % 2 and sides[seat] < need else sides[seat] for seat in seats]
    if state.game in ("pepper", "double-deck"):
        bid, every = [action[4:] for _, action in state.history if action.startswith("bid")][-1], sum(tricks)
        sides = [sum(tricks[seat % 2 :: 2]) for seat in seats]
        if not bid.isdigit():
            won = 2 * every if sides[maker] == every else -2 * every
        else:
            won = sides[maker] if sides[maker] >= int(bid) else -6 if state.game == "pepper" else -int(bid)
        return [won if seat % 2 == maker % 2 else sides[seat] for seat in seats]
    if state.game == "lower":
        others = [tricks[seat] for seat in seats if seat != maker]
        return [-sum(others) if seat == maker and tricks[seat] <= max(others) else tricks[seat] for seat in seats]
    if state.game in ("buck", "deer-park"):
        by_choice = state.upcard[1] != "C" and sum(action == "pass" for _, action in state.history) < 2 * len(seats) - 1
        needs = [(3 if by_choice or state.game == "buck" else 2) if seat == maker else 1 for seat in seats]
        return [0 if seat in state.out else -tricks[seat] if tricks[seat] >= needs[seat] else 5 for seat in seats]
    makers = set(seats[maker % 2 :: 2]) if state.game in ("euchre", "six-hand") else {maker}
    makers |= {seat for seat, action in state.history if action == f"play {state.called}"}
    taken = sum(tricks[seat] for seat in makers)
    if state.game == "call-queen":
        stake = (10 if taken == 5 else -10) if state.alone else (5 if taken >= 3 else -5)
        return [stake if seat in makers else tricks[seat] for seat in seats]
    if state.game == "solitaire" and state.alone:
        return [4, 0] if taken == 5 else [0, 4]
    march = (5 if state.game == "six-hand" else 4) if state.alone else 3 if state.game == "three-hand" else 2
    euchre = 4 if any(action == "defend alone" for _, action in state.history) else 2
    if taken < 3:
        return [0 if seat in makers else euchre for seat in seats]
    return [(march if taken == 5 else 1) if seat in makers else 0 for seat in seats]


@every_game
def test_scores_follow_the_rules_and_move_only_when_a_hand_ends(game):
    for before, _, state in steps(game):
        gains = [new - old for old, new in zip(before.scores, state.scores, strict=True)]
        assert gains == (points_by_the_book(state) if state.turn is None else [0] * len(gains))


@every_game
def test_events_and_states_come_back_from_json_unchanged(game):
    for _, events, state in steps(game):
        assert msgspec.json.decode(msgspec.json.encode(events), type=tuple[Event, ...]) == events
        assert msgspec.json.decode(msgspec.json.encode(state), type=State) == state


@every_game
def test_folding_may_begin_at_any_deal(game):
    for _, events, state in steps(game):
        if isinstance(events[0], Dealt):
            folded = new_game(game, state.options)
        folded = apply(folded, events)
        assert replace(folded, last_hand=state.last_hand) == state


@every_game
def test_the_first_fields_of_a_view_are_enough_to_rebuild_the_rest(game):
    first_fields = View.__struct_fields__[: View.__struct_fields__.index("phase")]
    for state in in_play(game, every=3):
        for seat in {state.turn, state.dealer % state.options.seats}:
            view = view_of(state, seat)
            bare = View(**{name: getattr(view, name) for name in first_fields})
            why_won = view.why_won if view.taken else ""  # until then it is of the last hand, which is not rebuilt
            assert view_of(known_state(bare), seat) == replace(view, last_hand=None, why_won=why_won)


@every_game
def test_every_text_spells_its_cards_and_names_only_real_seats(game):
    texts = set()
    for before, events, state in steps(game):
        view = view_of(state, state.turn)
        words = [view.prompt, view.waiting] if state.turn is not None else []
        words += [view.contract] if state.trump else []
        for summary in (event.summary for event in events if isinstance(event, Scored)):
            words += [summary.headline, summary.detail, *filter(None, [summary.verdict])]
        words += [*view.refusals.values(), *(choice.label for choice in view.choices)]
        words += [narrate(before, event) for event in events if isinstance(event, Acted)]
        assert all(words)
        texts |= {(text, state.options.seats) for text in (*words, *view.said)}
    for text, seats in texts:
        assert not re.search(r"\b[2-9TJQKA][CDHS]\b|J[KM]|second joker|None|  ", text)
        assert not BRITISH.search(text)
        assert all(int(seat) < max(seats, 2) for seat in re.findall(r"\{(.*?)\}", text))
