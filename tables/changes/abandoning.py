"""Ending a game early, when everyone who is there agrees. Nobody wins it."""

from msgspec.structs import replace

from tables.changes.latecomers import seat_latecomers
from tables.changes.seats import in_lobby, require_seated, speaker, with_gathering
from tables.changes.stand_ins import end_stand_ins
from tables.changes.talk import announce
from tables.kinds.registry import require_right
from tables.state import TableState, Vote
from web.refusals import Refusal

VOTE_SECONDS = 600
GONE_AFTER_SECONDS = 120  # a phone that has only just locked is no yes


def abandon(table: TableState, person: str, yes: bool, now: float) -> TableState:
    require_right(table, person, "abandon")
    require_seated(table, person)
    vote = table.gathering.vote
    if not yes:
        said = f"{speaker(table, person)} would rather play on."
        return announce(with_gathering(table, vote=None), said) if vote else table
    if table.status != "playing":
        raise Refusal("not_playing", "There is no game to end.")
    if vote and now < vote.lapses_at:
        return with_gathering(table, vote=replace(vote, agreed=tuple(sorted({*vote.agreed, person}))))
    return with_gathering(table, vote=Vote((person,), now + VOTE_SECONDS))


def undecided(table: TableState, vote: Vote, now: float) -> set[str]:
    """Someone whom a bot has played for all this while is as good as away, even with their page open."""

    def is_gone(since: float | None) -> bool:
        return since is not None and now - since >= GONE_AFTER_SECONDS

    away_since = table.gathering.away_since
    here = {each.person for each in table.seats if each and each.person and not is_gone(each.out_since)}
    return {person for person in here if person not in vote.agreed and not is_gone(away_since.get(person))}


def settle_vote(table: TableState, now: float) -> TableState:
    if not (vote := table.gathering.vote):
        return table
    if table.status != "playing" or now >= vote.lapses_at or table.people.isdisjoint(vote.agreed):
        return with_gathering(table, vote=None)
    if undecided(table, vote, now):
        return table
    ended = in_lobby(with_gathering(table, vote=None))
    return announce(seat_latecomers(end_stand_ins(ended)), "The game was ended early. Nobody won it.")
