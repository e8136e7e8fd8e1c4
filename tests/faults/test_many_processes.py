"""Four web processes and two workers, started together on an empty database of each kind."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.clubs.members import Clubber, club_of
from tests.faults.party import Party
from tests.faults.site import Site
from tests.notifications.push_service import PushService
from tests.support.guest import Guest, cautious
from tests.support.server import PATIENCE, free_port, wait_until

ROUNDS = 5
TOKEN = "a token for the figures"


@pytest.fixture(scope="module")
def site(tmp_path_factory, database, redis):
    variables = {"REDIS_URL": redis.url, "EUCHRE_METRICS_TOKEN": TOKEN, "EUCHRE_PUSH_STAND_IN_PORT": str(free_port())}
    with Site(tmp_path_factory.mktemp("site"), 4, 2, **variables, **database) as site:
        yield site
    assert "Traceback" not in site.logs()


def race(guests, messages):
    """Every message is on its way before any answer is read."""
    for guest, message in zip(guests, messages, strict=True):
        guest.socket.send(json.dumps(message))
    return [guest.reply().get("code", "ok") for guest in guests]


def figure(server, name):
    page = httpx.get(f"{server.url}/metrics", headers={"Authorization": f"Bearer {TOKEN}"}, trust_env=False).text
    return float(re.search(f"^{name} (.*)", page, re.MULTILINE)[1])


def test_processes_that_start_together_migrate_once(site):
    applied = site.query("SELECT app, name FROM django_migrations")
    assert applied and len(applied) == len(set(applied))


def test_four_players_on_four_processes_play_two_hands(site):
    party = Party(site.webs)
    while party.next_move() and party.guests[0].view["hand_number"] < 3:
        party.play(1)
    assert len({card for guest in party.guests for card in guest.view["hand"]}) == 20
    assert party.audit() == (0, 0, 0)


def test_a_new_table_and_a_missed_turn_are_each_told_once_under_one_key(site):
    ann, bo = club_of(site.webs[0], 2)
    with PushService(site.variables["EUCHRE_PUSH_STAND_IN_PORT"]) as push:
        phone, bo = push.device(), Clubber(site.webs[1], bo.club, bo.http.cookies)
        bo.did("/notifications", tables=True, subscription=phone.subscription)
        key = bo.http.post("/api/notifications", json={"turns": True}).json()["key"]
        code = ann.new_table(name="Ann", bots="easy")
        bo.open(code).do("sit", name="Bo", seat=1)
        bo.hang_up()
        ann.open(code).do("start")
        ann.until(lambda table: table["view"])
        while ann.until(lambda table: table["view"]["turn"] in (0, 1)).view["turn"] == 0:
            ann.act(cautious(ann.view["legal"]))
        # Each process that changes the table sees that he is missing his turn.
        for web in site.webs:
            Guest(web, ann.http.cookies).open(code).do("say", text="Bo?")
        wait_until(lambda: len(phone.posts) >= 2, "his turn")
        Guest(site.webs[2], bo.http.cookies).http.post("/api/notifications/test", json={})
        wait_until(lambda: len(phone.posts) >= 3, "the test")
        assert [notice["title"] for notice in phone.notices] == ["Tuesdays", "It’s your turn", "Notifications are on"]
        assert phone.signer()[0] == key


def test_one_of_four_guests_gets_the_seat_that_all_want(site):
    for _ in range(ROUNDS):
        code = site.webs[0].new_table()
        guests = [Guest(web).open(code) for web in site.webs]
        outcomes = race(guests, [{"type": "sit", "id": "sit", "name": name, "seat": 1} for name in "ABCD"])
        assert sorted(outcomes) == ["ok", "seat_taken", "seat_taken", "seat_taken"]
        for guest in guests:
            assert (
                guest.until(lambda table: table["seats"][1]).table["seats"][1]["name"] == "ABCD"[outcomes.index("ok")]
            )


def test_starts_at_the_same_moment_deal_once(site):
    for _ in range(ROUNDS):
        party = Party(site.webs, start=False)
        assert sorted(race(party.guests, [{"type": "start", "id": "start"}] * 4)) == ["already_started"] * 3 + ["ok"]
        assert party.next_move().seq == 1
        assert party.play(1).audit() == (0, 0, 0)


@pytest.mark.parametrize(("ids", "expected"), [("ab", ["ok", "stale"]), ("aa", ["ok", "ok"])])
def test_two_moves_at_one_seq_make_one_step(site, ids, expected):
    party = Party(site.webs)
    for _ in range(ROUNDS):
        move = party.next_move()
        guest = party.guests[move.seat]
        tabs = [guest, Guest(site.webs[move.seat - 1], guest.http.cookies).open(party.code)]
        act = {"type": "act", "seat": move.seat, "seq": move.seq, "action": move.action}
        assert sorted(race(tabs, [act | {"id": f"{each}{move.seq}"} for each in ids])) == expected
        party.acknowledged.append(move)
    assert party.audit() == (0, 0, 0)


def test_two_workers_share_the_tables_and_make_each_bots_move_once(site):
    def both_have_played():
        with ThreadPoolExecutor() as threads:
            parties = list(threads.map(lambda web: Party([web]).play(5), site.webs))
        assert [party.audit() for party in parties] == [(0, 0, 0)] * 4
        return all(figure(worker, "euchre_bot_delay_seconds_count") for worker in site.workers)

    assert any(both_have_played() for _ in range(10))  # a table's code decides whose it is


def test_two_workers_that_both_believe_a_turn_is_theirs_make_one_move(site):
    party = Party(site.webs[:1], pace="slow")
    table = f"code = '{party.code}'"

    def is_leased():
        seq = party.play_until_a_bot_is_due()
        # One worker is waiting out the pace. To the other the turn now looks overdue.
        site.query(f"UPDATE tables_table SET due_at = 1 WHERE {table} AND seq = {seq}")
        party.guests[0].until(lambda seen: seen["view"]["seq"] > seq)
        return site.query(f"SELECT 1 FROM tables_table WHERE {table} AND leased_seq >= {seq}")

    assert any(is_leased() for _ in range(5))
    party.guests[0].do("settings", pace="instant")
    assert party.play().audit() == (0, 0, 0)


def test_the_daily_deal_gives_the_same_replies_on_every_process(site):
    def play(web):
        guest = Guest(web)
        guest.open(guest.http.post("/api/daily", json={"pace": "instant"}).json()["code"]).play_out()
        steps = f"tables_step step JOIN tables_table ON tables_table.id = table_id WHERE code = '{guest.code}'"
        return site.query(f"SELECT events FROM {steps} ORDER BY step.seq")

    with ThreadPoolExecutor() as threads:
        first, *others = threads.map(play, site.webs[:3])
    assert len(first) > 60 and others == [first, first]


def test_a_private_link_made_on_one_process_works_on_another(site):
    party = Party(site.webs[:1])
    token = party.guests[0].do("private_link")["link"]["url"].partition("#move=")[2]
    elsewhere = Guest(site.webs[1]).open(party.code)
    elsewhere.do("move_here", token=token)
    assert elsewhere.until(lambda table: table["mine"]).table["mine"] == [0]


def test_figures_need_the_token_and_count_moves(site):
    web = site.webs[0]
    before = figure(web, "euchre_move_seconds_count")
    Party([web]).play(3)
    assert figure(web, "euchre_move_seconds_count") == before + 3
    assert figure(web, "euchre_sockets") >= 1 and figure(web, "euchre_open_tables") >= 1
    for headers in ({}, {"Authorization": "Bearer guess"}):
        assert Guest(web).http.get("/metrics", headers=headers).status_code == 403


def test_sigterm_asks_sockets_to_come_back_and_loses_no_move(site):
    party = Party(site.webs).play()
    party.send(move := party.next_move())
    leaving, web = party.guests[move.seat], site.webs[move.seat]
    web.process.terminate()
    with pytest.raises(ConnectionClosed) as closed:
        leaving.until(lambda _: False)
    assert closed.value.rcvd.code == 4503
    assert web.process.wait(PATIENCE) == 0
    party.guests[move.seat] = Guest(site.webs[move.seat - 1], leaving.http.cookies).open(party.code)
    party.insist(move)
    assert party.play().audit() == (0, 0, 0)
