"""The manual's PgBouncer, in transaction mode."""

import psycopg

from tests.faults.party import Party
from tests.hosting import manual
from tests.hosting.proxies import PgBouncer
from tests.hosting.test_set_ups import refusal, serve

FIRST_RELEASES_LOCK = 0x657563687265


def test_a_game_goes_on_across_a_restart_and_no_lock_is_left(tmp_path, postgres):
    with PgBouncer(postgres) as bouncer, psycopg.connect(bouncer.direct_url, autocommit=True) as direct:
        direct.execute(manual.adapted(manual.block("Behind PgBouncer", 1), {"euchre": bouncer.name}))
        bouncer.kill()
        bouncer.start()
        direct.execute("SELECT pg_advisory_lock(%s)", [FIRST_RELEASES_LOCK])
        with manual.server(
            tmp_path, manual.adapted(manual.block("Behind PgBouncer", 2), {"6432": bouncer.port})
        ) as site:
            party = Party([site]).play()
            site.restart()
            party.guests[0].open(party.code)
            assert party.play().audit() == (0, 0, 0)
        others = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND pid <> pg_backend_pid()"
        assert not direct.execute(others).fetchall()
        with psycopg.connect(bouncer.url) as pooled:
            assert pooled.execute("SHOW idle_in_transaction_session_timeout").fetchone() == ("4s",)


def test_a_pgbouncer_that_refuses_our_options_is_told_what_to_set(tmp_path, postgres):
    with PgBouncer(postgres, without=["ignore_startup_parameters"]) as bouncer:
        assert "ignore_startup_parameters = options" in refusal(tmp_path, *serve(), DATABASE_URL=bouncer.url)
