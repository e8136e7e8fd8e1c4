"""Installing and starting, as a newcomer would."""

import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import EUCHRE, environment, free_port

ROOT = Path(__file__).parents[2]


def run(command, folder, **variables):
    env = environment(folder, **variables)
    return subprocess.run(command, env=env, cwd=folder, capture_output=True, text=True, timeout=120)


def refusal(folder, port, **variables):
    ended = run([EUCHRE, "serve", "--host", "127.0.0.1", "--port", str(port)], folder, **variables)
    assert ended.returncode != 0
    [line] = (ended.stdout + ended.stderr).splitlines()
    return line


def test_a_busy_port_ends_with_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", port := free_port())):
        assert f"port {port}: Address already in use" in refusal(tmp_path, port)


def test_an_unusable_data_folder_ends_with_one_clear_line(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot use the data folder" in refusal(tmp_path, free_port(), EUCHRE_DATA_DIR=str(tmp_path / "file/data"))


def test_a_damaged_database_ends_with_one_clear_line_and_is_left_alone(tmp_path):
    database = tmp_path / "data" / "euchre.sqlite3"
    database.parent.mkdir()
    database.write_text("not a database " * 100)
    assert "cannot use the database" in refusal(tmp_path, free_port())
    assert database.read_text() == "not a database " * 100


@pytest.mark.parametrize("name", ["EUCHRE_PUBLIC_URL", "EUCHRE_TIME_ZONE", "EUCHRE_RATE_LIMITS", "DATABASE_URL"])
def test_a_mistaken_variable_is_named(tmp_path, name):
    assert name in refusal(tmp_path, free_port(), **{name: "nonsense"})


def test_manage_py_finds_no_missing_migration_and_keeps_one_private_secret_key(tmp_path):
    keys = set()
    for arguments in (["makemigrations", "--check"], ["check"]):
        ended = run([sys.executable, ROOT / "manage.py", *arguments], tmp_path)
        assert ended.returncode == 0, ended.stdout + ended.stderr
        keys.add((tmp_path / "data" / "secret-key").read_text())
    assert [len(key) for key in keys] == [50]
    assert (tmp_path / "data" / "secret-key").stat().st_mode & 0o077 == 0
