import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.faults.ledger import audit
from tests.faults.party import Party
from tests.faults.site import euchre, query
from tests.support.guest import Guest
from tests.support.programs import require
from tests.support.server import EUCHRE, Server, environment


def test_a_backup_taken_during_play_can_be_served_with_its_seats_and_private_links(server, tmp_path):
    resting = Party([server] * 4).play()
    resting.next_move()
    ann = resting.guests[0]
    token = ann.do("private_link")["link"]["url"].partition("#move=")[2]
    with ThreadPoolExecutor() as threads:
        backing_up = threads.submit(euchre, server.folder, "backup", str(tmp_path / "data"))
        while not backing_up.done():
            Party([server]).play()
    assert backing_up.result().returncode == 0
    assert (tmp_path / "data").stat().st_mode & 0o077 == 0

    with Server(tmp_path) as restored:
        assert query(restored, "PRAGMA integrity_check") == [("ok",)]
        last_step = "SELECT COALESCE(MAX(step.seq), 0) FROM tables_step step WHERE table_id = tables_table.id"
        assert not query(restored, f"SELECT code FROM tables_table WHERE seq <> ({last_step})")
        assert audit(restored, resting.acknowledged) == (0, 0, 0)
        assert Guest(restored, ann.http.cookies).open(resting.code).view == ann.view
        Guest(restored).open(resting.code).do("move_here", token=token)


def test_a_backup_overwrites_nothing(server, tmp_path):
    (tmp_path / "notes").write_text("mine")
    for taken in (tmp_path, tmp_path / "notes"):
        result = euchre(server.folder, "backup", str(taken))
        assert result.returncode == 1 and "already exists" in result.stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_a_key_given_in_the_environment_is_not_written_down(server, tmp_path):
    result = euchre(server.folder, "backup", str(tmp_path / "copy"), EUCHRE_SECRET_KEY="kept elsewhere")
    assert "EUCHRE_SECRET_KEY is not in it" in result.stdout
    assert [file.name for file in (tmp_path / "copy").iterdir()] == ["euchre.sqlite3"]


@pytest.mark.parametrize(
    ("variables", "cause"), [({}, "no database"), ({"DATABASE_URL": "postgresql://127.0.0.1/euchre"}, "pg_dump")]
)
def test_no_backup_is_made_of_data_that_is_not_there(tmp_path, variables, cause):
    result = euchre(tmp_path, "backup", str(tmp_path / "copy"), **variables)
    assert result.returncode == 1 and cause in result.stderr
    assert not (tmp_path / "copy").exists()


def test_a_backup_that_fails_leaves_nothing_that_looks_like_one(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "euchre.sqlite3").write_text("not a database " * 100)
    result = euchre(tmp_path, "backup", str(tmp_path / "copy"))
    assert result.returncode == 1 and "cannot back up" in result.stderr
    assert [file.name for file in tmp_path.iterdir()] == ["data"]


def test_a_read_only_folder_is_copied_with_the_moves_in_its_journal(server, tmp_path):
    code, data = server.new_table(), tmp_path / "data"
    shutil.copytree(server.database.parent, data, ignore=shutil.ignore_patterns("*-shm"))
    for path in (*data.iterdir(), data):
        path.chmod(0o500)
    # Root may write anywhere, unless it gives that up.
    humbly = [require("setpriv", "util-linux"), "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    subprocess.run([*humbly, EUCHRE, "backup", tmp_path / "copy/data"], env=environment(tmp_path), check=True)
    assert (code,) in query(Server(tmp_path / "copy"), "SELECT code FROM tables_table")
    assert (tmp_path / "copy/data/secret-key").read_text().strip() == (data / "secret-key").read_text()
