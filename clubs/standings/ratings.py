"""Ratings, by openskill's Plackett-Luce model, which allows for partners and opponents."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from clubs.standings.games import Side

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

Skill = tuple[float, float]  # the estimate, and the doubt about it

# A side's skill is its players' sum. They start at 0, so that a larger side is not taken for a stronger one.
NEWCOMER: Skill = (0.0, 100.0)
SHOWN_FROM = 1000
LUCK = 200.0  # four times the library's share of the doubt, as the cards decide so many games
DRIFT = 2.0  # doubt added at each game, so that a rating never sets


@cache
def _model() -> "PlackettLuce":
    from openskill.models import PlackettLuce

    return PlackettLuce(*NEWCOMER, beta=LUCK, tau=DRIFT)


def is_rated(sides: Sequence[Side]) -> bool:
    return not any(player.bot for side in sides for player in side.players)


def after(skills: dict[int, Skill], sides: Sequence[Side]) -> dict[int, Skill]:
    """Of the members in this game. A guest is taken for a newcomer each time."""
    model = _model()
    teams = [[model.rating(*skills.get(each.member or 0, NEWCOMER)) for each in side.players] for side in sides]
    rated = model.rate(teams, ranks=[1 if side.won else 2 for side in sides])
    return {
        player.member: (rating.mu, rating.sigma)
        for side, team in zip(sides, rated, strict=True)
        for player, rating in zip(side.players, team, strict=True)
        if player.member
    }


def shown(skill: Skill) -> int:
    return SHOWN_FROM + round(skill[0])
