"""A club's first evening and a lost phone, with each screen measured as in `test_every_screen`."""

import re
from functools import partial

from playwright.sync_api import expect

from tests.browser.partying import box, no_sheet, row
from tests.browser.test_every_screen import SCRIPT, faults_of
from tests.clubs.members import Clubber
from tests.support.guest import Guest


def showing(phone, mark):
    phone.sees(mark)
    expect(phone.page.get_by_text("One moment…")).to_have_count(0)
    return phone


def give_name(phone, name, action):
    phone.page.get_by_label("Your name").fill(name)
    phone.tap(action)


def link(phone, name):
    return phone.page.get_by_role("link", name=name)


def first_evening(server, new_phone):
    ann, walt = new_phone(), new_phone()
    ann.tap(link(ann.open("/"), "Start a club"))
    ann.page.get_by_label("Name of the club").fill("Tuesday Night Euchre")
    yield "start", ann
    give_name(ann, "Ann", "Start the club")
    expect(ann.button("Copy link")).to_be_enabled()
    address = ann.page.get_by_label("The club’s link").input_value()
    code = address.rpartition("/")[2]
    yield "door", showing(walt.open(address), "Come and join us")
    give_name(walt, "Grandpa Walt", "Join the club")
    walt.sees("Nobody is at a table just now.")
    expect(ann.part("recovery-offer")).to_be_visible()

    ann.tap("Club settings")
    ann.tap(row(ann, "House rules"))
    ann.page.get_by_label("Play to").select_option(label="5 points")
    ann.tap("Save the house rules")
    no_sheet(ann)
    ann.tap("Open a table")
    expect(link(ann, "Tuesday Night Euchre")).to_be_visible()
    assert ann.table["settings"]["options"]["target"] == 5

    # The page that was already open hears of it, and the seat is on the first screen.
    expect(walt.button("Sit down")).to_be_visible()
    walt.resize((320, 568))
    assert box(walt.button("Sit down"))[3] < 568
    walt.resize((390, 844))
    walt.tap("Sit down")
    expect(walt.button(re.compile("^Start with 2 bots"))).to_be_visible()
    ann.sees("Grandpa Walt")
    guest = Guest(server).open(ann.table["code"])
    assert [seat and seat["name"] for seat in guest.table["seats"]] == ["Ann", "Grandpa Walt", None, None]

    for name, face in ("Rosa", "curls"), ("Wilhelmina Featherstone", "silver"):
        other = Clubber(server, code)
        other.did("/join", name=name, face=face)
    other.did("/members", name="Theo")
    other.did(f"/tables/{guest.code}/sit")
    yield "a table gathers", showing(ann.open(address), "Back to your seat")

    lost = walt.open(address)
    lost.sees("Back to your seat")
    lost.excused.append("403")
    walt = new_phone().open(address)
    walt.excused.append("409")
    give_name(walt, "grandpa walt", "Join the club")
    expect(link(walt, "Link this one")).to_have_attribute("href", "/link")
    walt.tap("Yes, that’s me")
    yield "waiting", showing(walt, "Waiting for a keeper")
    ann.sees(re.compile(f"Their word is {walt.part('word').inner_text()}"))
    yield "at the door", ann
    ann.tap("Vouch for them")
    yield "vouching", showing(ann, "No seat or hand moves")
    ann.tap("Yes, it’s them")
    walt.sees("Playing now")
    lost.sees("A keeper moved your place")

    # Of the three bots' seats, the first is promised and the second has been asked for.
    other.open(other.new_table(name="Wilhelmina", start=True))
    for seat in 1, 2:
        Guest(server).open(other.code).do("ask", seat=seat, name="W" * 24, joining=True)
    first = other.until(lambda table: len(table["requests"]) == 2).table["requests"][0]
    other.do("answer", request=first["request"], yes=True)
    walt.open(address).sees("WWW")
    note = walt.page.locator("small", has_text="WWW")
    assert note.bounding_box()["width"] <= note.locator("..").bounding_box()["width"]
    walt.tap(link(walt, "Ask to join"))
    walt.tap("Ask to join")
    other.until(lambda table: (3, "grandpa walt") in [(each["seat"], each["name"]) for each in table["requests"]])


def test_a_club_is_made_and_joined_and_sat_down_at_and_survives_a_lost_phone(server, new_phone):
    screens = first_evening(server, partial(new_phone, script=SCRIPT))
    assert not [f"{name}: {fault}" for name, phone in screens for fault in faults_of(phone)]
