"""A database in format 1, dumped after real play, must open whole for ever. Never remake or edit `format_1/`."""

import pytest

from tests.faults.conftest import database, postgres
from tests.history.looking_back import game_of, read
from tests.support.server import Server
from tests.tables.released import COOKIES, includes, restore, returning, seen, seen_at

__all__ = ["database", "postgres"]


@pytest.fixture(scope="module")
def server(tmp_path_factory, database):
    with restore(Server(tmp_path_factory.mktemp("format-1"), **database)) as restored:
        yield restored


def test_every_table_its_history_and_the_board_are_as_they_were_left(server):
    ann = returning(server)
    for name, then in seen("tables").items():
        now = seen_at(ann, then.pop("code"))
        assert includes(now, then), (name, now)
    assert includes(read(ann, "/api/history/0"), seen("history"))
    assert includes(read(ann, f"/api/daily?date={seen('board')['date']}"), seen("board"))


def test_the_game_that_was_in_play_can_be_finished(server):
    ann, bo = (returning(server, cookie).open(seen("tables")["game in play"]["code"]) for cookie in COOKIES)
    bo.do("stand_in", seat=1)
    ann.play_out()
    assert max(ann.view["scores"]) >= 5
    assert ann.http.get(f"{game_of(ann)}/proof").json()["error"]["code"] == "no_proof"


def test_each_table_has_a_seal_of_its_own_for_its_next_game(server):
    ann = returning(server)
    tables = [ann.open(then["code"]).table for then in seen("tables").values()]
    seals = [table["seal"] for table in tables if not table["daily"]]
    assert len(set(seals)) == len(seals) > 1
