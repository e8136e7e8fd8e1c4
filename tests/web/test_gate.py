"""The gate in front of Django, with views that go on until they are let go."""

import asyncio
import threading
from contextlib import suppress

import httpx
import pytest
from django.http import HttpResponse
from django.urls import path

from tests.support.server import PATIENCE
from web import gate
from web.lanes import HEAVY, LINGERING, ORDINARY, THINKING, step_aside
from web.limits import SMALL_BODY_BYTES
from web.refusals import Refusal

LANES = {"ordinary": ORDINARY, "heavy": HEAVY, "thinking": THINKING}
let_go, begun = threading.Event(), []


def slow(request, lane):
    step_aside(LANES[lane])
    begun.append(lane)
    assert let_go.wait(PATIENCE)
    return HttpResponse()


def linger(request):
    with suppress(Refusal):
        step_aside(LINGERING)
        assert let_go.wait(PATIENCE)
    return HttpResponse()


urlpatterns = [
    path("api/quick", lambda request: HttpResponse()),
    path("api/linger", linger),
    path("api/<lane>", slow),
    path("<lane>", slow),
]


@pytest.fixture(autouse=True)
def _site(settings, monkeypatch, db):
    settings.ROOT_URLCONF, settings.RATE_LIMITS, settings.TRUST_PROXY = __name__, True, True
    monkeypatch.setattr(gate, "REFUSAL_SECONDS", 0)
    monkeypatch.setattr(HEAVY, "rests", False)
    let_go.clear()
    begun.clear()


async def answering():
    pass


def run(scene, database=answering):
    async def staged():
        transport = httpx.ASGITransport(gate.Gate(database))

        def get(route, address="a", browser=1):
            headers = {"X-Forwarded-For": address, "Cookie": f"euchre_guest={browser:040}"}
            request = httpx.Request("GET", f"http://cards.test{route}", headers=headers)
            return asyncio.create_task(httpx.AsyncClient(transport=transport).send(request))

        try:
            await scene(get)
        finally:
            let_go.set()
            await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True)

    asyncio.run(staged())


async def until(holds):
    async with asyncio.timeout(PATIENCE):
        while not holds():
            await asyncio.sleep(0.01)


def statuses(requests):
    return sorted(request.result().status_code for request in requests if request.done())


@pytest.mark.parametrize("name", ["heavy", "thinking"])
def test_slow_requests_past_the_bound_are_refused_and_ordinary_ones_go_on(name):
    room = LANES[name].at_once.an_address + LANES[name].most_waiting.an_address

    async def scene(get):
        requests = [get(f"/api/{name}", browser=number) for number in range(room + 5)]
        await until(lambda: len(statuses(requests)) == 5)
        assert statuses(requests) == [429] * 5
        error = next(request for request in requests if request.done()).result().json()["error"]
        assert error["message"] == f"Too many {LANES[name].what} at once from your network. Try again in a moment."
        assert (await get("/api/quick")).status_code == 200
        requests.append(get(f"/api/{name}", address="b"))
        await until(lambda: len(begun) == LANES[name].at_once.an_address + 1)
        let_go.set()
        await asyncio.wait(requests)
        assert statuses(requests) == [200] * (room + 1) + [429] * 5

    run(scene)


def test_a_wait_that_the_reply_can_do_without_is_skipped_when_many_are_waiting():
    async def scene(get):
        requests = [get("/api/linger", browser=number) for number in range(LINGERING.at_once.in_all + 3)]
        await until(lambda: len(statuses(requests)) == 3)
        assert statuses(requests) == [200] * 3

    run(scene)


def test_one_address_cannot_hold_every_thread():
    async def scene(get):
        requests = [get("/api/ordinary", browser=number) for number in range(50)]
        await until(lambda: len(begun) == ORDINARY.at_once.an_address)
        assert (await get("/api/quick", address="b")).status_code == 200
        assert len(begun) == ORDINARY.at_once.an_address
        let_go.set()
        await asyncio.wait(requests)
        assert statuses(requests) == [200] * 50

    run(scene)


def test_while_the_database_is_silent_those_who_hang_and_those_behind_them_are_told(monkeypatch):
    monkeypatch.setattr(gate, "SUSPICIOUS_SECONDS", 0.01)
    monkeypatch.setattr(gate, "SILENT_SECONDS", 0.01)

    async def scene(get):
        program, person = await asyncio.gather(get("/api/ordinary"), get("/ordinary"))
        assert (program.status_code, program.json()["error"]["code"]) == (503, "try_again")
        assert person.status_code == 503
        assert f'data-missing="{program.json()["error"]["message"]}" data-busy="yes"' in person.text
        assert "default-src 'self'" in person.headers["Content-Security-Policy"]

    run(scene, database=lambda: asyncio.Event().wait())
    assert begun == ["ordinary"]  # what was refused before it began is never done


@pytest.mark.parametrize(("size", "is_kept"), [(SMALL_BODY_BYTES, True), (SMALL_BODY_BYTES + 1, False)])
def test_a_waiting_post_whose_sender_has_gone_is_kept_only_if_it_is_small(size, is_kept):
    async def scene(get):
        ahead = get("/api/ordinary")
        await until(lambda: begun)
        events = asyncio.Queue()
        events.put_nowait({"type": "http.request", "body": b" " * size})
        events.put_nowait({"type": "http.disconnect"})
        headers = {"host": "cards.test", "content-type": "application/json", "x-forwarded-for": "a"}
        headers["cookie"] = f"euchre_guest={1:040}"
        sent = [(name.encode(), value.encode()) for name, value in headers.items()]
        scope = {"type": "http", "method": "POST", "path": "/api/heavy", "headers": sent}
        await gate.Gate(answering)(scope, events.get, send=None)
        let_go.set()
        await ahead

    run(scene)
    assert ("heavy" in begun) == is_kept


def test_a_long_request_is_left_to_finish_while_the_database_answers(monkeypatch):
    monkeypatch.setattr(gate, "SUSPICIOUS_SECONDS", 0.01)
    asked = []

    async def database():
        asked.append(True)

    async def scene(get):
        request = get("/api/ordinary")
        await until(lambda: len(asked) >= 3)
        let_go.set()
        assert (await request).status_code == 200

    run(scene, database)
