"""What is refused at the start, and what is not."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.faults.party import Party
from tests.faults.site import euchre
from tests.support.server import Server, environment, free_port

MANAGE = Path(__file__).parents[2] / "manage.py"


def refusal(folder, *arguments, **variables):
    result = euchre(folder, *arguments, **variables)
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    return line


def serve():
    return "serve", "--host", "127.0.0.1", "--port", str(free_port())


def test_splitting_off_the_worker_needs_redis(tmp_path):
    assert "euchre worker needs REDIS_URL" in refusal(tmp_path, "worker")
    assert "--no-worker needs REDIS_URL" in refusal(tmp_path, *serve(), "--no-worker")


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("DATABASE_URL", "postgresql://ann:hunter2@127.0.0.1:{port}/euchre", "refused"),
        ("DATABASE_URL", "postgresql://ann:hunter2@127.0.0.1:{port}", "database's name"),
        ("DATABASE_URL", "postgresql://ann:hunter2/3@127.0.0.1:{port}/euchre", "Percent-encode"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1:port", "bad host or port"),
        ("EUCHRE_PUBLIC_URL", "https://localhost/euchre", "no path"),
    ],
)
def test_an_address_that_cannot_work_is_refused_without_showing_its_password(tmp_path, name, value, cause):
    line = refusal(tmp_path, *serve(), **{name: value.format(port=free_port())})
    assert name in line and cause in line and "hunter2" not in line


def test_a_process_with_another_secret_key_is_refused(tmp_path, postgres, redis):
    shared = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    with Server(tmp_path, "--no-worker", **shared):
        assert "different secret key" in refusal(tmp_path / "another machine", *serve(), **shared)


def test_a_server_starts_and_plays_while_redis_is_away(tmp_path):
    with Server(tmp_path, REDIS_URL=f"redis://127.0.0.1:{free_port()}") as server:
        assert Party([server]).play().audit() == (0, 0, 0)
    assert server.log.read_text().count("Redis is unreachable") == 1


def test_djangos_deployment_checks_pass_behind_https(tmp_path):
    command = [sys.executable, MANAGE, "check", "--deploy", "--fail-level", "WARNING"]
    env = environment(tmp_path, EUCHRE_PUBLIC_URL="https://cards.example.org")
    result = subprocess.run(command, env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
