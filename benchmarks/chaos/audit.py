"""Reads back what is stored, and compares it with what was acknowledged."""

import json
from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import groupby
from typing import NamedTuple

from benchmarks.chaos.evening import Evening
from benchmarks.chaos.tally import Game, Result, Score
from tests.faults import ledger
from tests.faults.site import query
from tests.support.server import Server


class Count(NamedTuple):
    acknowledged: int
    lost: int  # acknowledged, and not stored like that
    doubled: int  # stored, beyond what was acknowledged


class Findings(NamedTuple):
    counts: dict[str, Count]
    broken_logs: int

    @property
    def is_clean(self) -> bool:
        return not self.broken_logs and not any(count.lost or count.doubled for count in self.counts.values())


async def audit(server: Server, evening: Evening) -> Findings:
    """Once every message that was sent has been answered."""
    told = evening.acknowledged
    moves = ledger.audit(server, told.moves)
    counts = {
        "People's moves": Count(len(told.moves), moves.lost, moves.doubled),
        "Finished games": _compare(told.games, _games(server, {move.code for move in told.moves})),
        "Party scores": _compare(told.scores, await _scores(evening)),
        "Club results": _compare(told.results, _results(server, evening.club)),
    }
    return Findings(counts, moves.broken)


def _compare(told: Sequence[Hashable], stored: Sequence[Hashable]) -> Count:
    return Count(len(told), (Counter(told) - Counter(stored)).total(), (Counter(stored) - Counter(told)).total())


def _games(server: Server, tables: set[str]) -> list[Game]:
    rows = query(
        server,
        "SELECT code, number, CAST(scores AS text) FROM tables_game JOIN tables_table ON tables_table.id = table_id"
        " WHERE finished_at IS NOT NULL",
    )
    return [Game(code, number, tuple(json.loads(scores)[:2])) for code, number, scores in rows if code in tables]


async def _scores(evening: Evening) -> list[Score]:
    """By the route, which works them out from the party's row and its tables' results as the standings do."""
    return [
        Score(code, each["round"], table["number"], tuple(table["points"]))
        for code in evening.parties
        for each in (await evening.members[0].get(f"/api/parties/{code}/rounds"))["rounds"]
        for table in each["tables"]
        if table["points"]
    ]


def _results(server: Server, club: str) -> list[Result]:
    rows = query(
        server,
        "SELECT result.id, result.code, round, key, score FROM clubs_result result"
        " JOIN clubs_club club ON club.id = club_id LEFT JOIN clubs_place ON result.id = result_id"
        f" WHERE club.code = '{club}' ORDER BY result.id, side",
    )
    return [
        Result(code, number, key, tuple(row[4] for row in places))
        for (_, code, number, key), places in groupby(rows, lambda row: row[:4])
    ]
