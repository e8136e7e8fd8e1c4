"""Seating, checked by counting who met whom."""

import asyncio
from collections import Counter, defaultdict
from itertools import combinations, pairwise, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parties.live import seater
from parties.seating import annealing, ladder, pairs, progressive
from parties.seating.designs import design_for
from parties.seating.repeats import Meetings
from parties.state import Seating
from tests.parties.states import party


def partners(past):
    return Counter(frozenset(t[side::2]) for each in past for t in each.tables for side in (0, 1) if all(t[side::2]))


def opponents(past):
    return Counter(frozenset(two) for each in past for t in each.tables for two in product(t[::2], t[1::2]) if all(two))


def check_round(seating, players, past, bots):
    assert sorted(seating.players) == sorted(players)
    assert all(len(seats) == 4 and any(seats) for seats in seating.tables)
    assert len(seating.tables) == (len(players) + 3 * bots) // 4
    assert len(seating.byes) == (0 if bots else len(players) % 4)
    sat_out = Counter(player for each in past for player in each.byes)
    assert all(sat_out[out] <= sat_out[other] for out in seating.byes for other in players if other not in seating.byes)


def evening(fields, bots=False, seed=0):
    """A progressive party at which `fields` are present, round by round."""
    rng, past, plan = Random(seed), [], []
    for players in fields:
        seating, *plan = progressive.plan_rounds(players, past, plan, len(fields), bots, rng)
        check_round(seating, players, past, bots)
        past.append(seating)
    return past


def everyone(size):
    return list(range(1, size + 1))


@st.composite
def changing_fields(draw, least, most, rounds):
    """Up to two people arrive, and up to two leave, between rounds."""
    fields, last = [everyone(size := draw(st.integers(least, most)))], size
    for _ in range(rounds - 1):
        gone = draw(st.sets(st.sampled_from(fields[-1]), max_size=min(2, len(fields[-1]) - least)))
        come = draw(st.integers(0, 2))
        fields.append([player for player in fields[-1] if player not in gone] + list(range(last + 1, last + come + 1)))
        last += come
    return fields


@pytest.mark.parametrize("size", range(4, 30))
def test_an_unchanged_field_has_no_repeat_for_as_long_as_that_is_possible(size):
    rounds = size - 1 if size % 4 == 0 else size
    past = evening([everyone(size)] * rounds, seed=size)
    assert max(partners(past).values()) == 1 and max(opponents(past).values()) <= 2
    if size % 4 < 2:
        assert len(partners(past)) == size * (size - 1) // 2


@pytest.mark.parametrize(("size", "rounds"), [(30, 15), (41, 20), (60, 12), (199, 8), (200, 30)])
def test_a_large_field_has_no_repeat(size, rounds):
    assert not design_for(size)
    past = evening([everyone(size)] * rounds)
    assert max(partners(past).values()) == 1 and max(opponents(past).values()) <= 2


@settings(max_examples=25)
@given(changing_fields(14, 60, rounds=8), st.integers(0, 999))
def test_late_arrivals_and_early_leavers_cause_no_repeat(fields, seed):
    past = evening(fields, seed=seed)
    assert max(partners(past).values()) == 1 and max(opponents(past).values()) <= 2


@settings(max_examples=40)
@given(changing_fields(4, 12, rounds=6), st.booleans(), st.integers(0, 999))
def test_any_small_field_is_seated_with_fair_sit_outs(fields, bots, seed):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(progressive, "STEPS", 200)  # how hard it looks does not bear on these
        patch.setattr(progressive, "STEPS_A_ROUND", 200)
        assert len(evening(fields, bots, seed)) == 6


@pytest.mark.parametrize("size", [10, 13])
def test_bots_fill_short_tables_one_to_a_table_and_cause_no_repeat(size):
    past = evening([everyone(size)] * 4, bots=True)
    assert max(partners(past).values()) == 1 and max(opponents(past).values()) <= 2
    assert {seats.count(None) for each in past for seats in each.tables} <= {0, 1}


def test_repeats_that_must_come_are_as_few_and_as_far_apart_as_can_be():
    past, met = evening([everyone(8)] * 10), defaultdict(list)
    for number, seating in enumerate(past):
        for two in partners([seating]):
            met[two].append(number)
    assert sum(len(rounds) - 1 for rounds in met.values()) == 10 * 4 - 28
    assert {later - earlier for rounds in met.values() for earlier, later in pairwise(rounds)} == {7}


@settings(max_examples=25)
@given(st.integers(5, 14), st.integers(0, 999))
def test_the_search_prices_a_swap_as_a_full_count_would(size, seed):
    def cost(past):
        meetings = Meetings()
        return sum(meetings.toggle_table(seats, n) for n, each in enumerate(past) for seats in each.tables)

    rng = Random(seed)
    *past, last = [progressive.draw(everyone(size), [], True, rng) for _ in range(5)]
    row = [player or 0 for seats in last.tables for player in seats]
    for one, other in combinations([seat for seat, player in enumerate(row) if player], 2):
        if other != one ^ 2:
            swapped = [row[other if seat == one else one if seat == other else seat] for seat in range(len(row))]
            change = cost([*past, Seating(annealing.tables_of(swapped))]) - cost([*past, last])
            assert annealing._change(row, one, other, 1 << 4, Meetings([*past, last])) == pytest.approx(change)


def test_the_event_loop_goes_on_turning_while_a_round_is_seated():
    async def turns_until_seated():
        seating, turns = asyncio.ensure_future(seater.seat(party(13, cards="phones"))), 0
        while not seating.done():
            await asyncio.sleep(0.001)
            turns += 1
        assert sorted(seating.result()[0].players) == everyone(13)
        return turns

    assert asyncio.run(turns_until_seated()) > 2


def test_on_a_ladder_winners_move_up_and_the_top_tables_losers_go_to_the_bottom():
    first = Seating(((1, 2, 3, 4), (5, 6, 7, 8), (9, 10, 11, 12)))
    second = ladder.climb(everyone(12), [first], [[(9, 2), (1, 7), (8, 3)]], False, Random(0))
    assert [set(seats) for seats in second.tables] == [{1, 3, 6, 8}, {5, 7, 9, 11}, {10, 12, 2, 4}]
    assert not partners([first]) & partners([second])


@pytest.mark.parametrize("bots", [False, True])
def test_a_newcomer_starts_at_the_bottom_of_a_ladder_whoever_has_left(bots):
    first = Seating(((1, 2, 3, 4), (5, 6, 7, 8), (9, 10, 11, 12)))
    second = ladder.climb([*range(2, 14)], [first], [[(9, 2)] * 3], bots, Random(0))
    assert 13 in second.tables[2] and {3, 5, 7} < set(second.tables[0])


@pytest.mark.parametrize(("away", "table"), [(5, 0), (6, 1), (9, 1), (2, 2)])
@pytest.mark.parametrize("leaver", [1, 3, 4, 7, 8, 10, 11, 12, 13])
def test_someone_who_missed_a_round_of_a_ladder_returns_to_the_table_they_earned(away, table, leaver):
    first, won = Seating(((1, 2, 3, 4), (5, 6, 7, 8), (9, 10, 11, 12))), [(9, 2)] * 3
    second = ladder.climb([each for each in everyone(13) if each != away], [first], [won], False, Random(0))
    players = [each for each in everyone(13) if each != leaver]
    assert away in ladder.climb(players, [first, second], [won, won], False, Random(0)).tables[table]


def test_a_tie_on_a_ladder_goes_by_lot():
    first = Seating(((1, 2, 3, 4), (5, 6, 7, 8)))
    climbs = [ladder.climb(everyone(8), [first], [[(9, 2), (5, 5)]], False, Random(seed)) for seed in range(20)]
    assert {frozenset(each.tables[0]) for each in climbs} == {frozenset({1, 3, 5, 7}), frozenset({1, 3, 6, 8})}


@settings(max_examples=40)
@given(changing_fields(4, 30, rounds=8), st.booleans(), st.integers(0, 999))
def test_a_ladder_survives_coming_and_going_and_always_splits_partners(fields, bots, seed):
    rng, past, points = Random(seed), [], []
    for players in fields:
        points += [[(rng.randrange(4), rng.randrange(4)) for _ in each.tables] for each in past[-1:]]
        seating = ladder.climb(players, past, points, bots, rng)
        check_round(seating, players, past, bots)
        assert not partners(past[-1:]) & partners([seating])
        past.append(seating)


def games(past):
    return Counter(frozenset((frozenset(t[::2]), frozenset(t[1::2]))) for each in past for t in each.tables)


def test_couples_stay_together_and_the_rest_are_paired_in_joining_order():
    assert pairs.pair_off({1: None, 2: 4, 3: None, 4: 2, 5: 9, 6: None, 7: None}) == (
        {1: 3, 3: 1, 2: 4, 4: 2, 5: 6, 6: 5, 7: None}
    )


@pytest.mark.parametrize("count", range(2, 14))
def test_pairs_play_a_round_robin(count):
    couples, past, rounds = pairs.pair_off(dict.fromkeys(everyone(2 * count))), [], count - 1 + count % 2
    for _ in range(rounds):
        past.append(pairs.meet(couples, past, {}, rounds, False, Random(0)))
    assert len(games(past)) == sum(games(past).values()) == count * (count - 1) // 2
    assert sorted(player for each in past for player in each.byes) == everyone(2 * count) * (count % 2)


@pytest.mark.parametrize("count", [10, 15, 100])
def test_too_many_pairs_meet_by_standing_and_never_twice(count):
    couples, past, rng = pairs.pair_off(dict.fromkeys(everyone(2 * count))), [], Random(count)
    points = {player: (player + 1) // 2 for player in couples}
    for _ in range(6):
        past.append(pairs.meet(couples, past, points, 6, False, rng))
    assert set(past[0].tables[0]) == set(everyone(2 * count)[-4:])
    assert max(games(past).values()) == 1
    assert max(Counter(player for each in past for player in each.byes).values(), default=1) == 1


@settings(max_examples=40)
@given(changing_fields(4, 24, rounds=6), st.booleans(), st.integers(0, 999))
def test_pairs_survive_coming_and_going(fields, bots, seed):
    rng, past, couples = Random(seed), [], {}
    for players in fields:
        before = {player: couples.get(player) for player in players}
        couples = pairs.pair_off(before)
        assert all(couples[player] == partner for player, partner in before.items() if partner in players)
        seating = pairs.meet(couples, past, {player: rng.random() for player in players}, 6, bots, rng)
        assert sorted(seating.players) == sorted(players) and len(seating.byes) == (0 if bots else len(players) % 4)
        assert all(t[seat ^ 2] == couples[t[seat]] for t in seating.tables for seat in range(4) if t[seat])
        past.append(seating)
