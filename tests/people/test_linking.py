"""Codes, recovery links, and what comes along."""

import re

import pytest

from people import limits
from people.devices import name_of
from tests.faults.site import query
from tests.history.looking_back import finished_game, read, refusal
from tests.parties.guests import hosted, joined, play, sit_down, visitor
from tests.people.devices import IPHONE, code_of, did, id_of, linked, named, post, sign_out, tables_of
from tests.support.guest import Guest, seat_guests
from tests.support.server import Server

UNKNOWN = (404, "unknown_code")


def name(guest):
    return read(guest, "/api/me")["name"]


def test_asking_changes_nothing_and_joining_brings_everything(server):
    phone, laptop = finished_game(server), finished_game(server)
    did(phone, "", settings={"felt": "blue"})
    did(laptop, "", name="Annie", face="f02", settings={"felt": "wine", "sound": False})
    link = did(phone, "/link")
    before = read(laptop, "/api/me")
    assert did(laptop, "/preview", code=link["url"]) == {
        "owner": {"name": "Ann", "face": None, "has": ["1 finished game"]},
        "here": {"name": "Annie", "face": "f02", "has": ["1 finished game"]},
        "outcome": "comes_along",
        "only_device": True,
        "recovery": False,
        "spent": False,
        "obstacle": None,
    }
    assert read(laptop, "/api/me") == before
    listed = read(laptop, "/api/tables")

    me = did(laptop, "/join", code=link["code"])
    assert (me["name"], me["face"], me["settings"]) == ("Ann", "f02", {"felt": "blue", "sound": False})
    assert len(read(phone, "/api/history/0")["games"]) == 2
    assert listed[0] in read(phone, "/api/tables"), "even when it was last played is the same"
    assert did(laptop, "/join", code=link["code"]) == me, "a lost reply can be asked for again"
    assert refusal(post(Guest(server), "/join", code=link["code"])) == UNKNOWN
    sign_out(laptop, by=phone)
    assert refusal(post(laptop, "/join", code=link["code"])) == UNKNOWN


def test_a_seat_that_came_along_is_theirs_at_first_sight_of_a_table_that_was_already_open(server):
    [laptop], phone = seat_guests(server, 1), named(server, "Ann")
    Guest(server).open(laptop.code)  # a watcher keeps the table in memory, as it was before the link
    laptop.hang_up()
    linked(phone, laptop)
    assert phone.open(laptop.code).table["mine"] == [0]


@pytest.mark.parametrize(
    "typed",
    [
        lambda link: f"\ufeff {link['code'].lower().replace('-', ' ')}\n",
        lambda link: link["code"].translate({each: each + 0xFEE0 for each in range(0x21, 0x7F)}),
        lambda link: link["url"].replace("#", "%23") + ".",
        lambda link: f"Recovery link for Ann #1 {link['url']} It works once.",
    ],
    ids=["careless", "full width", "mangled link", "among words"],
)
def test_a_code_is_read_however_it_was_typed(server, typed):
    assert did(Guest(server), "/join", code=typed(did(named(server, "Ann"), "/link")))["name"] == "Ann"


@pytest.mark.parametrize("held_by", [linked, lambda dad: code_of(dad, "recovery")], ids=["a phone", "paper"])
def test_a_tablet_changes_hands_without_merging_its_users(server, held_by):
    [tablet], mom = seat_guests(server, 1), named(server, "Mom")
    way_back, code = held_by(tablet), code_of(mom)
    asked = did(tablet, "/preview", code=code)
    assert (asked["outcome"], asked["only_device"]) == ("stays", held_by is not linked)
    did(tablet, "/join", code=code)
    tablet.until(lambda table: table["mine"] == [])
    assert (name(tablet), tables_of(tablet), tables_of(mom)) == ("Mom", set(), set())
    dad = Guest(server) if isinstance(way_back, str) else way_back
    if dad is not way_back:
        did(dad, "/join", code=way_back)
    assert (name(dad), tables_of(dad)) == ("Ann", {tablet.code})


def test_a_recovery_link_is_replaced_works_once_and_outlives_the_phone(server):
    phone, new_phone = named(server, "Ann"), Guest(server)
    old, new = code_of(phone, "recovery"), code_of(phone, "recovery")
    assert did(phone, "/join", code=new) and did(phone, "/preview", code=new)["spent"] is False
    sign_out(phone, by=phone)
    assert refusal(post(new_phone, "/join", code=old)) == UNKNOWN
    assert did(new_phone, "/join", code=new)["name"] == "Ann"
    assert read(new_phone, "/api/me/devices")["recovery_made_at"] is None
    assert refusal(post(phone, "/join", code=new)) == UNKNOWN


def test_a_recovery_link_is_offered_once_and_not_for_a_first_game(server):
    ann = finished_game(server)
    assert read(ann, "/api/me")["offer_recovery"] is False
    ann.do("start")
    ann.until(lambda table: table["game_number"] == 2).play_out()
    assert read(ann, "/api/me")["offer_recovery"] is True
    did(ann, "", offered_recovery=True)
    assert read(linked(ann), "/api/me")["offer_recovery"] is False


def test_a_club_is_worth_keeping_but_does_not_interrupt_a_first_game(server):
    ann = named(server, "Ann")
    ann.http.post("/api/clubs", json={"name": "Tuesdays", "player": "Ann"}).raise_for_status()
    assert read(ann, "/api/me")["offer_recovery"] is True
    ann.http.post("/api/tables", json={"name": "Ann", "start": True}).raise_for_status()
    assert read(ann, "/api/me")["offer_recovery"] is False


def test_codes_lapse_cannot_be_guessed_and_are_kept_nowhere(tmp_path):
    with Server(tmp_path, EUCHRE_RATE_LIMITS="on") as server:
        ann, guesser = named(server, "Ann"), Guest(server)
        lapsed = code_of(ann)
        query(server, "UPDATE people_linkcode SET expires_at = datetime(expires_at, '-601 seconds')")
        assert refusal(post(guesser, "/join", code=lapsed)) == UNKNOWN
        links = [did(ann, "/link"), did(ann, "/recovery")]
        assert all(re.fullmatch(rf"{server.url}/link#{link['code']}", link["url"]) for link in links)
        # The limit's minute may turn once among them.
        guesses = [post(guesser, "/preview", code="A" * 12).status_code for _ in range(2 * limits.WRONG_CODES.most + 1)]
        assert set(guesses) == {404, 429}
        kept = b"".join(path.read_bytes() for path in [server.log, *server.database.parent.glob("euchre.sqlite3*")])
        for code in (link["code"] for link in links):
            assert code.encode() not in kept and code.replace("-", "").encode() not in kept


def test_devices_are_limited_but_a_recovery_link_always_gets_in(server):
    ann = named(server, "Ann")
    spare, paper = code_of(ann), code_of(ann, "recovery")
    others = [linked(ann) for _ in range(limits.BROWSERS - 1)]
    assert refusal(post(ann, "/link")) == refusal(post(Guest(server), "/join", code=spare)) == (409, "too_many_devices")
    assert len(did(Guest(server), "/join", code=paper)["browsers"]) == limits.BROWSERS
    assert [name(ann), name(others[0])] == ["", "Ann"], "the one unused for longest makes room"


def test_devices_are_listed_in_plain_words(server):
    phone = Guest(server)
    phone.http.headers["User-Agent"] = IPHONE
    laptop = linked(phone)
    here, there = read(laptop, "/api/me/devices")["devices"]
    assert (here["id"], here["current"]) == (id_of(laptop), True)
    assert (there["id"], there["name"], bool(there["used_at"])) == (id_of(phone), "Safari on iPhone", True)


@pytest.mark.parametrize(
    ("agent", "words"),
    [
        (IPHONE.replace("Version/15.6", "CriOS/120.0.6099.119").replace("iPhone;", "iPad;"), "Chrome on iPad"),
        (
            "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/120.0.0.0 Mobile Safari/537.36",
            "Chrome on Android",
        ),
        ("Mozilla/5.0 (Macintosh; Intel Mac OS X 10.15; rv:121.0) Gecko/20100101 Firefox/121.0", "Firefox on Mac"),
        ("", "A browser"),
    ],
)
def test_a_browser_is_named_as_its_owner_would_name_it(agent, words):
    assert name_of(agent) == words


def test_two_in_one_game_are_joined_only_once_it_is_over(server):
    ann, bo = seat_guests(server, 2, game="two-hand", options={"hands": 1})
    code = code_of(ann)
    for device in (bo, linked(bo)):  # the second would only change hands
        assert "same unfinished game" in did(device, "/preview", code=code)["obstacle"]
        assert refusal(post(device, "/join", code=code)) == (409, "same_game")
    sign_out(device, by=bo)
    play([ann, bo])
    did(bo, "/join", code=code)
    table = bo.until(lambda table: table["mine"] == [0, 1]).table
    assert [seat["companion"] for seat in table["seats"]] == [False, True]
    assert [line["games"] for line in table["tally"]] == [1, 1]
    assert len(read(ann, "/api/history/0")["games"]) == 1


def test_someone_who_is_promised_a_seat_is_in_the_game_too(server):
    [ann] = seat_guests(server, 1)
    ann.await_turn()
    bo = Guest(server).open(ann.code)
    bo.do("ask", seat=1, name="Bo")
    ann.do("answer", request=ann.until(lambda table: table["requests"]).table["requests"][0]["request"], yes=True)
    assert refusal(post(bo, "/join", code=code_of(ann))) == (409, "same_game")


def test_two_tables_of_a_duplicate_round_are_joined_only_once_it_is_over(server):
    host = hosted(server, duplicate=True, hands=1)
    guests = joined(host, 8)
    tables = host.start_round()
    one, other = (guests[table["seats"][0]] for table in tables)
    code = code_of(one)
    for guest in (other, linked(other)):
        assert refusal(post(guest, "/join", code=code)) == (409, "same_round")
    sign_out(guest, by=other)
    for table in tables:
        play(sit_down(guests, table))
    points = host.until(lambda party: all(table["points"] for table in party["tables"])).points
    did(other, "/join", code=code)
    other.until(lambda party: party["me"] == one.me)
    assert host.open(host.code).points == points


def test_a_party_follows_its_host_and_players_to_their_other_devices(server):
    host = hosted(server)
    ann, twice = visitor(host), visitor(host)
    ann.do("join", name="Ann")
    twice.do("join", name="Annie")
    linked(ann, twice).until(lambda party: party["me"] == ann.me)
    assert twice.names == ["Ann"]
    linked(ann, host).until(lambda party: party["me"] == ann.me)
    ann.do("add", name="Bo")
