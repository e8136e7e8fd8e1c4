"""Gives a club a long past, faster than it could be entered: seeded games among members of differing skill."""

import subprocess
import sys
import time
from pathlib import Path
from random import Random

DAYS = 180
GAMES_A_BATCH = 500


def fill(server, club, members, games):
    """Adds members without phones until there are that many. It runs apart, to use the server's own database."""
    command = [sys.executable, "-m", __name__, club, str(members), str(games)]
    env = server.env | {"DJANGO_SETTINGS_MODULE": "euchre_site.settings"}
    subprocess.run(command, env=env, cwd=Path(__file__).parents[2], check=True)


def _fill(code, size, games):
    from datetime import timedelta

    from django.db import transaction

    from clubs.models import Club, Member, Place, Result
    from clubs.results.storing import places
    from clubs.standings.games import Player, by_score

    rng, club, began = Random(size), Club.objects.get(code=code), time.time() - DAYS * 86400
    Club.objects.filter(code=code).update(made_at=club.made_at - timedelta(days=DAYS))
    Member.objects.bulk_create(Member(club=club, name=f"Member {n + 1}") for n in range(club.members.count(), size))
    skills = {member: rng.gauss(0, 0.4) for member in club.members.order_by("pk").values_list("pk", flat=True)}

    def game():
        four = rng.sample(list(skills), 4)
        edge = sum(skills[each] for each in four[:2]) - sum(skills[each] for each in four[2:])
        teams = [tuple(Player(each, loners=int(rng.random() < 0.1)) for each in pair) for pair in (four[:2], four[2:])]
        return by_score(teams, [10, rng.randint(4, 9)][:: 1 if rng.gauss(edge, 1.5) > 0 else -1])

    for first in range(0, games, GAMES_A_BATCH):
        with transaction.atomic():
            results = Result.objects.bulk_create(
                Result(club=club, source="cards", key=f"filled {n}", played_at=began + n * DAYS * 86400 / games)
                for n in range(first, min(first + GAMES_A_BATCH, games))
            )
            Place.objects.bulk_create(place for result in results for place in places(result, game()))


if __name__ == "__main__":
    import django

    django.setup()
    _fill(sys.argv[1], *map(int, sys.argv[2:]))
