"""The solver of the last tricks against the slow oracle, and the levels that rely on it."""

from collections import Counter
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from bots import endings
from bots.advice.hints import hint
from bots.levels import choose
from bots.sharp.standard.evaluator import StandardEvaluator
from engine.actions import parse_action
from engine.games import GAMES
from engine.play import decide, legal
from engine.state import apply
from engine.visibility import view_of
from tests.bots import oracle
from tests.bots.positions import GAMES_WITH_BOTS, bare, dealt, random_turns, staged

# The maker has two tricks and plays last. A ruff is the third, while the trump may yet fall to the right bower.
RUFF = (
    "0 pass, 1 trump D, 3 discard 9C, 0 play TS, 1 play AS, 2 play 9S, 3 play QS, 1 play AD, 2 play TC, 3 play 9D, "
    "0 play QD, 1 play 9H, 2 play AH, 3 play TH, 0 play QH, 2 play AC, 3 play KC, 0 play QC"
)


def maker_who_may_ruff():
    return staged("JH AD AS 9H KH", seat=1, upcard="9D", actions=RUFF)


def choices(game, cards, hands, seed):
    """Turns of wild play at which a seat with so many cards has a choice."""
    for state in random_turns(game, hands, seed):
        if state.phase == "play" and len(state.hands[state.turn]) == cards and len(legal(state)) > 1:
            yield state, bare(view_of(state, state.turn))


def outcomes(ending):
    found = Counter()
    for points, weight in zip(ending.points.round(6).tolist(), ending.weights.tolist(), strict=True):
        found[frozenset(zip(ending.cards, points, strict=True))] += weight
    return found


@pytest.mark.parametrize("game", GAMES_WITH_BOTS)
def test_small_endings_come_out_as_when_every_layout_is_played_through_the_engine(game):
    most, wanted = (800, 1) if game == "six-hand" else (130, 3)
    solved = ((state, endings.solve(view, most)) for state, view in choices(game, 2, 60, seed=1))
    telling = [*islice(((s, e) for s, e in solved if e and e.layouts <= most and len(outcomes(e)) > 1), wanted)]
    assert len(telling) == wanted
    for state, ending in telling:
        slowly = [frozenset(oracle.points_by_card(state, hands).items()) for hands in oracle.layouts(state)]
        assert outcomes(ending) == Counter(slowly)


@pytest.mark.parametrize("game", GAMES_WITH_BOTS)
def test_each_row_of_three_tricks_is_a_layout_that_comes_out_as_stated(game):
    late = (turn for turn in choices(game, 3, 20, seed=2) if len(turn[0].trick) >= turn[0].options.seats - 3)
    for state, view in islice(late, 3):
        ending = endings.sample(view)
        stated = dict(zip(ending.cards, ending.points[0].round(6).tolist(), strict=True))
        assert oracle.points_by_card(state, ending.hands(0)) == stated


def test_the_draws_agree_with_the_whole():
    compared = 0
    for _, view in choices("euchre", 2, 10, seed=3):
        whole, drawn = endings.solve(view), endings.sample(view)
        assert drawn.layouts == whole.layouts
        for points, share in whole.chances(card := whole.cards[0]).items():
            assert drawn.chances(card).get(points, 0) == pytest.approx(share, abs=0.1)
            compared += 0.2 < share < 0.8
    assert compared > 5


def test_a_ruff_that_cannot_cost_is_proved_best():
    ending = endings.solve(maker_who_may_ruff())
    assert (ending.cards, ending.best) == (("KH", "JH"), "JH")
    assert ending.layouts == 4 * 6 * 5  # of the seven unseen cards, seat 2 cannot hold the three trumps
    assert ending.chances("JH") == {1: 1}
    assert ending.is_blunder("KH")
    assert not ending.is_blunder("JH")


@pytest.mark.parametrize("game", ["euchre", "pepper", "lower"])
def test_a_plan_of_two_cards_is_sure_of_the_worst_that_the_others_can_make_of_it(game):
    mattered = 0
    for state, view in islice(choices(game, 3, 30, seed=4), 12):
        ending = endings.sample(view)
        card = ending.cards[0]
        sure = {then: ending.sure(card, then) for then in view.hand if then != card}
        first, second = sure.values()
        row = (first != second).argmax()
        mattered += first[row] != second[row]
        for then, points in sure.items():
            assert points[row].round(6) == oracle.least_gain(state, ending.hands(row), card, then)
    assert mattered > 1


def test_there_is_no_answer_too_early_out_of_turn_or_past_the_limit():
    view = maker_who_may_ruff()
    assert endings.solve(view, limit=3) is None
    assert endings.solve(replace(view, history=view.history[:-1])) is None
    assert endings.solve(staged("JS QS KS 9C 9H", upcard="AC", actions="0 trump C, 3 discard 9D")) is None
    assert all(endings.sample(view) is None for _, view in choices("solitaire", 2, 2, seed=5))


@pytest.mark.parametrize(("level", "tricks"), [("normal", 2), ("sharp", 2), ("sharp", 3)])
def test_no_card_in_the_last_tricks_is_a_blunder(level, tricks):
    random, traps = Random(6), 0
    for game in ["euchre"] * 40 + GAMES_WITH_BOTS * 2 * (tricks == 2):
        state = dealt(game, GAMES[game].defaults, random)
        while state.turn is not None:
            view = bare(view_of(state, state.turn))
            is_ending = state.phase == "play" and len(view.hand) == tricks and len(view.legal) > 1
            action = choose(level if is_ending else "easy", view)
            if is_ending and (ending := endings.solve(view, limit=3000 if tricks == 2 else 1000)):
                assert not ending.is_blunder(action[-2:]), view
                traps += any(map(ending.is_blunder, ending.cards))
            state = apply(state, decide(state, action))
    assert traps > 5


def test_sharp_overrules_a_favorite_that_is_beaten(monkeypatch):
    monkeypatch.setattr(StandardEvaluator, "favorite", lambda *_: parse_action("play KH"))
    assert hint(maker_who_may_ruff()).action == "play JH"
