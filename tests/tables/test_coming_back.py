"""What a restart, or a crowd at the door, costs."""

import asyncio
from contextlib import asynccontextmanager
from types import SimpleNamespace

from tables.changes import lobby
from tables.changes.presence import only_processes_differ, take_attendance
from tables.sockets.arrivals import ARRIVALS, in_turn
from tables.views import health
from tests.faults.site import query
from tests.support.guest import Guest, seat_guests
from tests.support.server import PATIENCE, Server
from web.callers import Caller


def away(table):
    return [seat["away_for"] is not None for seat in table["seats"]]


def test_a_restart_writes_no_departures_and_only_those_who_do_not_come_back_are_away(tmp_path):
    with Server(tmp_path) as server:
        ann, bo, *_ = seat_guests(server, 4)
        before = query(server, "SELECT version FROM tables_table")
        server.process.terminate()
        assert server.process.wait(PATIENCE) == 0
        assert query(server, "SELECT version FROM tables_table") == before
        server.start()
        assert not any(away(ann.open(ann.code).table))
        bo.open(bo.code)
        ann.until(lambda table: away(table) == [False, False, True, True])
        bo.hang_up()
        ann.until(lambda table: away(table) == [False, True, True, True])


def test_no_page_is_sent_a_change_of_process_alone():
    seated = lobby.sit(lobby.new_table("euchre", {}, "normal", "normal", hints=True), "ann", "Ann", 0)
    here = take_attendance(seated, "old", {"ann"}, 0)
    moved = take_attendance(here, "new", {"ann"}, 1, dead={"old"})
    assert only_processes_differ(here, moved)
    assert not only_processes_differ(here, take_attendance(here, "new", set(), 1, dead={"old"}))
    assert not only_processes_differ(here, lobby.rename(moved, "ann", 0, "Annie"))


def test_one_callers_sockets_are_let_in_one_at_a_time_and_hold_up_nobody_else():
    async def crowd():
        begun, inside, slow = [], asyncio.Queue(), asyncio.Event()

        @asynccontextmanager
        async def admitted(name):
            begun.append(name)
            if name == "restless":
                await slow.wait()
            yield

        async def arrive(name):
            async with in_turn(Caller("", name, False, "the hall", False), admitted(name)):
                inside.put_nowait(name)
                await asyncio.Future()

        names = ["restless"] * 30 + [f"guest {count}" for count in range(2 * ARRIVALS.at_once.in_all)]
        async with asyncio.timeout(PATIENCE):
            staying = [asyncio.create_task(arrive(name)) for name in names]
            assert [await inside.get() for _ in names[30:]] == names[30:]
            assert begun.count("restless") == 1
            slow.set()
            assert [await inside.get() for _ in names[:30]] == names[:30]
        assert not any(task.done() for task in staying)

    asyncio.run(crowd())


def test_a_crowd_that_asks_after_our_health_shares_one_write_and_no_answer_is_old(monkeypatch):
    writes = []

    async def renew_lease(force):
        writes.append(force)

    async def crowd():
        replies, check = [], health.Health(site=None)

        async def send(event):
            replies.append(event.get("status"))

        for _ in range(2):
            scope = {"path": "/healthz", "method": "GET", "headers": []}
            await asyncio.gather(*(check(scope, None, send) for _ in range(300)))
        return replies.count(200)

    monkeypatch.setattr(health, "the_hub", lambda: SimpleNamespace(renew_lease=renew_lease, relay=None))
    assert (asyncio.run(crowd()), writes) == (600, [True, True])


def test_a_program_can_take_its_cookie_from_the_health_check(server):
    ann = Guest(server)
    ann.http.cookies.clear()
    assert "set-cookie" not in ann.http.get("/healthz", headers={"Origin": "http://elsewhere.test"}).headers
    assert "HttpOnly" in ann.http.get("/healthz").headers["set-cookie"]
    cookie = ann.http.cookies["euchre_guest"]
    ann.http.get("/healthz")
    assert ann.http.get("/api/me").cookies["euchre_guest"] == cookie


def test_health_is_json_that_nobody_keeps_and_takes_only_get_and_head(server):
    http = Guest(server).http
    reply = http.get("/healthz?from=monitor")
    assert (reply.status_code, reply.json()) == (200, {"database": "ok"})
    assert (reply.headers["Content-Type"], reply.headers["Cache-Control"]) == ("application/json", "no-store")
    assert (http.head("/healthz").status_code, http.get("/healthz").content) == (200, reply.content)
    refused = http.post("/healthz", json={})
    assert (refused.status_code, refused.json()["error"]["code"]) == (405, "wrong_method")
