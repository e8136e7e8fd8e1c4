"""Standings, prizes and matchpoints, against sums done on paper."""

import pytest
from msgspec.structs import replace

from parties.matchpoints import matchpoints
from parties.standings import earned, prizes, standings
from parties.state import Match, PlayedHand, Round, Score
from tests.parties.states import party


def scored(number, seats, points, byes=(), loners=(0, 0, 0, 0)):
    return Round(number, (Match(1, seats, given=points and Score(points, loners)),), byes)


def played(number, *points):
    hands = tuple(PlayedHand(each, 0, "H", False, 3) for each in points)
    return Match(number, tuple(range(4 * number - 3, 4 * number + 1)), played=hands)


def points(state):
    return {line.player: line.points for line in standings(state)}


FIRST = scored(1, (1, 2, 3, 4), (8, 2), byes=(5,), loners=(1, 0, 0, 0))
SECOND = scored(2, (5, 2, 3, 4), (1, 7), byes=(1,))


def test_sitting_out_scores_ones_own_average_and_until_then_the_rooms():
    assert points(party(5, FIRST)) == {1: 8, 3: 8, 5: 5, 2: 2, 4: 2}
    assert points(party(5, FIRST, SECOND)) == {1: 16, 2: 9, 3: 9, 4: 9, 5: 2}


def test_sitting_out_is_scored_only_when_the_round_is_over():
    assert points(party(5, FIRST, bye_points=7.5))[5] == 7.5
    assert points(party(5, scored(1, (1, 2, 3, 4), None, byes=(5,)), bye_points=7.5))[5] == 0


def test_equal_points_share_a_rank_and_a_line_says_how_far_it_moved():
    lines = standings(party(5, FIRST, SECOND))
    assert [(line.player, line.rank, line.moved) for line in lines] == (
        [(1, 1, 0), (2, 2, 2), (3, 2, -1), (4, 2, 2), (5, 5, -2)]
    )


def test_ties_share_a_prize_and_leaving_early_wins_no_booby_prize():
    early = Round(1, (*FIRST.matches, Match(2, (6, 7, 8, 9), given=Score((0, 0)))), FIRST.byes)
    won = prizes(standings(party(10, early, SECOND)))
    assert (won.podium, won.loners, won.booby) == ([1, 2, 3, 4], [1], [5])


def test_a_matchpoint_for_each_pair_beaten_and_a_half_for_each_tie():
    tables = [played(1, (2, 0)), played(2, (1, 0)), played(3, (1, 0)), played(4, (0, 2))]
    assert matchpoints(tables, 0) == [(3, 0), (1.5, 1.5), (1.5, 1.5), (0, 3)]


def test_a_hand_not_played_scores_the_average():
    tables = (played(1, (4, 0), (0, 1)), played(2, (1, 0)), played(3, (0, 2), (1, 0)))
    assert matchpoints(tables, 1) == [(0.5, 1.5), (1, 1), (1.5, 0.5)]
    won = points(party(12, Round(1, tables), duplicate=True))
    assert [won[player] for player in (1, 2, 5, 6, 9, 10)] == [2.5, 1.5, 2, 2, 1.5, 2.5]


def test_a_loner_on_phones_is_all_five_tricks_alone():
    hands = (
        PlayedHand((0, 4), 3, "H", True, 5),
        PlayedHand((1, 0), 0, "S", True, 4),
        PlayedHand((2, 0), 2, "S", False, 5),
    )
    assert Match(1, (1, 2, 3, 4), played=hands).score == Score((3, 4), (0, 0, 0, 1))


def test_finishing_early_scores_the_sit_outs_of_a_round_that_has_a_score():
    waiting = Match(2, (6, 7, 8, 9))
    partly = party(9, Round(1, (*FIRST.matches, waiting), FIRST.byes), bye_points=7)
    assert points(partly)[5] == 0 and points(replace(partly, finished=True))[5] == 7
    unscored = replace(party(9, Round(1, (waiting,), FIRST.byes)), finished=True)
    assert points(unscored)[5] == 0 and earned(unscored) == [{}]


@pytest.mark.parametrize("bye_points", [0, 9])
def test_someone_who_only_sat_out_wins_no_prize(bye_points):
    only = Round(1, (*FIRST.matches, Match(2, (6, 7, 8, 9), given=Score((7, 1)))), FIRST.byes)
    won = prizes(standings(party(9, only, bye_points=bye_points)))
    assert (won.podium, won.booby) == ([1, 3, 6, 8], [7, 9])
