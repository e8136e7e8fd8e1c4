"""Connections that go silent without closing. One process, with a relay before PostgreSQL and another before Redis."""

import signal
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from euchre_site.config.watched_connection import QUIET_SECONDS
from tests.faults.party import Party
from tests.faults.relay import Relay
from tests.faults.site import query
from tests.support.server import PATIENCE, Server, wait_until

CLEAN = (0, 0, 0)


@pytest.fixture(scope="module")
def to_postgres(postgres):
    with Relay(postgres.port) as relay:
        yield relay


@pytest.fixture(scope="module")
def to_redis(redis):
    with Relay(redis.port) as relay:
        yield relay


@pytest.fixture(scope="module")
def site(tmp_path_factory, postgres, redis, to_postgres, to_redis):
    urls = {
        "DATABASE_URL": to_postgres.instead_of(postgres.new_database()),
        "REDIS_URL": to_redis.instead_of(redis.url),
    }
    with Server(tmp_path_factory.mktemp("silence"), "--no-worker", **urls) as server:
        yield server
    assert "Traceback" not in server.log.read_text()


def health(site):
    return httpx.get(f"{site.url}/healthz", trust_env=False, verify=False, timeout=PATIENCE).json()


def wait_until_well(site):
    wait_until(lambda: health(site) == {"database": "ok", "redis": "ok"}, "the process to be well")


def test_moves_and_requests_are_refused_in_a_silence_and_go_on_after_it(site, to_postgres):
    party = Party([site] * 4).play()
    move = party.next_move()
    with to_postgres.silent(), ThreadPoolExecutor() as other:
        request = other.submit(party.guests[0].http.post, "/api/tables", json={})
        assert party.attempt(move)["code"] == "try_again"
        assert request.result().status_code == 503
    party.insist(move)
    wait_until_well(site)
    assert party.play().audit() == CLEAN


def test_a_connection_that_goes_silent_with_a_table_locked_lets_go_and_the_move_is_made_once(site, to_postgres):
    party = Party([site] * 4).play()
    move = party.next_move()
    gone_silent = to_postgres.go_silent_after(move.action.encode())
    party.insist(move)
    assert gone_silent.is_set()
    assert party.play().audit() == CLEAN


def test_a_paused_postgresql_is_given_up_on(site, postgres):
    party = Party([site] * 4).play()
    move = party.next_move()
    postgres.signal(signal.SIGSTOP)
    try:
        party.send(move)
        assert party.guests[0].http.post("/api/tables", json={}).status_code == 503
        assert party.reply(move)["code"] == "try_again"
    finally:
        postgres.signal(signal.SIGCONT)
    party.insist(move)
    wait_until_well(site)
    assert party.play().audit() == CLEAN


def test_a_statement_that_is_only_slow_is_waited_for(site):
    party = Party([site] * 4).play()
    move = party.next_move()
    query(
        site,
        f"CREATE FUNCTION slow() RETURNS trigger AS 'BEGIN PERFORM pg_sleep({QUIET_SECONDS + 1}); RETURN NEW; END'"
        " LANGUAGE plpgsql; CREATE TRIGGER slow BEFORE INSERT ON tables_step FOR EACH ROW EXECUTE FUNCTION slow()",
    )
    try:
        party.insist(move)
    finally:
        query(site, "DROP FUNCTION slow CASCADE")
    assert party.play().audit() == CLEAN


def test_a_silent_redis_is_used_again_even_if_the_first_new_connection_is_silent_too(site, to_redis):
    wait_until_well(site)
    with to_redis.silent():
        opened = to_redis.opened
        wait_until(lambda: health(site)["redis"] == "down" and to_redis.opened > opened, "it to try again")
    wait_until_well(site)
