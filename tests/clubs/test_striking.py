"""However results come, go and change, the standings are those of a club that only ever had the ones that stand."""

from random import Random

import pytest
from msgspec import to_builtins

from clubs.models import Club, Result, Season
from clubs.results import reports, storing, totals
from clubs.results.seasons import seasons_of
from clubs.standings.games import Player, by_score
from web.codes import new_code

SIZE = 7


class Keeper:
    """Of a new club, whose members it knows by their place in joining order."""

    def __init__(self):
        self.club = Club.objects.create(code=new_code(), name="Tuesdays")
        self.members = [self.club.members.create(name=f"Member {number}") for number in range(SIZE)]

    def sides(self, teams, scores):
        def player(number):
            return Player(self.members[number].pk, loners=number % 2) if number < SIZE else Player(bot=number > SIZE)

        return by_score([tuple(map(player, team)) for team in teams], scores)

    def add(self, key, game):
        return storing.add(self.sides(*game), club_id=self.club.pk, key=str(key), source="cards", played_at=1 + key)

    def sees(self):
        first, [season] = self.members[0], seasons_of(self.club)
        reply, own = reports.report(first), reports.member_report(self.club, season, first.pk)
        seen = [reply.standings, reply.season.games, reply.season.partnerships, reply.season.chart, own]
        skills = {member - first.pk: skill for member, skill in totals.ledger_of(season).skills.items()}
        return by_place(to_builtins(seen), first.pk), skills


def by_place(seen, first_id, key=""):
    if isinstance(seen, dict):
        return {key: by_place(value, first_id, key) for key, value in seen.items()}
    if isinstance(seen, list | tuple):
        return [by_place(each, first_id, key) for each in seen]
    return seen - first_id if key in ("member", "members") else seen


def any_game(rng):
    """One past the members is a guest, and two past is a bot."""
    sides, size = rng.choice([(2, 2), (2, 2), (2, 3), (2, 1), (4, 1)])
    players = rng.sample(range(SIZE + 2), sides * size)
    return [players[side::sides] for side in range(sides)], [rng.randint(0, 5) for _ in range(sides)]


@pytest.mark.django_db
@pytest.mark.parametrize("seed", range(3))
def test_striking_gives_the_standings_that_there_would_have_been_without_it(seed, monkeypatch):
    monkeypatch.setattr(totals, "LAG", 3)
    monkeypatch.setattr(totals, "LONG", 10)
    rng, keeper, games, rows, struck = Random(seed), Keeper(), [], [], set()
    for step in range(1, 61):
        deed, which = rng.random(), rng.randrange(len(games) or 1)
        if deed < 0.6 or not games:
            games.append(any_game(rng))
            rows.append(keeper.add(len(rows), games[-1]))
        elif deed < 0.85:
            struck ^= {which}
            Result.objects.filter(pk=rows[which].pk).update(struck=which in struck)
        else:
            games[which] = any_game(rng)
            storing.correct(rows[which], keeper.sides(*games[which]), abandoned=False)
        totals.ledger_of(seasons_of(keeper.club)[0])
        if not step % 15:
            other = Keeper()
            for key in sorted(set(range(len(games))) - struck):
                other.add(key, games[key])
            assert keeper.sees() == other.sees()
    assert struck and Season.objects.get(club=keeper.club).checkpoint


@pytest.mark.django_db
def test_a_checkpoint_outlasts_a_recent_strike_but_not_an_old_one_or_a_merge(monkeypatch):
    monkeypatch.setattr(totals, "LAG", 3)
    keeper = Keeper()
    rows = [keeper.add(key, ([[0, 1], [2, 3]], [10, 7])) for key in range(10)]
    [season], added = seasons_of(keeper.club), []
    totals.ledger_of(season)
    monkeypatch.setattr("clubs.standings.ratings.is_rated", lambda sides: bool(added.append(sides)))

    def games_added():
        added.clear()
        totals.ledger_of(season)
        return len(added)

    assert games_added() == 3
    Result.objects.filter(pk=rows[-2].pk).update(struck=True)
    assert games_added() == 2
    Result.objects.filter(pk=rows[0].pk).update(struck=True)
    assert [games_added(), games_added()] == [8, 3]
    storing.move_results(kept=keeper.members[4], gone=keeper.members[0])
    assert totals.ledger_of(season).records[keeper.members[4].pk].wins == 8
