"""Every route under a club's code, found in the URLconf. One that is not listed here must be for keepers alone."""

import re

import pytest
from django.urls import URLResolver, get_resolver

from tests.clubs.members import Clubber, club_of

CLUB = "api/clubs/<typed>"
FOR_ANYONE = {"/door", "/join", "/withdraw"}
FOR_MEMBERS = {
    "",
    "/now",
    "/invite",
    "/tables/<table>/sit",
    "/name",
    "/leave",
    "/members",
    "/next",
    "/next/reply",
    "/next/cancel",
    "/next.ics",
    "/call",
    "/notifications",
    "/results",
    "/seasons/<int:season>",
    "/seasons/<int:season>/results",
    "/seasons/<int:season>/members/<int:member>",
}
# Routes of the clubs app that are not under a club's code. Each is tried by a test below, or holds nothing of a club.
ELSEWHERE = {
    "api/clubs",
    "api/find",
    "api/tables",
    "api/parties",
    "api/tables/<typed>/club",
    "api/parties/<typed>/club",
    "clubs",
    "c/<typed>/standings",
    "c/<path:typed>",
    "C/<path:typed>",
}
SECRET, CALL = "Wilhelmina", "https://call.example/tuesdays"


def patterns(resolver, before=""):
    for each in resolver.url_patterns:
        route = before + str(each.pattern)
        yield from patterns(each, route) if isinstance(each, URLResolver) else [(route, each.callback.__module__)]


ROUTES = sorted(route.removeprefix(CLUB) for route, _ in patterns(get_resolver()) if route.startswith(CLUB))


@pytest.fixture
def club(server):
    """Its keeper, a plain member, a table, a party, and by name the browsers that are outside it."""
    ann, bo, removed, left, replaced = club_of(server, 5)
    stranger, waiting, new_phone = (Clubber(server, ann.club) for _ in range(3))
    ann.did("/name", name=SECRET)
    ann.did("/call", link=CALL)
    ann.did(f"/members/{removed.me}/keeper", keeper=True)
    ann.did(f"/members/{removed.me}/remove")
    left.did("/leave")
    new_phone.did("/join", name="Ed again")
    ann.did(f"/members/{replaced.me}/vouch", joined_as=new_phone.me)
    waiting.did("/join", name=SECRET[:4], returning=True)
    outside = {"stranger": stranger, "removed": removed, "left": left, "replaced": replaced, "waiting": waiting}
    outside["signed out"] = ann.link(Clubber(server, ann.club)).sign_out()
    return ann, bo, ann.new_table(name=SECRET), ann.new_party(), outside


def replies(guest, route, member, table):
    """To whichever methods it takes."""
    path = re.sub(r"<[^>]+>", lambda part: table if "table" in part[0] else str(member), route)
    taken = [reply for reply in (guest.get(path), guest.post(path)) if reply.status_code != 405]
    assert taken, route
    return taken


def refusals(guest, routes, *parts):
    return {
        route: {(reply.status_code, '"code":"not_a_' in reply.text) for reply in replies(guest, route, *parts)}
        for route in routes
    }


def test_the_lists_here_name_real_routes_and_miss_none():
    assert set(ROUTES) > FOR_ANYONE | FOR_MEMBERS
    own = {route for route, module in patterns(get_resolver()) if module.startswith("clubs.")}
    assert {route for route in own if not route.startswith(CLUB)} == ELSEWHERE


def test_nobody_outside_a_club_can_use_any_of_its_routes(club):
    ann, bo, table, party, outside = club
    closed, before = [route for route in ROUTES if route not in FOR_ANYONE], ann.page
    for who, guest in outside.items():
        assert refusals(guest, closed, bo.me, table) == {route: {(403, True)} for route in closed}, who
        for path in "/api/tables", "/api/parties":
            assert guest.http.post(path, json={"club": ann.club, "name": "Mine"}).status_code == 403, who
        for path in f"/api/clubs/{ann.club}/door", f"/c/{ann.club}", "/api/clubs", f"/api/find?code={ann.club}":
            told = guest.http.get(path).raise_for_status().text
            assert not [each for each in (SECRET, CALL, table, party) if each in told], (who, path)
    assert ann.page == before


def test_a_plain_member_can_use_none_of_the_keepers_routes(club):
    ann, bo, table, *_ = club
    kept, before = [route for route in ROUTES if route not in FOR_ANYONE | FOR_MEMBERS], ann.page
    assert refusals(bo, kept, ann.me, table) == {route: {(403, True)} for route in kept}
    assert ann.page == before
    assert (len(ann.page["knocks"]), bo.page["knocks"], bo.get("/now").json()["knocks"]) == (1, [], [])


def test_tables_and_parties_give_the_clubs_link_to_members_only(club):
    ann, bo, table, party, outside = club
    for path in f"/api/tables/{table}/club", f"/api/parties/{party}/club":
        link = bo.http.get(path).json()
        assert (link["url"], link["call"]) == (ann.page["url"], CALL)
        assert [guest.http.get(path).json() for guest in outside.values()] == [None] * len(outside)
    guest = outside["stranger"].open(table)
    guest.do("sit", name="One night only")
    paths = (f"/t/{table}", f"/api/tables/{table}", "/api/tables", f"/p/{party}", f"/api/parties/{party}")
    told = [*guest.heard, *(guest.http.get(path).raise_for_status().text for path in paths)]
    assert not [text for text in told if ann.club in text or CALL in text]
