"""A club's limits, each lowered so that it is soon reached."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from clubs import limits, now
from clubs.models import Knock
from tables.changes import playing
from tables.store import loading, saving

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _limits_on(settings):
    settings.RATE_LIMITS = True


def post(guest, path, **fields):
    return guest.post(path, fields, content_type="application/json")


def found(guest):
    return "/api/clubs/" + post(guest, "/api/clubs", name="Tuesdays", player="Ann").json()["code"]


def refusal(reply):
    assert reply.status_code == 429
    return reply.json()["error"]["message"]


def test_a_full_club_takes_nobody_until_someone_goes_and_counts_those_who_have_gone(monkeypatch):
    monkeypatch.setattr(limits, "MEMBERS", 2)
    monkeypatch.setattr(limits, "MEMBERS_EVER", 3)
    ann, bo, cy = Client(), Client(), Client()
    club = found(ann)
    post(bo, f"{club}/join", name="Bo")
    for guest, route in (cy, "join"), (ann, "members"):
        assert refusal(post(guest, f"{club}/{route}", name="Cy")) == "Too many members in this club: 2 at most."
    for going, coming in (bo, cy), (cy, bo):
        post(going, f"{club}/leave")
        assert post(coming, f"{club}/join", name="Next").status_code == 200
    post(bo, f"{club}/leave")
    assert "have left" in refusal(post(Client(), f"{club}/join", name="Di"))


def test_a_person_in_too_many_clubs_can_neither_make_nor_join_another(monkeypatch):
    monkeypatch.setattr(limits, "CLUBS_A_PERSON", 1)
    ann, other = Client(), found(Client())
    found(ann)
    assert "clubs for one person" in refusal(post(ann, "/api/clubs", name="More", player="Ann"))
    for returning in False, True:
        assert "clubs for one person" in refusal(post(ann, f"{other}/join", name="Ann", returning=returning))
    assert len(ann.get("/api/clubs").json()) == 1


def test_requests_to_join_are_limited_and_lapse(monkeypatch):
    monkeypatch.setattr(limits, "KNOCKS", 1)
    ann, bo, cy = Client(), Client(), Client()
    club = found(ann)
    post(ann, f"{club}/settings", closed=True)
    post(bo, f"{club}/join", name="Bo")
    assert "waiting to join" in refusal(post(cy, f"{club}/join", name="Cy"))
    Knock.objects.update(asked_at=timezone.now() - timedelta(days=15))
    assert (bo.get(f"{club}/door").json()["place"], ann.get(club).json()["knocks"]) == ("outside", [])
    assert post(cy, f"{club}/join", name="Cy").status_code == 202
    assert Knock.objects.count() == 1


def test_only_the_latest_tables_are_searched_and_a_new_game_makes_an_old_table_one_of_them(monkeypatch):
    monkeypatch.setattr(now, "TABLES_SEARCHED", 1)
    ann = Client()
    club = found(ann)
    old, new = (post(ann, "/api/tables", club=club[-9:], name="Ann").json()["code"] for _ in range(2))
    assert [each["code"] for each in ann.get(club).json()["tables"]] == [new]
    table = loading.load(old)
    saving.save(table, playing.start(table, *table.people))
    assert [each["code"] for each in ann.get(club).json()["tables"]] == [old]
