"""Windows, simulated; and the wheels that each family computer would be given."""

import signal
import socket
import tomllib
from contextlib import ExitStack
from pathlib import Path

import pytest
from django.db import connection
from packaging.requirements import Requirement

from tests.faults.party import Party
from tests.faults.site import euchre
from tests.support.guest import seat_guests
from tests.support.server import PATIENCE, Server, wait_until

WINDOWS = {
    "PYTHONPATH": str(Path(__file__).with_name("like_windows")),
    "PYTHONWARNDEFAULTENCODING": "1",
    "PYTHONIOENCODING": "cp1252",
}


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("windows"), EUCHRE_PUBLIC_URL="http://den_pc:8000", **WINDOWS) as running:
        yield running


def test_on_windows_sharp_plays_hints_and_reviews(windows):
    [ann] = seat_guests(windows, 1, bots="sharp", hints=True, options={"target": 5})
    ann.await_turn()
    assert ann.do("hint", seat=0)["hint"]["action"] in ann.view["legal"]
    ann.play_out()
    assert ann.http.get(f"/api/tables/{ann.code}/games/1/hands/1/review/0").status_code == 200
    assert "ERROR" not in windows.log.read_text()


def test_on_windows_more_connections_than_it_can_hold_are_refused_and_the_game_goes_on(windows):
    party = Party([windows]).play(1)
    with ExitStack() as crowd:
        for _ in range(550):
            crowd.enter_context(socket.create_connection(("127.0.0.1", windows.port)))
        wait_until(lambda: "Windows holds" in windows.log.read_text(), "the refusal")
        party.play()
    wait_until(windows.is_healthy, "room for a request")
    assert party.audit() == (0, 0, 0)


def test_on_windows_the_other_commands_work_and_ctrl_c_stops_the_server(windows, tmp_path):
    for command in (["backup", str(tmp_path / "copy")], ["prune"], ["arena", "easy", "easy", "--pairs=1", "--jobs=1"]):
        ended = euchre(windows.folder, *command, **WINDOWS)
        assert ended.returncode == 0, ended.stderr
    windows.process.send_signal(signal.SIGINT)
    assert windows.process.wait(PATIENCE) == 0
    assert "Traceback" not in windows.log.read_text()


@pytest.mark.django_db
def test_a_commit_is_flushed_from_a_macs_drive_cache():
    with connection.cursor() as cursor:
        assert [cursor.execute(f"PRAGMA {name}").fetchone() for name in ("fullfsync", "synchronous")] == [(1,), (2,)]


@pytest.mark.parametrize(
    ("machine", "package", "with_a_wheel", "without"),
    [
        ("x86_64", "numba", "0.62.1", "0.63.0"),
        ("x86_64", "cryptography", "48.0.1", "49.0.0"),
        ("x86_64", "autobahn", "24.4.2", "26.11.2"),
        ("arm64", "autobahn", "24.4.2", "26.11.2"),
    ],
)
def test_only_a_mac_is_held_to_the_last_version_with_a_wheel(machine, package, with_a_wheel, without):
    """`tasks.py wheels` found these, and looks for more among today's packages."""
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [each for each in map(Requirement, project["dependencies"]) if each.name == package]

    def allows(system, version):
        there = {"sys_platform": system, "platform_machine": machine}
        return all(version in each.specifier for each in wanted if not each.marker or each.marker.evaluate(there))

    assert allows("darwin", with_a_wheel) and not allows("darwin", without) and allows("linux", without)
