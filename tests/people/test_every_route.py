"""Every route of a person, tried by those who must learn and change nothing of them."""

import pytest

from people.urls import urlpatterns
from tests.history.looking_back import read
from tests.people.devices import code_of, did, id_of, linked, sign_out
from tests.support.guest import Guest, seat_guests

ROUTES = [f"/{pattern.pattern}" for pattern in urlpatterns]


def all_of(guest):
    data = read(guest, "/api/me/export")
    return data | {"downloaded_at": None, "devices": [device["id"] for device in data["devices"]]}


@pytest.mark.parametrize("who", ["a stranger", "a first browser, signed out", "a later browser, signed out"])
def test_no_route_tells_or_changes_anything_of_someone_else(server, who):
    first, _ = seat_guests(server, 2, game="two-hand")
    did(first, "", name="Wilhelmina", settings={"felt": "tartan"})
    later = linked(first)
    owner, other = (later, first) if "first" in who else (first, later)
    its_own_code = code_of(other)
    sign_out(other, by=owner)
    if who == "a stranger":
        other = Guest(server)
        other.http.get("/")
    paper, before = code_of(owner, "recovery"), all_of(owner)
    bodies = {
        "/api/me": {"name": "Mallory", "settings": {"felt": "red"}},
        "/api/me/link": {},
        "/api/me/recovery": {},
        "/api/me/preview": {"code": its_own_code},
        "/api/me/join": {"code": its_own_code},
        "/api/me/unlink": {"browser": id_of(owner)},
        "/api/me/forget": {"sure": True},
    }

    for route in ROUTES:
        replies = [other.http.get(route), other.http.post(route, json=bodies.get(route, {}))]
        assert (replies[1].status_code != 405) == (route in bodies), f"give {route} a body to try"
        assert {reply.status_code for reply in replies} <= {200, 404, 405}, route
        for secret in ("Wilhelmina", "tartan", first.code, id_of(owner)):
            assert not any(secret in reply.text for reply in replies), f"{route} tells {secret}"
        assert all_of(owner) == before, route
    assert other.open(first.code).table["mine"] == []
    assert did(Guest(server), "/preview", code=paper)["owner"]["name"] == "Wilhelmina"


@pytest.mark.parametrize("route", ["link", "recovery", "join", "forget"])
def test_another_site_can_do_none_of_it(server, route):
    reply = Guest(server).http.post(f"/api/me/{route}", json={}, headers={"Origin": "https://example.com"})
    assert reply.json()["error"]["code"] == "other_site"
