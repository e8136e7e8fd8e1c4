"""Coming into a club, and going."""

import pytest

from tests.clubs.members import Clubber, club_of


def names(guest):
    return [each["name"] for each in guest.page["members"]]


def place(guest):
    return guest.get("/door").json()["place"]


def listed(guest):
    return [(each["name"], each["place"]) for each in guest.http.get("/api/clubs").json()]


def test_joining_twice_is_joining_once_and_a_namesake_is_numbered_or_asked(server):
    ann, bo = club_of(server, 2)
    bo.did("/join", name="Bo again")
    other = Clubber(server, ann.club)
    assert other.post("/join", name=" ANN ", check_name=True).json()["error"]["code"] == "name_taken"
    other.did("/join", name=" ANN ")
    assert names(bo) == ["Ann", "Bo", "ANN (2)"]
    assert listed(other) == [("Tuesdays", "member")]


def test_the_longest_name_can_still_sit_down_once_it_is_numbered(server):
    [ann], twin = club_of(server, 1), Clubber(server)
    twin.club = ann.club
    ann.did("/name", name="é" * 24)
    twin.did("/join", name="é" * 24)
    twin.new_table(name=names(twin)[-1])


def test_the_link_is_read_however_it_is_pasted_and_outlives_a_new_name(server):
    [ann] = club_of(server, 1)
    url, code = ann.page["url"], ann.club
    ann.did("/settings", name="  Вторник <b> ")
    assert (ann.page["url"], ann.page["name"]) == (url, "Вторник <b>")
    for path in f"/C/{code.lower()}", f"/c/{code}).", f"/c/{code}/":
        assert ann.http.get(path).headers["location"] == f"/c/{code}"
    assert "Вторник &lt;b&gt;" in ann.http.get(f"/c/{code}").text
    for typed in url, f" {code[:3].lower()} {code[3:]}":
        assert ann.http.get("/api/find", params={"code": typed}).json()["url"] == url
    assert ann.http.get("/c/AAAAAAAAA").status_code == 404


@pytest.mark.parametrize(
    ("route", "fields", "code"),
    [
        ("/members", {"name": " "}, "bad_name"),
        ("/members", {"name": "ann"}, "name_taken"),
        ("/name", {"name": "a\0b"}, "bad_name"),
        ("/settings", {"name": "x" * 61}, "bad_name"),
        ("/settings", {"code": "AAAAAAAAA"}, "malformed"),
        ("/settings", {"house_rules": {"game": "bridge"}}, "bad_options"),
        ("/settings", {"name": "New", "house_rules": {"options": {"target": -1}}}, "bad_options"),
        (f"/members/{10**30}/remove", {}, "unknown_member"),
        (f"/knocks/{10**30}", {"yes": True}, "no_such_request"),
        ("/tables/AAAAAAAAA/sit", {}, "unknown_table"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(server, route, fields, code):
    [ann] = club_of(server, 1)
    before = ann.page
    assert ann.post(route, **fields).json()["error"]["code"] == code
    assert ann.page == before


def test_a_closed_club_needs_a_keepers_yes_and_does_not_say_who_is_in_it(server):
    [ann] = club_of(server, 1)
    ann.did("/settings", closed=True)
    cy, di = Clubber(server, ann.club), Clubber(server, ann.club)
    first = cy.post("/join", name="Cy")
    assert (first.status_code, cy.did("/join", name="Cy")) == (202, first.json())
    assert di.did("/join", name="Ann", check_name=True)["place"] == "waiting"
    for_cy, for_di = ann.page["knocks"]
    assert for_cy["word"] == first.json()["word"] != for_di["word"]

    ann.did(f"/knocks/{for_cy['id']}", yes=True)
    ann.did(f"/knocks/{for_di['id']}", yes=False)
    assert ann.post(f"/knocks/{for_di['id']}", yes=True).status_code == 404
    assert (names(cy), ann.page["knocks"], listed(di)) == (["Ann", "Cy"], [], [("Tuesdays", "refused")])
    di.did("/withdraw")
    assert (place(di), listed(di)) == ("outside", [])


def test_a_yes_is_only_for_the_request_that_the_keeper_read(server):
    [ann] = club_of(server, 1)
    ann.did("/settings", closed=True)
    cy = Clubber(server, ann.club)
    cy.did("/join", name="Cy")
    [read] = ann.page["knocks"]
    cy.did("/join", name="Someone else")
    assert ann.post(f"/knocks/{read['id']}", yes=True).status_code == 404


def test_whoever_left_walks_back_in_and_whoever_was_removed_must_ask(server):
    ann, bo, cy = club_of(server, 3)
    were = bo.me, cy.me
    bo.did("/leave")
    ann.did(f"/members/{cy.me}/remove")
    assert (names(ann), place(bo), place(cy)) == (["Ann"], "outside", "removed")
    assert [guest.did("/join", name=name)["place"] for guest, name in ((bo, "Bo"), (cy, "Cy"))] == ["member", "waiting"]
    [knock] = ann.page["knocks"]
    assert knock["removed"]
    ann.did(f"/knocks/{knock['id']}", yes=True)
    assert (bo.me, cy.me) == were


def test_a_keeper_has_no_say_in_another_club(server):
    (ann,), (other, bo) = club_of(server, 1), club_of(server, 2)
    Clubber(server, other.club).did("/join", name="Cy", returning=True)
    before = other.page
    for route, fields in [
        (f"/members/{bo.me}/remove", {}),
        (f"/members/{bo.me}/keeper", {"keeper": True}),
        (f"/members/{bo.me}/name", {"name": "Mine"}),
        (f"/members/{bo.me}/vouch", {"joined_as": ann.me}),
        (f"/members/{ann.me}/vouch", {"joined_as": bo.me}),
        (f"/knocks/{before['knocks'][0]['id']}", {"yes": True}),
        (f"/tables/{server.new_table()}/sit", {}),
    ]:
        assert ann.post(route, **fields).status_code == 404, route
    assert other.page == before
