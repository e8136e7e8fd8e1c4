"""Kills, many processes, and a hall full of phones on one address."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest

from tests.faults.site import Site, connect, euchre, query
from tests.parties.guests import PartyGuest, eager, hosted, joined, play, sit_down
from tests.support.guest import Guest
from tests.support.server import Server, wait_until

# Far more counting than it will be given time for.
STALL = (
    "CREATE TRIGGER stall AFTER INSERT ON parties_sitting"
    f" BEGIN SELECT COUNT(*) FROM {', '.join(f'tables_seat s{number}' for number in range(5))}; END"
)


def fire(guest, kind, **fields):
    guest.socket.send(json.dumps({"type": kind, "id": kind} | fields))


def is_being_written(server):
    with closing(sqlite3.connect(server.database, timeout=0.5, isolation_level=None)) as connection:
        try:
            connection.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return True
    return False


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("limited"), EUCHRE_RATE_LIMITS="on") as running:
        yield running
    assert "Traceback" not in running.log.read_text()


def made_for(host):
    return query(host.server, f"SELECT COUNT(*) FROM tables_table WHERE terms->>'party' = '{host.code}'")[0][0]


def test_a_kill_while_tables_are_being_made_leaves_no_part_of_the_round(limited):
    host = hosted(limited, pace="slow").add(100)
    query(limited, STALL)
    fire(host, "start_round", round=1)
    wait_until(lambda: is_being_written(limited), "the round to be half made")
    limited.kill()
    query(limited, "DROP TRIGGER stall")
    limited.start()
    assert (host.afresh()["round"], len(host.names), made_for(host)) == (0, 100, 0)
    for _ in range(2):
        host.do("start_round", id="start_round", round=1)
    assert made_for(host) == 25
    host.do("finish")


@pytest.fixture(scope="module")
def site(tmp_path_factory, postgres, redis):
    folder, variables = tmp_path_factory.mktemp("site"), {"DATABASE_URL": postgres.new_database()}
    running = Site(folder, webs=2, workers=0, REDIS_URL=redis.url, **variables)
    for web in running.webs:
        web.command.append("--no-worker")  # no bot plays here
    with running:
        yield running
    assert "Traceback" not in running.logs(), running.logs()[-3000:]


@contextmanager
def killed_before_a_sitting_is_written(server):
    with connect(server) as connection, connection.transaction():
        connection.execute("LOCK parties_sitting IN SHARE MODE")
        yield
        wait_until(lambda: query(server, "SELECT 1 FROM pg_locks WHERE NOT granted"), "the write to be reached")
        server.kill()


def test_changes_that_race_in_two_processes_all_count_once(site):
    host = hosted(site.webs[0], hands=1)
    guests = [PartyGuest(site.webs[number % 2]).open(host.code) for number in range(12)]
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(lambda guest: guest.do("join", name="Ann"), guests))
        hosts = [host.on(web) for web in site.webs * 2]
        list(pool.map(lambda each: each.do("start_round", round=1), hosts))
        tables, by_id = hosts[0].party["tables"], {guest.me: guest for guest in guests}
        assert all(each.party["tables"] == tables for each in hosts) and len(set(hosts[0].names)) == 12
        assert made_for(host) == 3
        scores = list(pool.map(lambda table: play(sit_down(by_id, table)), tables[:2]))
    waiting = sit_down(by_id, tables[2])
    hosts[1].do("score", round=1, table=3, points=[1, 2])
    for player in waiting:
        player.until(lambda told: told["status"] == "lobby")
    for guest in guests:
        guest.until(lambda party: party["round_over"])
        assert [table["points"] for table in guest.party["tables"]] == [scores[0][:2], scores[1][:2], [1, 2]]


def test_another_process_carries_on_from_a_kill_with_no_score_counted_twice(site):
    doomed, other = site.webs
    host = hosted(other, hands=1)
    guests = joined(host, 4)
    with killed_before_a_sitting_is_written(doomed):
        fire(host.on(doomed), "start_round", round=1)
    assert host.afresh()["round"] == 0 and not guests[1].http.get("/api/tables").json()
    host.do("start_round", id="start_round", round=1)
    [table] = host.party["tables"]

    site.start()
    players = sit_down(guests, table)
    play(players, until=lambda told: sum(len(player.view["hand"]) for player in players) == 1)
    view = players[players[0].view["turn"]].view
    last = {"seat": view["seat"], "seq": view["seq"], "action": eager(view["legal"])}
    mover = Guest(doomed, players[view["seat"]].http.cookies).open(table["code"])
    with killed_before_a_sitting_is_written(doomed):
        fire(mover, "act", **last)
    assert not host.afresh()["round_over"] and guests[1].at_table(table["code"]).view["seq"] == view["seq"]
    for _ in range(2):
        players[view["seat"]].do("act", id="act", **last)
    scores = guests[1].at_table(table["code"]).view["scores"]
    assert host.afresh()["round_over"] and host.points == dict(zip(table["seats"], scores, strict=True))


def test_two_hundred_phones_on_one_address_meet_no_limit(limited):
    host = hosted(limited)
    guests = [PartyGuest(limited) for _ in range(200)]
    for guest in guests:
        guest.http.get("/api/find", params={"code": host.code}).raise_for_status()
        guest.open(host.code)
    for number, guest in enumerate(guests):
        fire(guest, "join", name=f"Guest {number}")
    assert {guest.reply()["type"] for guest in guests} == {"ok"}
    assert len(host.start_round()) == 50
    for guest in guests:
        assert len(guest.at_table(guest.until(lambda party: party["round"]).party["my_table"]).view["hand"]) == 5


def test_one_guest_cannot_flood_a_party(limited):
    [guest] = joined(hosted(limited), 1).values()
    assert "too_many" in [guest.outcome("rename", player=1, name=f"Ann {number}") for number in range(61)]


def test_pruning_takes_idle_parties_and_spares_the_tables_of_a_live_one(limited):
    forgotten, played, live = (hosted(limited) for _ in range(3))
    for host in (played, live):
        joined(host, 4)
        host.start_round()
    query(limited, f"UPDATE tables_table SET changed_at = 0 WHERE terms->>'party' = '{live.code}'")
    query(limited, f"UPDATE parties_party SET changed_at = 0 WHERE code IN ('{forgotten.code}', '{played.code}')")
    said = euchre(limited.folder, "prune", "--played-days", "1").stdout
    assert "Removed 1 party that never started" in said and "Removed 1 party with games" in said
    assert [(host.get("").status_code, made_for(host)) for host in (forgotten, played, live)] == (
        [(404, 0), (404, 0), (200, 1)]
    )
    assert played.outcome("finish") == "unknown_party"
