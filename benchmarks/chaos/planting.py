"""Spoils one stored thing of each kind, as a faulty server might, to show that the audit sees it."""

import json
from collections.abc import Callable, Collection
from typing import Any

from benchmarks.chaos.tally import Tally
from tests.faults.site import query
from tests.support.copying import copy_rows
from tests.support.server import Server

SPARE_ID = 10**9


def lose(server: Server, told: Tally) -> None:
    query(server, f"DELETE FROM tables_step WHERE {_a_move(told)}")
    query(server, f"UPDATE tables_game SET finished_at = NULL WHERE {_a_game(told)}")
    _change_a_round(server, told, lambda matches: matches[0].update(given=None, played=None))
    query(server, f"DELETE FROM clubs_place WHERE result_id IN (SELECT id FROM clubs_result WHERE {_a_result(told)})")
    query(server, f"DELETE FROM clubs_result WHERE {_a_result(told)}")


def double(server: Server, told: Tally) -> None:
    copy_rows(server, "tables_step", _a_move(told), 1, id=str(SPARE_ID), seq=str(SPARE_ID), receipt="'again'")
    copy_rows(server, "tables_game", _a_game(told), 1, id=str(SPARE_ID), number=str(SPARE_ID))
    _change_a_round(server, told, lambda matches: matches.append(matches[-1]))
    [(original,)] = query(server, f"SELECT id FROM clubs_result WHERE {_a_result(told, place=-1)}")
    copy_rows(server, "clubs_result", f"id = {original}", 1, id=str(SPARE_ID), key="'again'")
    copy_rows(server, "clubs_place", f"result_id = {original}", 1, id=f"{SPARE_ID} + id", result_id=str(SPARE_ID))


PLANTS = {"doubling": double, "loss": lose}  # in this order, since what is lost cannot be copied


def plant(server: Server, told: Tally, wanted: Collection[str]) -> None:
    for name, spoil in PLANTS.items():
        if name in wanted:
            spoil(server, told)


def _at_table(code: str) -> str:
    return f"table_id = (SELECT id FROM tables_table WHERE code = '{code}')"


def _a_move(told: Tally) -> str:
    move = next(move for move in told.moves if move.code == told.games[0].table)
    return f"{_at_table(move.code)} AND seq = {move.seq + 1}"


def _a_game(told: Tally) -> str:
    return f"{_at_table(told.games[0].table)} AND number = {told.games[0].number}"


def _a_result(told: Tally, place: int = 0) -> str:
    code, number, key, _ = told.results[place]
    return f"code = '{code}' AND round = {number} AND key = '{key}'"


def _change_a_round(server: Server, told: Tally, change: Callable[[list[dict[str, Any]]], None]) -> None:
    """The first round of the party with real cards, whose scores are all in its own row."""
    codes = ", ".join({f"'{score.party}'" for score in told.scores})
    states = [json.loads(text) for (text,) in query(server, f"SELECT state FROM parties_party WHERE code IN ({codes})")]
    state = next(each for each in states if each["settings"]["cards"] == "real")
    change(state["rounds"][0]["matches"])
    query(server, f"UPDATE parties_party SET state = '{json.dumps(state)}' WHERE code = '{state['code']}'")
