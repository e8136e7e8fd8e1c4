"""Memberships follow a person who links a device, signs out or is forgotten."""

import json

from tests.clubs.members import Clubber, club_of


def roll(guest):
    return [(each["name"], each["keeper"], each["phone"]) for each in guest.page["members"]]


def games(guest):
    return {line["member"]: line["games"] for line in guest.page["standings"]}


def forget(guest):
    guest.http.post("/api/me/forget", json={"sure": True}).raise_for_status()


def test_a_linked_device_brings_its_clubs_and_two_memberships_of_one_club_become_the_older(server):
    ann, bo, tablet = club_of(server, 3)
    older, newer, rival = bo.me, tablet.me, ann.me
    tablet.http.post("/api/clubs", json={"name": "Sundays", "player": "Cy"})
    for key, member in ("one", older), ("two", newer):
        ann.did("/results", id=key, sides=[[member], [rival]], scores=[10, 4])
    ann.did(f"/members/{newer}/keeper", keeper=True)
    ann.did(f"/members/{rival}/keeper", keeper=False)
    bo.link(tablet)
    assert (bo.me, tablet.me, games(bo)) == (older, older, {older: 2, rival: 2})
    assert roll(ann) == [("Ann", False, True), ("Bo", True, True)]
    assert [each["name"] for each in bo.http.get("/api/clubs").json()] == ["Tuesdays", "Sundays"]


def test_linking_does_not_undo_a_removal_and_ends_a_request_that_is_no_longer_needed(server):
    ann, left, removed = club_of(server, 3)
    left.did("/leave")
    ann.did(f"/members/{removed.me}/remove")
    assert left.link(removed).did("/join", name="Bo")["place"] == "waiting"
    laptop = Clubber(server, ann.club)
    laptop.did("/join", name="Ann", returning=True)
    assert [each["name"] for each in ann.link(laptop).page["knocks"]] == ["Bo"]


def test_a_forgotten_keeper_leaves_their_results_without_their_name_and_the_job_passes_on(server):
    ann, bo = club_of(server, 2)
    ann.did("/name", name="Wilhelmina")
    ann.did("/results", id="one", sides=[[ann.me], [bo.me]], scores=[10, 4])
    data = ann.http.get("/api/me/export").json()
    assert [(each["club"], each["name"]) for each in data["clubs"]] == [("Tuesdays", "Wilhelmina")]
    assert ann.club not in json.dumps(data)
    forget(ann)
    assert (roll(bo), games(bo)[bo.me], ann.get().status_code) == ([("Bo", True, True)], 1, 403)
    results = bo.get(f"/seasons/{bo.page['season']['id']}/results").raise_for_status()
    assert "Wilhelmina" not in bo.get().text + results.text
    forget(bo)
    assert bo.get("/door").status_code == 404


def test_a_keeper_who_signs_out_for_good_is_replaced_and_can_be_vouched_for(server):
    ann, bo = club_of(server, 2)
    was = ann.me
    ann.link(Clubber(server, ann.club)).sign_out()
    assert roll(bo) == [("Ann", True, True), ("Bo", False, True)]
    ann.sign_out()
    assert roll(bo) == [("Ann", False, False), ("Bo", True, True)]
    ann.did("/join", name="Ann", returning=True)
    bo.did(f"/knocks/{bo.page['knocks'][0]['id']}", yes=True, member=was)
    assert ann.me == was
