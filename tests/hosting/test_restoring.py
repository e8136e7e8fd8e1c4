"""The manual's backups and restores, run as they are written."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.faults.party import Party
from tests.faults.site import query
from tests.hosting import manual
from tests.support.server import EUCHRE, PATIENCE, Server

# No Docker engine is needed: the container's commands go to our own PostgreSQL, and the tests stop and start the site.
DOCKER = """
docker() {
  case "$*" in
    "compose exec -T postgres "*) shift 4; "$@" ;;
    "compose stop web1 web2 worker" | "compose up -d" | "compose up -d --wait postgres") ;;
    *) echo "not a command that is known to work: docker $*" >&2; exit 9 ;;
  esac
}
"""


def shell(script, server, programs, **variables):
    path = os.pathsep.join([str(programs), os.environ["PATH"]])
    env = server.env | {"HOME": str(server.folder), "PATH": path} | variables
    return subprocess.run(
        ["sh", "-ec", script], cwd=server.folder, env=env, capture_output=True, text=True, timeout=PATIENCE
    )


def resting_party(server):
    party = Party([server] * 4).play()
    party.next_move()
    return party


def is_back_where_it_was(party, view, server):
    assert query(server, "SELECT code FROM tables_table") == [(party.code,)]
    for guest in party.guests:
        guest.open(party.code)
    assert party.guests[0].view == view
    assert party.play().audit() == (0, 0, 0)


def test_sqlite(tmp_path):
    def follow(number):
        ended = shell(manual.block("SQLite", number), server, Path(EUCHRE).parent)
        assert ended.returncode == 0, ended.stderr

    with Server(tmp_path) as server:
        party = resting_party(server)
        view = party.guests[0].view
        follow(0)
        Party([server]).play()
        server.kill()
        follow(1)
        is_back_where_it_was(party, view, server.start())


@pytest.fixture(scope="module")
def dumped(tmp_path_factory, postgres):
    with Server(tmp_path_factory.mktemp("dump"), DATABASE_URL=postgres.new_database("euchre")) as server:

        def follow(script):
            return shell(DOCKER + script, server, postgres.programs, PGHOST="127.0.0.1", PGPORT=str(postgres.port))

        yield server, follow


def test_postgresql_over_a_database_that_has_since_been_migrated_and_into_an_empty_one(dumped):
    server, follow = dumped
    party = resting_party(server)
    view = party.guests[0].view
    assert follow(manual.block("PostgreSQL")).returncode == 0
    Party([server]).play()
    server.kill()
    query(server, "CREATE TABLE added_later (table_id bigint REFERENCES tables_table)")
    for before in ("", "dropdb -U euchre euchre; createdb -U euchre euchre\n"):
        ended = follow(before + manual.block("PostgreSQL", 1))
        assert ended.returncode == 0, ended.stderr
        assert query(server, "SELECT to_regclass('added_later'), COUNT(*) FROM tables_table") == [(None, 1)]
    is_back_where_it_was(party, view, server.start())


def test_a_damaged_dump_leaves_the_database_as_it_was(dumped):
    server, follow = dumped
    follow(manual.block("PostgreSQL"))
    code = server.new_table()
    server.kill()
    dump = server.folder / "euchre.dump"
    dump.write_bytes(dump.read_bytes()[:-200])
    assert "pg_restore: error" in follow(manual.block("PostgreSQL", 1)).stderr
    assert (code,) in query(server, "SELECT code FROM tables_table")
