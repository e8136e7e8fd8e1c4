"""The arithmetic of a season."""

from clubs.standings.games import Player, by_score
from clubs.standings.head_to_head import Meetings, meetings
from clubs.standings.ledger import MOST_MARKS, Ledger

BOT, GUEST, EVERYONE = Player(bot=True), Player(), range(100)


def game(*teams, scores=None):
    """The first team wins, unless there are scores."""
    teams = [tuple(Player(each) if isinstance(each, int) else each for each in team) for team in teams]
    return by_score(teams, scores or [10] + [0] * (len(teams) - 1))


def ledger_of(*games):
    ledger = Ledger()
    for at, sides in enumerate(games, 1):
        ledger.add(sides, at)
    return ledger


def test_a_win_is_worth_more_against_strong_opponents_and_less_with_a_strong_partner():
    past = [game([1, 2], [3, 4])] * 10

    def after(partner, *opponents):
        return ledger_of(*past, game([5, partner], opponents)).rating(5)

    assert after(6, 1, 2) > after(6, 7, 8) > after(6, 3, 4) > 1000
    assert after(3, 7, 8) > after(6, 7, 8) > after(1, 7, 8)


def test_a_game_with_a_bot_is_counted_but_not_rated_and_a_guest_is_a_person():
    ledger = ledger_of(game([1, BOT], [2, 3]), game([4, GUEST], [GUEST, 5]))
    assert [ledger.rating(each) for each in range(1, 6)] == [None, None, None, 1014, 986]
    assert ledger.ranks(EVERYONE) == {4: 1, 5: 2, 1: 3, 2: 4, 3: 4}


def test_a_tie_is_nobodys_win_and_a_larger_side_is_not_taken_for_a_stronger():
    ledger = ledger_of(game([1], [2, 3], scores=[5, 5]))
    assert [(ledger.records[each].wins, ledger.rating(each)) for each in (1, 2, 3)] == [(0, 1000)] * 3


def test_among_three_or_more_the_losers_lose_alike_and_a_win_can_be_shared():
    ledger = ledger_of(game([1], [2], [3], [4], scores=[9, 9, 4, 2]))
    assert ledger.rating(1) == ledger.rating(2) > 1000 > ledger.rating(3) == ledger.rating(4)


def test_a_long_good_partnership_beats_a_short_perfect_one_and_one_game_is_none():
    ledger = ledger_of(
        *[game([2, 1], [3, 4])] * 9, game([3, 4], [1, 2]), *[game([5, 6], [7, 8])] * 2, game([7, 1], [8])
    )
    best = [(each.members, each.games, each.wins) for each in ledger.best_partnerships(EVERYONE, 5)]
    assert best == [((1, 2), 10, 9), ((5, 6), 2, 2), ((3, 4), 10, 1)]
    assert [each.members for each in ledger.best_partnerships([2, 3, 4, 5, 6], 1)] == [(5, 6)]


def test_the_chart_stays_small_and_even_and_ends_at_today():
    ledger = ledger_of(*[game([1], [2])] * 301)
    course = ledger.course()
    assert [mark.games for mark in course] == [*range(8, 301, 8), 301] and len(course) <= MOST_MARKS
    assert all(mark.wins == {1: mark.games, 2: 0} for mark in course)
    assert course[-1].ratings[1] == ledger.rating(1)


def test_head_to_head_gives_neither_a_game_that_a_third_side_won():
    games = [game([1, 2], [3, 4]), game([2, 3], [1, 4]), game([4], [1], [3]), game([1, 2], [3, 4], scores=[6, 6])]
    partners, opponents = meetings(1, games)
    assert partners == [Meetings(2, 2, 1, 0), Meetings(4, 1, 0, 1)]
    assert opponents == [Meetings(3, 4, 1, 1), Meetings(4, 3, 1, 1), Meetings(2, 1, 0, 1)]
