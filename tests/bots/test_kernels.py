"""The bitboards and the open-card solver against the engine, and the sampler against plain counting."""

from collections import Counter
from itertools import permutations
from random import Random

import numpy as np

from bots.sharp import train
from bots.sharp.kernels import bitboards, drills, layouts, open_cards
from bots.sharp.kernels.network import COUNTER, OWN, learned_weights, new_workspace, value_actions
from bots.sharp.standard.evaluator import instinct
from bots.sharp.standard.knowledge import CARDS, SUITS, know, number_of, opening
from engine.actions import parse_action
from engine.options import Options
from engine.play import decide, legal
from engine.state import apply
from engine.visibility import view_of
from tests.bots.positions import dealt, staged


def mask(cards):
    return sum(1 << CARDS[card] for card in cards)


def wild_hand(seed):
    """Each state of a hand under random house rules, with the kernels' position kept in step."""
    random = Random(seed)
    options = Options(
        stick_the_dealer=random.random() < 0.5,
        canadian_loner=random.random() < 0.5,
        lead_against_loner=random.choice(["dealers_left", "loners_left"]),
    )
    state = dealt("euchre", options, random)
    position = opening(options, state.dealer, state.upcard)[0]
    position["cards"] = [mask(hand) for hand in state.hands]
    while state.turn is not None:
        yield state, position
        action = "pass" if "pass" in legal(state) and random.random() < 0.7 else random.choice(legal(state))
        bitboards.act(position, number_of(parse_action(action), position))
        state = apply(state, decide(state, action))
    yield state, position


def test_the_bitboards_agree_with_the_engine_on_turns_legal_actions_and_points():
    results = set()
    for seed in range(500):
        for state, position in wild_hand(seed):
            if state.turn is not None:
                assert position["turn"] == state.turn
                assert bitboards.legal(position) == sum(
                    1 << number_of(parse_action(action), position) for action in legal(state)
                )
        assert position["phase"] == bitboards.OVER
        assert bitboards.points(position, 0) == state.scores[0] - state.scores[1]
        results.add(bitboards.points(position, 0))
    assert results >= {-2, -1, 0, 1, 2}


def test_instinct_is_the_same_with_every_card_dealt_as_with_one_view():
    work = new_workspace(0)
    for seed in range(30):
        for state, position in wild_hand(seed):
            if state.turn is not None:
                n = value_actions(position, learned_weights(), work)
                seen = instinct(know(view_of(state, state.turn)), [*map(parse_action, legal(state))])
                assert sorted(seen.values()) == sorted(work["values"][:n].tolist())


def imagined(known, work, ways):
    position = known.start.copy()[0]
    layouts.deal(position, known.seat, known.unseen, known.homes, known.room, ways, work)
    return position


def test_imagined_layouts_fit_all_that_was_seen():
    work = new_workspace(0)
    for seed in range(60):
        for state, real in wild_hand(seed):
            if state.turn is None:
                continue
            known = know(view_of(state, state.turn))
            position = imagined(known, work, layouts.count_layouts(known.homes, known.room))
            assert (
                layouts.replay(position, known.now, known.history, layouts.new_memos(), learned_weights(), 0.0, work)
                > 0
            )
            hands = position["cards"].tolist()
            assert hands[state.turn] == real["cards"][state.turn]
            assert [hand.bit_count() for hand in hands] == [len(hand) for hand in state.hands]
            assert sum(hands).bit_count() == sum(map(len, state.hands))  # no card is in two hands
            assert not any(position["cards"] & (real["lacks"] | real["gone"]))


def test_every_layout_that_fits_is_equally_likely():
    plays = (
        "0 pass, 1 pass, 2 pass, 3 pass, 0 trump H, 0 play JH, 1 play 9H, 2 play TH, 3 play 9S, "
        "0 play JD, 1 play QH, 2 play TS, 3 play JS, 0 play AH, 1 play TC, 2 play QS, 3 play KS, "
        "0 play AC, 1 play JC, 2 play QC, 3 play 9D"
    )
    known = know(staged("JH JD AH AC TD", upcard="9C", actions=plays))
    fitting = {
        tuple(CARDS[card] for card in cards)
        for cards in permutations(["KH", "KC", "AS", "QD", "KD", "AD"], 3)
        if cards[0] in ("KC", "AS", "QD", "KD", "AD") and cards[1] != "KH" and cards[2] not in ("KH", "KC")
    }
    work, ways = new_workspace(0), layouts.count_layouts(known.homes, known.room)
    assert ways[0, known.room] == len(fitting)
    drawn = Counter(
        tuple(
            int(cards).bit_length() - 1
            for cards in (imagined(known, work, ways)["cards"] ^ known.start["cards"][0])[1:]
        )
        for _ in range(200 * len(fitting))
    )
    assert set(drawn) == fitting
    assert 140 < min(drawn.values()) <= max(drawn.values()) < 260


def test_a_dealer_who_goes_alone_is_imagined_far_stronger_than_one_who_turns_it_down():
    def chance_of_right_bower(bid):
        known = know(staged("9C TC 9S TS QD", upcard="9H", actions=f"0 pass, 1 pass, 2 pass, {bid}"))
        work, ways, odds = new_workspace(0), layouts.count_layouts(known.homes, known.room), Counter()
        for _ in range(2000):
            position = imagined(known, work, ways)
            holds = bool(position["cards"][3] & mask(["JH"]))
            odds[holds] += layouts.replay(
                position, known.now, known.history, layouts.new_memos(), learned_weights(), 0.0, work
            )
        return odds[True] / odds.total()

    by_chance = 5 / 18
    assert chance_of_right_bower("3 trump H alone, 3 discard 9D") > 1.5 * by_chance
    assert chance_of_right_bower("3 pass") < by_chance / 1.5


def test_remembered_chances_are_those_worked_out_afresh():
    work, saved = new_workspace(0), 0
    for seed in range(6):
        for state, _ in wild_hand(seed):
            if state.turn is None:
                continue
            known = know(view_of(state, state.turn))
            ways, kept = layouts.count_layouts(known.homes, known.room), layouts.new_memos()
            for layout in range(40):
                position, found = imagined(known, work, ways), []
                for memos in layouts.new_memos(), kept:
                    again = new_workspace(layout)
                    again["styles"][~state.turn & 1] = layout % 2
                    copy = np.array([position])[0]
                    likelihood = layouts.replay(copy, known.now, known.history, memos, learned_weights(), 0.0, again)
                    found.append((likelihood, again["valued"]))
                assert found[0][0] == found[1][0]
                saved += found[0][1] - found[1][1]
    assert saved > 0


def test_a_dealer_who_turns_the_card_down_is_unlikely_to_be_a_counter():
    def share_of_counters(bid):
        known = know(staged("9C TC 9S TS QD", upcard="9H", actions=f"0 pass, 1 pass, 2 pass, {bid}"))
        work, ways, odds = new_workspace(0), layouts.count_layouts(known.homes, known.room), Counter()
        memos = layouts.new_memos()
        for style in (OWN, COUNTER) * 1000:
            work["styles"][1] = style
            position = imagined(known, work, ways)
            odds[style] += layouts.replay(position, known.now, known.history, memos, learned_weights(), 0.0, work)
        return odds[COUNTER] / odds.total()

    assert share_of_counters("3 pass") < 0.3
    assert share_of_counters("3 trump H, 3 discard 9D") > 0.5


def test_mixing_up_moves_only_unseen_cards_and_only_where_they_could_be():
    work, moved = new_workspace(0), 0
    for seed in range(40):
        for state, real in wild_hand(seed):
            if state.turn is not None and state.trump:
                mixed = np.array([real])[0]
                drills.mix_up(mixed, work)
                hands = mixed["cards"].tolist()
                assert hands[state.turn] == real["cards"][state.turn]
                assert [hand.bit_count() for hand in hands] == [len(hand) for hand in state.hands]
                assert sum(hands).bit_count() == sum(map(len, state.hands))
                assert not any(mixed["cards"] & (real["lacks"] | real["gone"]))
                moved += hands != real["cards"].tolist()
    assert moved > 500


def by_the_engine(state):
    if state.turn is None:
        return state.scores[0] - state.scores[1]
    values = [by_the_engine(apply(state, decide(state, action))) for action in legal(state)]
    return min(values) if state.turn % 2 else max(values)


def solved(position):
    line, moments = open_cards.new_scratch()
    line[0] = position
    return open_cards.open_value(line, moments, 0)


def test_the_solver_agrees_with_trying_everything_in_the_engine():
    for seed in range(8):
        for state, position in wild_hand(seed):
            if len(state.taken) >= 2:
                assert solved(position) == by_the_engine(state)


def test_the_solvers_value_is_always_that_of_the_best_action():
    for seed in range(100):
        for state, position in wild_hand(seed):
            values = []
            for action in legal(state):
                after = np.array([position])[0]
                bitboards.act(after, number_of(parse_action(action), position))
                values.append(solved(after))
            if values:
                assert solved(position) == (min(values) if state.turn % 2 else max(values))


def test_a_little_training_teaches_both_styles_which_suit_to_name():
    weights, work = train.train(solved=4096, deals=20_480, seed=1), new_workspace(0)

    def suit_named(hand):
        known = know(staged(hand, upcard="9D", actions="0 pass, 1 pass, 2 pass, 3 pass"))
        value_actions(known.now, weights, work)
        return SUITS[work["actions"][work["values"][:6].argmax()] - bitboards.CALL >> 1]

    for style in OWN, COUNTER:
        work["styles"] = style
        assert [suit_named(f"J{suit} A{suit} K{suit} T{suit} TD") for suit in "CHS"] == ["C", "H", "S"]
