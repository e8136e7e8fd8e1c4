"""Each part is killed in the middle of a game. Two people, on two web processes, play with two bots."""

import re
import signal

import httpx
import pytest

from tests.faults.ledger import Audit
from tests.faults.party import Party
from tests.faults.site import Site, connect
from tests.support.guest import Guest
from tests.support.server import PATIENCE, wait_until

CLEAN = Audit(lost=0, doubled=0, broken=0)


@pytest.fixture(scope="module")
def shared_site(tmp_path_factory, postgres, redis):
    with Site(tmp_path_factory.mktemp("site"), 2, 1, DATABASE_URL=postgres.new_database(), REDIS_URL=redis.url) as site:
        yield site


@pytest.fixture
def site(shared_site, postgres, redis):
    yield shared_site.start()
    postgres.start()
    redis.start()
    assert "Traceback" not in shared_site.logs()


def health(server):
    return httpx.get(f"{server.url}/healthz", trust_env=False, timeout=PATIENCE)


def channel_of(client, code):
    [channel] = wait_until(lambda: client.pubsub_channels(f"*{code}"), "the table's channel")
    return channel.decode()


def leave_a_turn_with_the_worker(site):
    """It is handed over with the move, and not due for 1.8 s."""
    party = Party(site.webs, pace="slow")
    party.play_until_a_bot_is_due()
    return party


def test_a_move_in_flight_when_its_web_process_is_killed_is_made_once(site):
    party = Party(site.webs).play()
    while (move := party.next_move()).seat != 1:
        party.insist(move)
    party.send(move)
    site.webs[1].restart()
    party.guests[1].open(party.code)
    party.insist(move)
    assert party.play().audit() == CLEAN


def test_the_guests_of_a_process_that_stays_dead_are_shown_away_and_come_back_through_another(site):
    party = Party(site.webs).play()
    ann, bo = party.guests
    site.webs[1].kill()
    ann.until(lambda table: table["seats"][1]["away_for"] is not None)
    party.guests[1] = Guest(site.webs[0], bo.http.cookies).open(party.code)
    ann.until(lambda table: table["seats"][1]["away_for"] is None)
    assert party.play().audit() == CLEAN


def test_an_internal_error_of_postgresql_is_an_outage(site):
    http = Guest(site.webs[0]).http
    site.query("CREATE FUNCTION fail() RETURNS trigger AS 'BEGIN RAISE internal_error; END' LANGUAGE plpgsql")
    site.query("CREATE TRIGGER fail BEFORE INSERT ON tables_table EXECUTE FUNCTION fail()")
    reply = http.post("/api/tables", json={})
    site.query("DROP FUNCTION fail CASCADE")
    assert (reply.status_code, reply.json()["error"]["code"]) == (503, "try_again")
    assert http.post("/api/tables", json={}).status_code == 201


def test_a_turn_that_a_killed_worker_held_is_played_once(site):
    party = leave_a_turn_with_the_worker(site)
    site.workers[0].restart()
    party.guests[0].do("settings", pace="instant")
    assert party.play().audit() == CLEAN


def test_a_worker_that_is_asked_to_stop_leaves_its_turns_to_the_next(site):
    party, worker = leave_a_turn_with_the_worker(site), site.workers[0]
    party.guests[0].do("settings", pace="instant")
    worker.process.terminate()
    assert worker.process.wait(PATIENCE) == 0
    worker.start()
    assert party.play().audit() == CLEAN


def test_changes_travel_through_redis(site, redis):
    party = Party(site.webs, start=False)
    with redis.client() as client, client.pubsub() as listener:
        listener.subscribe(group := channel_of(client, party.code))
        assert listener.get_message(timeout=PATIENCE)["type"] == "subscribe"
        party.guests[0].do("rename", seat=0, name="Stored")
        while b"Stored" not in (published := listener.get_message(timeout=PATIENCE)["data"]):
            pass
        # A change that is not in the database can reach the sockets by no other way.
        client.publish(group, re.sub(rb'"version":\d', b'"version":9', published.replace(b"Stored", b"Relays")))
    party.guests[1].until(lambda table: table["seats"][0]["name"] == "Relays")


def test_games_go_on_without_redis_and_use_it_again_when_it_is_back(site, redis):
    party = Party(site.webs).play()
    with redis.client() as client:
        groups = [channel_of(client, party.code), channel_of(client, party.code).replace(party.code, "workers")]
    redis.kill()
    party.play(2)
    wait_until(lambda: health(site.webs[0]).json() == {"database": "ok", "redis": "down"}, "the outage to be noticed")
    redis.start()
    with redis.client() as client:
        wait_until(lambda: [count for _, count in client.pubsub_numsub(*groups)] == [2, 1], "all to subscribe again")
    wait_until(lambda: health(site.webs[0]).json()["redis"] == "ok", "the return to be noticed")
    assert party.play().audit() == CLEAN


def test_a_redis_that_freezes_is_noticed_and_holds_up_no_move(site, redis):
    party = Party(site.webs).play()
    redis.signal(signal.SIGSTOP)
    try:
        party.play(1)
        wait_until(lambda: health(site.webs[0]).json()["redis"] == "down", "the silence to be noticed")
    finally:
        redis.signal(signal.SIGCONT)
    wait_until(lambda: health(site.webs[0]).json()["redis"] == "ok", "the return to be noticed")
    assert party.play().audit() == CLEAN


def test_while_postgresql_is_down_a_move_is_told_to_try_again(site, postgres):
    party = Party(site.webs).play()
    move = party.next_move()
    postgres.kill()
    reply = party.attempt(move)
    assert reply["code"] == "try_again" and "Try again" in reply["message"]
    assert health(site.webs[0]).status_code == 503
    assert party.guests[1].http.post("/api/tables", json={}).json()["error"]["code"] == "try_again"
    postgres.start()
    party.insist(move)
    assert party.play().audit() == CLEAN
    assert all(health(web).status_code == 200 and web.new_table() for web in site.webs)


def test_a_move_in_flight_when_postgresql_is_killed_is_made_once(site, postgres):
    party = Party(site.webs).play()
    party.send(move := party.next_move())
    postgres.kill()
    postgres.start()
    party.reply(move)
    party.insist(move)
    assert party.play().audit() == CLEAN


def test_connections_that_postgresql_has_closed_cost_nobody_a_move(site):
    party = Party(site.webs).play()
    move = party.next_move()
    others = "datname = current_database() AND pid <> pg_backend_pid()"
    site.query(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others}")
    assert party.attempt(move)["type"] == "ok"
    assert all(web.new_table() for web in site.webs)


def test_a_move_that_the_database_does_not_answer_is_told_to_try_again_and_is_made_once(site):
    party = Party(site.webs).play()
    move = party.next_move()
    with connect(site.webs[0]) as holder, holder.transaction():
        holder.execute("SELECT 1 FROM tables_table WHERE code = %s FOR UPDATE", [party.code])
        assert party.attempt(move)["code"] == "try_again"
    party.insist(move)
    assert party.play().audit() == CLEAN


def test_a_process_that_freezes_in_the_middle_of_a_move_does_not_keep_the_table_locked(site):
    party = Party(site.webs).play()
    move = party.next_move()
    frozen, other = site.webs[move.seat], site.webs[1 - move.seat]
    try:
        with connect(frozen) as holder, holder.transaction():
            holder.execute("SELECT 1 FROM tables_table WHERE code = %s FOR UPDATE", [party.code])
            party.send(move)
            wait_until(lambda: site.query("SELECT 1 FROM pg_locks WHERE NOT granted"), "the move to reach the lock")
            frozen.process.send_signal(signal.SIGSTOP)
        party.guests[move.seat] = Guest(other, party.guests[move.seat].http.cookies).open(party.code)
        party.insist(move)
    finally:
        frozen.process.send_signal(signal.SIGCONT)
    assert party.play().audit() == CLEAN


def test_the_audit_sees_a_log_that_has_been_tampered_with(site):
    party = Party(site.webs).play()
    party.next_move()  # so that no bot is left to read the damage
    party.acknowledged.pop()
    table = f"SELECT id FROM tables_table WHERE code = '{party.code}'"
    site.query(f"DELETE FROM tables_step WHERE table_id = ({table}) AND seq = {party.acknowledged[0].seq + 1}")
    assert party.audit() == Audit(lost=1, doubled=1, broken=1)
