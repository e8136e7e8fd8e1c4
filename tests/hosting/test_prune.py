import pytest

from tests.faults.party import Party
from tests.faults.site import euchre, query
from tests.support.guest import Guest
from tests.support.server import Server

DAY = 24 * 3600


def test_pruning_takes_only_what_it_was_asked_to(tmp_path, database):
    def prune(*flags):
        result = euchre(tmp_path, "prune", *flags, **database)
        assert result.returncode == 0, result.stderr
        about = [line.split(" that ")[0].split(" with ")[0].split()[-1][:4] for line in result.stdout.splitlines()]
        assert about == (["tabl", "tabl", "part", "part"] if "--played-days" in flags else ["tabl", "part"])
        return {code for (code,) in query(server, "SELECT code FROM tables_table")}

    with Server(tmp_path, **database) as server:
        forgotten, played, ann = server.new_table(name="Ann"), Party([server]).play(), Guest(server)
        played.next_move()
        daily = ann.http.post("/api/daily", json={"pace": "instant"}).json()["code"]
        ann.open(daily).play_out()
        query(server, f"UPDATE tables_table SET changed_at = changed_at - {40 * DAY}")
        fresh = server.new_table()

        assert prune("--dry-run", "--played-days", "0") == {forgotten, played.code, daily, fresh}
        assert prune("--played-days", "41") == {played.code, daily, fresh}
        assert prune() == {played.code, daily, fresh}
        assert prune("--played-days", "39") == {daily, fresh}
        assert played.guests[0].outcome("say", text="Hello?") == "unknown_table"

        query(server, "INSERT INTO daily_dailydeal VALUES ('2025-01-01', 0, '[]', 0)")
        query(server, "UPDATE daily_dailytry SET deal_id = '2025-01-01'")
        query(server, "UPDATE daily_dailymargin SET deal_id = '2025-01-01'")
        assert prune("--played-days", "39") == {fresh}
        assert query(server, "SELECT COUNT(*) FROM tables_step") == [(0,)]
        board = ann.http.get("/api/daily?date=2025-01-01").json()
        assert (board["players"], board["mine"]["margin"]) == (1, ann.view["scores"][0] - ann.view["scores"][1])


def test_a_negative_age_is_refused(tmp_path):
    result = euchre(tmp_path, "prune", "--days=-1")
    assert result.returncode == 2 and "whole number of days" in result.stderr


@pytest.mark.parametrize("command", [["prune", "--dry-run"], ["prune"], ["backup"]], ids=" ".join)
def test_a_mistyped_data_folder_is_named_and_not_made(tmp_path, command):
    result = euchre(tmp_path, *command)
    assert result.returncode == 1 and f"no database in {tmp_path / 'data'}" in result.stderr
    assert not list(tmp_path.iterdir())


def test_a_dry_run_makes_no_tables_in_a_mistaken_postgresql_database(tmp_path, postgres):
    url = postgres.new_database()
    assert "no server has used" in euchre(tmp_path, "prune", "--dry-run", DATABASE_URL=url).stderr
    assert not query(Server(tmp_path, DATABASE_URL=url), "SELECT 1 FROM pg_tables WHERE schemaname = 'public'")
