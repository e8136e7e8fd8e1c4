"""A game played with real cards, as a member enters it."""

from collections import Counter
from typing import Annotated

from msgspec import Meta, Struct

from clubs import limits
from clubs.finding import members_of
from clubs.models import Member, Result
from clubs.results import storing
from clubs.standings.games import Player, by_score
from web.limits import check_count
from web.refusals import Refusal

SIDES, PLAYERS_A_SIDE, POINTS, LONERS = 8, 4, 9999, 99


class CardsResult(Struct, forbid_unknown_fields=True):
    id: Annotated[str, Meta(min_length=1, max_length=64, pattern=r"^[^\x00]*$")]
    sides: list[list[int | None]]  # members' ids, and None for each guest
    scores: list[int]
    loners: dict[str, int] = {}  # by member's id
    low_wins: bool = False


def enter(me: Member, form: CardsResult) -> Result:
    """With the club locked. An id that is already there changes nothing, even if its players have since left."""
    if entered := me.club.results.filter(code="", round=0, key=form.id).first():
        return entered
    _check(form, dict(members_of(me.club).values_list("pk", "name")))
    check_count(me.club.results.count(), limits.RESULTS, "results in one club")
    teams = [tuple(Player(each, loners=form.loners.get(str(each), 0)) for each in side) for side in form.sides]
    sides = by_score(teams, form.scores, form.low_wins)
    return storing.add(sides, club_id=me.club_id, key=form.id, source=Result.Source.CARDS, entered_by=me)


def _check(form: CardsResult, names: dict[int, str]) -> None:
    def require(holds: object, words: str) -> None:
        if not holds:
            raise Refusal("bad_result", words)

    require(2 <= len(form.sides) <= SIDES, f"A game has 2 to {SIDES} sides.")
    require(all(0 < len(side) <= PLAYERS_A_SIDE for side in form.sides), f"A side has 1 to {PLAYERS_A_SIDE} players.")
    require(len(form.scores) == len(form.sides), "Give one score for each side.")
    require(all(abs(score) <= POINTS for score in form.scores), f"A score is {POINTS:,} at most, above or below 0.")
    played = Counter(each for side in form.sides for each in side if each is not None)
    require(played, "At least one of the players must be a member.")
    require(played.keys() <= names.keys(), "One of those players is not in this club. They may have just left.")
    for member, times in played.items():
        require(times == 1, f"{names[member]} is down twice.")
    require(form.loners.keys() <= set(map(str, played)), "Loners can only be given to the members who played.")
    require(all(0 <= count <= LONERS for count in form.loners.values()), f"A player has 0 to {LONERS} loners.")
