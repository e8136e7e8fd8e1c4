import psutil
import pytest

from tests.faults.party import Party
from tests.faults.site import query
from tests.support.guest import Guest
from tests.support.server import Server


def is_refused_and_then_goes_on(server, fill_the_disk, make_room):
    party = Party([server] * 4).play()
    move = party.next_move()
    fill_the_disk()
    assert party.attempt(move)["code"] == "try_again"
    assert party.guests[0].http.get("/healthz").status_code == 503
    assert party.guests[0].http.post("/api/tables", json={}).status_code == 503
    assert Guest(server).open(party.code).view["seq"] == move.seq
    make_room()
    assert party.attempt(move)["type"] == "ok"
    assert party.guests[0].http.get("/healthz").status_code == 200
    party.play()
    server.kill()
    assert party.audit() == (0, 0, 0)
    assert server.log.read_text().count("ERROR") == 1


@pytest.mark.skipif(not psutil.LINUX, reason="needs Linux, to limit a running process's files")
def test_a_full_disk_refuses_the_move_and_loses_nothing_on_sqlite(tmp_path):
    with Server(tmp_path) as server:

        def limit_files(size):
            psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))

        is_refused_and_then_goes_on(server, lambda: limit_files(4096), lambda: limit_files(psutil.RLIM_INFINITY))
    assert query(server, "PRAGMA integrity_check") == [("ok",)]


def test_a_full_disk_refuses_the_move_and_loses_nothing_on_postgresql(tmp_path, postgres):
    # PostgreSQL's own error, raised by a trigger at the point where a full disk would raise it.
    fill = (
        "CREATE FUNCTION no_room() RETURNS trigger AS 'BEGIN RAISE disk_full; END' LANGUAGE plpgsql;"
        "CREATE TRIGGER no_room BEFORE INSERT ON tables_step EXECUTE FUNCTION no_room();"
        "CREATE TRIGGER no_room BEFORE INSERT ON tables_table EXECUTE FUNCTION no_room();"
        "CREATE TRIGGER no_room BEFORE UPDATE ON tables_process EXECUTE FUNCTION no_room();"
    )
    with Server(tmp_path, DATABASE_URL=postgres.new_database()) as server:
        is_refused_and_then_goes_on(
            server, lambda: query(server, fill), lambda: query(server, "DROP FUNCTION no_room CASCADE")
        )
