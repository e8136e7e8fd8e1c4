"""The server keeps a person's name, face and settings, and nothing of someone who only reads."""

import json
import re

import pytest

from tests.faults.site import query
from tests.history.looking_back import finished_game, read
from tests.support.guest import Guest, seat_guests
from tests.support.server import Server


def change(guest, **fields):
    return guest.http.post("/api/me", json=fields)


def everything_stored(server):
    names = [name for (name,) in query(server, "SELECT name FROM sqlite_master WHERE type = 'table'")]
    return {name: query(server, f"SELECT * FROM {name}") for name in names if name.startswith(("people", "daily"))}


def test_reading_and_watching_store_nobody_and_a_cookie_is_kept_only_as_a_hash(tmp_path):
    with Server(tmp_path) as server:
        ann = finished_game(server)
        before, reader = everything_stored(server), Guest(server)
        for path in ("/", "/api/me", "/daily", "/api/daily", "/api/tables", "/api/history/0", f"/t/{ann.code}"):
            assert reader.http.get(path).status_code == 200
        reader.open(ann.code)
        assert everything_stored(server) == before
        assert len(before["people_person"]) == len(before["people_browser"]) == 1
        files = b"".join(path.read_bytes() for path in server.database.parent.glob("euchre.sqlite3*"))
        assert before["people_person"][0][0].encode() in files
        assert ann.http.cookies["euchre_guest"].encode() not in files
        assert before["people_person"][0][0] not in " ".join(ann.heard) + ann.http.get("/api/me").text


def test_a_stranger_has_one_browser_whose_id_stays_when_they_become_known(server):
    ann = Guest(server)
    stranger = read(ann, "/api/me")
    assert (stranger["name"], stranger["face"], stranger["settings"]) == ("", None, {})
    assert [browser["current"] for browser in stranger["browsers"]] == [True]
    assert change(ann, name=" Ann ", face=" F07 ").json() == stranger | {"name": "Ann", "face": "f07"}


def test_settings_are_merged_and_null_removes_one(server):
    ann = Guest(server)
    change(ann, settings={"felt": "blue", "sound": False})
    assert change(ann, settings={"felt": None, "back": "star"}).json()["settings"] == {"sound": False, "back": "star"}
    assert read(Guest(server), "/api/me")["settings"] == {}


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"name": " "}, "bad_name"),
        ({"face": "../x"}, "bad_face"),
        ({"settings": {"big": "x" * 5000}}, "too_large"),
        ({"settings": {"a": "\0"}}, "malformed"),
        ({"settings": []}, "malformed"),
    ],
)
def test_a_bad_change_is_refused_whole(server, fields, code):
    ann = Guest(server)
    before = change(ann, name="Ann", settings={"felt": "red"}).json()
    assert change(ann, **{"name": "Bo"} | fields).json()["error"]["code"] == code
    assert read(ann, "/api/me") == before


def test_every_page_comes_with_its_reader_as_text(server):
    ann = Guest(server)
    me = change(ann, name="</script><b>").json()
    [embedded] = re.findall(r'<script id="me" type="application/json">(.*?)</script>', ann.http.get("/rules").text)
    assert json.loads(embedded) == me


def test_sitting_and_renaming_teach_the_server_a_name_and_further_seats_are_companions(server):
    ann = Guest(server).open(server.new_table())
    ann.do("sit", name="Ann", face="f01")
    ann.do("sit", name="Cousin Sam", face="f02")
    ann.do("rename", seat=0, name="Nan")
    ann.do("set_face", seat=1, face="f03")
    me = read(ann, "/api/me")
    assert (me["name"], me["face"], me["companions"]) == ("Nan", "f01", [{"name": "Cousin Sam", "face": "f03"}])
    seats = ann.second_tab().table["seats"][:2]
    assert [(seat["face"], seat["companion"]) for seat in seats] == [("f01", False), ("f03", True)]

    ann.open(server.new_table()).do("sit", name="cousin  sam", companion=True)
    me = read(ann, "/api/me")
    assert (me["name"], me["companions"]) == ("Nan", [{"name": "cousin  sam", "face": "f03"}])


def test_a_seat_that_moves_gives_its_name_only_to_someone_who_has_none(server):
    [ann] = seat_guests(server, 1)
    named, nameless = Guest(server), Guest(server)
    change(named, name="Zed")
    for giver, taker in ((ann, named), (named, nameless)):
        taker.open(ann.code).do("move_here", token=giver.do("private_link")["link"]["url"].partition("=")[2])
    assert [read(guest, "/api/me")["name"] for guest in (named, nameless)] == ["Zed", "Ann"]
