"""A migration that takes a long time, under a database's time limits, and is killed half-way."""

from contextlib import ExitStack

import psycopg
import pytest

from tests.faults.site import euchre, query
from tests.hosting.proxies import PgBouncer
from tests.hosting.test_set_ups import refusal, serve
from tests.support.server import Server, wait_until

# Python imports this as each process starts. It gives the site one more migration.
SITECUSTOMIZE = "import os, euchre_site; euchre_site.__path__.append(os.path.dirname(__file__))"
MIGRATION = """
import pathlib, sys, time
from django.db import migrations, transaction

def slowly(apps, editor):
    def query_slowly():
        editor.execute("SELECT pg_sleep(0.7)" if editor.connection.vendor == "postgresql" else "SELECT 1")

    query_slowly()
    with transaction.atomic():
        editor.execute("CREATE TABLE finished (done integer)")
        print("Half of the games are done.", file=sys.stderr)
        while pathlib.Path("hold").exists():
            time.sleep(0.05)
        query_slowly()

class Migration(migrations.Migration):
    atomic = False
    operations = [migrations.RunPython(slowly)]
"""


@pytest.fixture(params=["sqlite", "postgresql", "pgbouncer"])
def impatient_database(request):
    with ExitStack() as running:
        if request.param == "sqlite":
            yield {}
            return
        postgres = request.getfixturevalue("postgres")
        bouncer = PgBouncer(postgres)
        with psycopg.connect(bouncer.direct_url, autocommit=True) as direct:
            for limit in ("statement_timeout", "lock_timeout", "idle_in_transaction_session_timeout"):
                direct.execute(f"ALTER DATABASE {bouncer.name} SET {limit} = '600ms'")
        running.enter_context(bouncer)
        yield {"DATABASE_URL": bouncer.url if request.param == "pgbouncer" else bouncer.direct_url}


def test_a_slow_migration_shows_its_progress_and_the_next_start_finishes_it(tmp_path, impatient_database, redis):
    (tmp_path / "sitecustomize.py").write_text(SITECUSTOMIZE)
    (tmp_path / "migrations").mkdir()
    (tmp_path / "migrations" / "__init__.py").touch()
    (tmp_path / "migrations" / "0001_slow.py").write_text(MIGRATION)
    (tmp_path / "hold").touch()
    variables = impatient_database | {"PYTHONPATH": str(tmp_path), "REDIS_URL": redis.url}
    first, second = (Server(tmp_path, "--no-worker", **variables) for _ in range(2))

    def launch_until(server, words):
        server.launch()
        wait_until(lambda: not server.is_healthy() and words in server.log.read_text(), words)

    try:
        launch_until(first, "Half of the games are done.")
        launch_until(second, "Waiting for another process")
        assert not first.is_healthy()  # and still alive
        first.kill()
        (tmp_path / "hold").unlink()
        wait_until(second.is_healthy, "the second start")
    finally:
        first.kill()
        second.kill()
    assert query(second, "SELECT * FROM finished") == []


def test_a_database_from_another_version_is_named_and_left_alone(tmp_path):
    with Server(tmp_path) as server:
        query(
            server, "INSERT INTO django_migrations (app, name, applied) VALUES ('tables', '9999_later', '2030-01-01')"
        )
    assert "from a later version" in refusal(tmp_path, *serve())

    query(server, "DELETE FROM django_migrations WHERE name NOT LIKE '0001%'")
    before = query(server, "SELECT * FROM django_migrations")
    assert "from an earlier version" in euchre(tmp_path, "prune", "--dry-run").stderr
    assert query(server, "SELECT * FROM django_migrations") == before
