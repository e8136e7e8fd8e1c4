"""What is refused at the start, and what is not."""

import asyncio
import subprocess
import sys
from pathlib import Path

import pytest
from channels_redis.pubsub import RedisPubSubChannelLayer
from django.core.management import get_commands, load_command_class

from euchre_site.commands import COMMANDS
from euchre_site.config.services import redis_layer
from tests.faults.party import Party
from tests.faults.site import euchre
from tests.support.server import PATIENCE, Server, environment, free_port, wait_until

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


def test_a_variable_is_taken_literally(tmp_path):
    command = [sys.executable, MANAGE, "diffsettings"]
    env = environment(tmp_path, EUCHRE_SECRET_KEY="$abc", EUCHRE_METRICS_TOKEN=r"\$abc", abc="something else")
    shown = subprocess.check_output(command, env=env, text=True)
    assert "SECRET_KEY = '$abc'" in shown and r"METRICS_TOKEN = '\\$abc'" in shown


def test_sites_that_share_a_redis_do_not_hear_each_other(redis):
    def layer(url, key):
        return RedisPubSubChannelLayer(**redis_layer(redis.url + url, key)["CONFIG"])

    async def first_heard_by_one_site():
        listener = layer("", "one key")
        await listener.group_add("workers", channel := await listener.new_channel())
        with redis.client() as client:
            wait_until(lambda: client.pubsub_channels("*workers"), "the subscription")
        senders = {"by number": layer("/1", "one key"), "by key": layer("/0", "another"), "own": layer("/0", "one key")}
        for name, sender in senders.items():
            await sender.group_send("workers", {"from": name})
            await sender.flush()
        heard = await asyncio.wait_for(listener.receive(channel), PATIENCE)
        await listener.flush()
        return heard["from"]

    assert asyncio.run(first_heard_by_one_site()) == "own"


def test_manage_py_has_every_euchre_command(tmp_path, server):
    def manage(folder, *arguments):
        return subprocess.run([sys.executable, MANAGE, *arguments], env=environment(folder), capture_output=True)

    assert {name for name, app in get_commands().items() if app == "euchre_site"} == set(COMMANDS)
    for name in COMMANDS:
        assert load_command_class("euchre_site", name).create_parser("manage.py", name).description == COMMANDS[name]
    assert b"Would remove 0 tables" in manage(server.folder, "prune", "--dry-run").stdout
    assert manage(tmp_path, "prune", "--dry-run").returncode == 1 and not list(tmp_path.iterdir())
    site = Server(tmp_path)
    site.command[:1] = [sys.executable, MANAGE]
    with site:
        assert Party([site]).play().audit() == (0, 0, 0)
