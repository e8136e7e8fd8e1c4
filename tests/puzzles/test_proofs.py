"""Proofs against a brute force through the engine, and what is made from them."""

from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from bots.endings import solve
from bots.position import Position
from bots.puzzles.generating import generate, puzzle_at
from bots.puzzles.layouts import nearby, relaid
from bots.puzzles.levels import LEVELS
from bots.puzzles.proving import prove, with_dangers
from bots.puzzles.retrying import retry
from engine.cards import USUAL
from engine.games import GAMES
from engine.known_state import known_state
from engine.play import deal, decide, legal, new_game, pack
from engine.state import apply
from engine.visibility import view_of
from puzzles.explaining import explain
from puzzles.views import question_at
from tests.engine.positions import after, dealing, dealt
from tests.puzzles.brute_force import gains, layouts, net, with_open_cards

START = new_game("euchre", GAMES["euchre"].defaults)


def random_turns(seed, start=START):
    """Every turn with a choice, in one hand of random play."""
    chance = Random(seed)
    state = apply(start, deal(start, chance.sample(pack(start), len(pack(start))), chance.randrange(2)))
    while state.turn is not None:
        if len(legal(state)) > 1:
            yield state
        together = [action for action in legal(state) if "alone" not in action or chance.random() < 0.2]
        state = apply(state, decide(state, chance.choice(together or legal(state))))


def small_endings(seeds, held, most):
    """Those in which one card is best with all cards open."""
    for state in (state for seed in seeds for state in random_turns(seed) if len(state.hands[state.turn]) == held):
        ending = solve(view_of(state, state.turn), most)
        if ending and ending.layouts <= most and ending.best:
            yield state, ending


def proof_of(state, ending):
    return prove(Position(known_state(view_of(state, state.turn))), ending)


def shares(proof):
    return {card: mistake.share for card, mistake in proof.mistakes.items()}


def holds(found):
    return all(min(each) >= 0 < max(each) for each in found.values())


# Three tricks seldom leave so few layouts, so that hand was picked.
@pytest.mark.parametrize(("seeds", "held", "most"), [(range(60), 2, 120), ([1126], 3, 400)])
def test_a_proof_says_just_what_every_layout_and_line_say(seeds, held, most):
    proofs = []
    for state, ending in small_endings(seeds, held, most):
        every, proof = list(layouts(state)), proof_of(state, ending)
        proofs.append(proof)
        if proof:
            found = gains(state, proof.card, proof.then, every)
            assert holds(found) and proof.layouts == len(every)
            assert shares(proof) == pytest.approx(
                {c: sum(g > 0 for g in each) / len(every) for c, each in found.items()}
            )
            check_dangers(state, with_dangers(Position(known_state(view_of(state, state.turn))), ending, proof), every)
        else:
            assert not holds(gains(state, ending.best, None, every))
    assert any(proofs)


def check_dangers(state, proof, every):
    def is_true(holding, hands):
        held = [card for seat in holding.seats for card in hands[seat] if USUAL.suit_of(card, trump) == holding.suit]
        least = USUAL.strength(holding.above, trump) if holding.above else 0
        return any(USUAL.strength(card, trump) > least for card in held) == holding.has

    trump = state.trump
    for card, mistake in proof.mistakes.items():
        for hands in every[::3]:
            if not all(is_true(holding, hands) for holding in mistake.danger):
                laid = replace(state, hands=hands)
                assert len({with_open_cards(laid, f"play {each}", state.turn) for each in (card, proof.card)}) == 1


def test_a_card_that_is_best_only_if_later_guesses_come_right_has_no_proof():
    [(state, ending)] = small_endings([3], 3, 700)
    assert proof_of(state, ending) is None
    for then in set(state.hands[state.turn]) - {ending.best}:
        found = (gains(state, ending.best, then, [hands]) for hands in layouts(state))
        assert any(min(each) < [0] for each in map(dict.values, found))


def check_puzzle(state, solution):
    proof, (best, *wrong), seat, every = solution.proof, solution.lines, state.turn, list(layouts(state))
    assert min(shares(proof).values()) >= 0.05 and proof.layouts == len(every)
    some, laid = Random(0).sample(every, min(len(every), 12)), relaid(state, solution.imagined)
    assert all(min(each) >= 0 for each in gains(state, proof.card, proof.then, some).values())
    assert sorted(line.action for line in (best, *wrong)) == sorted(legal(state))
    assert all(net(played(laid, line), seat) < net(played(laid, best), seat) for line in wrong)
    in_play = [set() if each in state.out else set(hand) for each, hand in enumerate(laid.hands)]
    assert any(list(map(set, hands)) == in_play for hands in every)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_puzzle_is_proved_and_shown_in_a_layout_where_every_wrong_card_costs(level):
    found = next(filter(None, (generate(level, seed) for seed in range(9))))
    state = apply(START, found.events)
    check_puzzle(state, found.solution)
    assert [other for other in LEVELS if puzzle_at(state, LEVELS[other])] == [level]


def test_trumping_your_partners_ace_is_for_experts():
    """Such a position takes seconds to come by, so this one is set."""
    hands = "QD TC TD 9H 9D", "QC JS AC JD QS", "9C KH KD 9S AD", "JC TH KS AH TS"
    start = dealt(cards=(*hands[2:], *hands[:2]), up="AS")
    state = after(start, "pass, trump S, discard JD, AD TS 9D QC KS 9H QS 9S AH TC")
    assert [level for level in LEVELS if puzzle_at(state, LEVELS[level])] == [4]
    solution = puzzle_at(state, LEVELS[4])
    check_puzzle(state, solution)
    told = explain(state, solution, "play AC").lines
    assert [(line.proven, line.detail) for line in told[:2]] == [
        ("No other card can do better.", "Play the right bower next, if you can."),
        (
            "It loses the march in 19% of the ways that the cards can lie.",
            "The danger is that {0} has a heart and the left bower.",
        ),
    ]


def played(state, line):
    """The line's actions, taken again through the rules."""
    start, actions = state, apply(state, line.events).history[len(state.history) :]
    assert actions[0] == (state.turn, line.action)
    for seat, action in actions:
        if seat < state.options.seats:  # Solitaire's deck plays by itself
            state = apply(state, decide(state, action))
    assert state == apply(start, line.events) and state.turn is None
    return state


def test_a_question_offers_no_claim_since_that_would_answer_it():
    start, events = dealing(cards=("JH JD AH KH QH", "9C TC JC QC KC"))
    for action in "trump H", "discard 9H":
        events += decide(apply(start, events), action)
    assert view_of(apply(start, events), 0).can_claim
    assert not question_at(start, events, apply(start, events)).table.view.can_claim


def test_one_seed_makes_one_puzzle():
    assert generate(1, 7) == generate(1, 7) != generate(1, 8)


def test_a_proven_second_try_is_shown_where_the_wrong_card_costs_even_if_it_really_did_not():
    imagined = []
    for state, ending in small_endings(range(40), 2, 2000):
        if proof := proof_of(state, ending):
            [wrong] = (f"play {card}" for card in proof.mistakes)
            solution = retry(state, did=wrong, tried=wrong)
            laid, seat = relaid(state, solution.imagined), state.turn
            assert shares(solution.proof) == shares(proof) and view_of(laid, seat) == replace(
                view_of(state, seat), stock=len(laid.hidden)
            )
            assert net(played(laid, solution.lines[1]), seat) < net(played(laid, solution.lines[0]), seat)
            imagined.append(solution.imagined is not None)
    assert {*imagined} == {True, False}


@pytest.mark.parametrize("key", GAMES)
def test_in_any_game_a_second_try_at_the_first_choice_is_sharps_judgment_played_out(key):
    state = next(random_turns(1, new_game(key, GAMES[key].defaults)))
    tried = legal(state)[-1]
    solution = retry(state, did=legal(state)[0], tried=tried)
    for line in solution.lines:
        played(relaid(state, solution.imagined), line)
    told = explain(state, solution, tried)
    assert not told.is_proven and told.grounds.startswith("This is Sharp’s judgment, not a proof.")
    assert (told.verdict == "right") == (told.lines[0].action == tried)


@pytest.mark.parametrize("key", GAMES)
def test_a_layout_nearby_is_one_that_the_seat_cannot_tell_from_the_real_one(key):
    changed = 0
    for state in islice(random_turns(0, new_game(key, GAMES[key].defaults)), 0, 24, 4):
        view, ranking = view_of(state, state.turn), GAMES[key].ranking
        for layout in islice(nearby(state, Random(0), 40), 0, None, 13):
            laid = relaid(state, layout)
            changed += laid.hands != state.hands or laid.hidden != state.hidden
            assert replace(view_of(laid, state.turn), stock=view.stock) == view
            assert sorted(all_cards(laid)) == sorted(all_cards(state))
            for (_, lead), *plays in (trick.plays for trick in state.taken):
                for seat, card in plays:
                    if not ranking.following([card], lead, state.trump):
                        assert not ranking.following(laid.hands[seat], lead, state.trump) or key == "solitaire"
    assert changed


def all_cards(state):
    return [*(card for hand in state.hands for card in hand), *state.hidden, *(card for _, card in state.discards)]
