"""Names, chat and codes as people really type them."""

import math

import pytest

from people.names import label_for, read_name
from tests.support.guest import Guest
from web.codes import ALPHABET, LENGTH, new_code, read_code
from web.refusals import Refusal

FAMILY = "👨‍👩‍👧‍👦"


@pytest.mark.parametrize(
    "name",
    ["O'Neil", "<b>Ann</b>", "おばあちゃん", "جدتي", "می\u200cخواهم", "Zoë  B", "x" * 24, FAMILY * 24, "e\u0301" * 24],
)
def test_a_name_is_trimmed_and_otherwise_kept_as_typed(name):
    assert read_name(f" \u00a0{name}\u3000\n") == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("x" * 25, "too long"),
        ("a" + "\u0301" * 500, "too long"),
        ("", "blank"),
        ("\u200b\u200d", "blank"),
        ("\u3164 \u2800", "blank"),
        ("\u0301", "blank"),
        ("An\x00n", "control"),
        ("An\nn", "control"),
        ("\u202eAnn", "control"),
    ],
)
def test_a_bad_name_is_refused_with_the_cause(name, cause):
    with pytest.raises(Refusal, match=cause):
        read_name(name)


def test_broken_unicode_is_refused_under_the_messages_own_id(server):
    reply = Guest(server).open(server.new_table()).send("sit", id="mine", name="An\ud83d")
    assert (reply["id"], "broken Unicode" in reply["message"]) == ("mine", True)


def test_names_that_look_alike_are_numbered():
    assert label_for("Ann", ["Bo"]) == "Ann"
    assert label_for("ANN", ["Ann"]) == "ANN (2)"
    assert label_for("A\u200bnn", ["Ann", "Ann (2)"]) == "A\u200bnn (3)"


def test_codes_are_too_long_to_guess_and_have_no_look_alikes():
    assert LENGTH * math.log2(len(set(ALPHABET))) >= 40
    assert not set(ALPHABET) & set("0O1IL2Z5S8BGUV")
    assert all(read_code(code) == code for code in (new_code() for _ in range(100)))


@pytest.mark.parametrize(
    "typed",
    [
        "k7m qx4 hda",
        " K7M-QX4–HDA. ",
        "Ｋ７ＭQX4HDA",
        "http://192.168.1.5:8000/t/k7mqx4hda/",
        "Come and play! https://cards.example/t/K7MQX4HDA?utm_source=chat&next=/t/x",
        "https://cards.example/t/K7MQX4HDA#move=abc",
    ],
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert read_code(typed) == "K7MQX4HDA"


@pytest.mark.parametrize("form", ["{}/", "{}.", "{}/.", "{}?fbclid=1", "{:.3}-{}", "%20{}"])
def test_a_mangled_link_reaches_its_table(server, form):
    code = server.new_table()
    typed = form.format(code.lower(), code[3:])
    guest = Guest(server)
    reply = guest.http.get(f"/t/{typed}", follow_redirects=True)
    assert (reply.status_code, reply.url.path) == (200, f"/t/{code}")
    assert guest.http.get("/api/find", params={"code": f"{server.url}/t/{typed}"}).json()["code"] == code
    assert guest.open(typed).table["code"] == code


def test_a_pages_address_works_in_any_case_and_with_a_slash(server):
    assert Guest(server).http.get("/Daily/?date=2026-01-01").headers["location"] == "/daily?date=2026-01-01"
