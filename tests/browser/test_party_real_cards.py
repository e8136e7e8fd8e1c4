"""An evening with real cards, worked from a host's laptop, guests' phones and the board."""

import csv
import re

from playwright.sync_api import expect

from tests.browser.partying import (
    arrive,
    behind,
    box,
    in_view,
    join,
    look_as,
    new_party,
    no_sheet,
    open_table,
    pick,
    row,
    type_score,
)
from tests.browser.phone import DESKTOP, SMALL
from tests.browser.relay import Relay
from tests.browser.test_new_version import FIRST_TIME, loads_of, sit_still

MARKUP = "<img src=x> Co"
COUNT_NOTES = """
window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) { notes++; start.apply(this, when); };
"""


def totals(laptop):
    lines = laptop.part("standings").locator("tbody tr")
    read = "all => all.map(line => [line.querySelector('bdi').textContent, +line.lastChild.textContent])"
    return dict(lines.evaluate_all(read))


def test_an_evening_from_the_home_page_to_the_podium(server, new_phone):
    laptop, ann, walt = new_phone(size=DESKTOP, touch=False), new_phone(size=SMALL), new_phone(size=SMALL)
    board = new_phone(size=(1280, 720), touch=False)
    laptop.open("/").tap(laptop.page.get_by_role("link", name="Host a party"))
    laptop.tap("Make the party")
    laptop.sees("Give the party a name first.")
    laptop.page.get_by_label("Name of the party").fill("  Friday at the Legion ")
    pick(laptop, "Real cards")
    laptop.tap("Make the party")
    expect(laptop.button("Start round 1")).to_be_disabled()
    host = behind(laptop, server)
    with laptop.page.expect_popup() as opened:
        laptop.tap(laptop.page.get_by_role("link", name="The board"))
    board.open(opened.value.url)
    opened.value.close()

    join(ann, host.code, "Ann").sees("You’re in, Ann")
    walt.open("/").page.get_by_placeholder("Code or link").fill(" ".join(host.code.lower()))
    walt.tap("Join")
    walt.page.wait_for_url(f"**/p/{host.code}")  # home asks for a name too
    walt.page.get_by_label("Your name").fill("Walt")
    assert in_view(walt, walt.button("Join the party"))
    walt.tap("Join the party")
    board.sees("2 players so far")
    laptop.tap("Paste a list")
    laptop.page.get_by_label("One name a line").fill(
        f"Name\n1. Carol\n\n2. ANN\n3. 李梅\n4. {MARKUP}\n5. Bo\n6. Ida\n7. Raj, who is bringing his own cards"
    )
    laptop.tap("Check the names")
    laptop.sees("5 names to add, and 3 left out")
    laptop.tap(row(laptop, "Edit 7. Raj"))
    laptop.page.get_by_label("Name to add").fill("Rajendra Chattopadhyay")
    laptop.tap("Done")
    laptop.sees("6 names to add, and 2 left out")
    assert len(host.party["players"]) == 2
    laptop.tap("Add 6 players")
    board.sees("8 players so far")
    laptop.sees(MARKUP)
    board.sees("Rajendra Chattopadhyay")
    laptop.tap("Start round 1")

    laptop.sees("Waiting for tables 1 and 2")
    for place, name in enumerate(["Ann", "Walt", "Carol", "李梅"]):
        if (there := host.seats()[1][place]) != name:
            host.do("swap", player=host.id_of(name), other=host.id_of(there))
    expect(ann.part("place")).to_contain_text(re.compile("Table 1.*You.*Walt.*Carol.*李梅.*Your partner is Carol"))
    assert in_view(ann, ann.part("place")) and in_view(ann, ann.button("Send the score"))
    own, left, across, right = (box(ann.page.locator(f"[data-chair='{step}']")) for step in range(4))
    assert across[3] <= own[1] and across[0] == own[0]
    assert left[2] <= own[0] < own[2] <= right[0]

    ann.tap("Send the score")
    ann.sees("That says 0 to 0")
    assert in_view(ann, ann.page.get_by_role("alert"))
    assert host.party["tables"][0]["entries"] == []
    ann.tap("It really was 0 to 0")
    for phone, partner in (walt, "李梅"), (ann, "Carol"):
        expect(phone.part("place")).to_have_text(f"Table 1. Your partner is {partner}.")
    open_table(laptop, 1)
    laptop.tap("Sent by mistake? Take this score off")
    expect(ann.page.locator("[data-chair]")).to_have_count(4)

    for wrong, why in ((-1, 3), "cannot be negative"), ((30, 3), "a hand scores 4 at most"), (("", 3), "whole number"):
        type_score(ann, *wrong)
        ann.tap("Send the score")
        ann.sees(why)
    type_score(ann, 8, 6)
    ann.tap("One more point for Ann and Carol")
    ann.tap("Send the score")
    ann.sees("Waiting for Walt to agree")
    expect(walt.part("entries")).to_have_text("Ann saysYou and 李梅6Ann and Carol9")
    assert in_view(walt, walt.button("Yes, that’s right"))
    walt.tap("No, enter another")
    expect(walt.part("place")).to_contain_text("Table 1")
    type_score(walt, 7, 9)
    walt.tap("Send the score")
    expect(ann.part("entries").locator("mark")).to_have_text(["6", "7"])
    expect(walt.part("entries").locator("mark")).to_have_text(["7", "6"])
    laptop.sees("Scores differ")
    ann.tap("Walt is right")
    ann.sees("You and Carol won, 9 to 7")
    board.sees("9–7")

    open_table(laptop, 2)
    for key in "5", "Enter", "4", "Enter":
        laptop.page.keyboard.press(key)
    board.sees("5–4")
    laptop.page.get_by_label("Add a player").fill("Flo")
    laptop.tap("Add")
    walt.tap("Change your name, or leave")
    walt.tap("Leave the party")
    walt.sees("You have left")
    expect(row(laptop, "Flo")).to_contain_text("Not seated yet")
    laptop.tap("Start round 2")
    ann.sees("Round 2 of 8")
    seated = {name for names in host.seats().values() for name in names}
    assert "Flo" in seated and "Walt" not in seated

    laptop.page.get_by_label("Tables of").select_option(label="Round 1")
    expect(laptop.page.locator("[data-table='1']")).to_contain_text("Ann and Carol 9")
    open_table(laptop, 1)
    type_score(laptop, 19, 7)
    laptop.tap("Save the score")
    expect(laptop.page.locator("[data-table='1']")).to_contain_text("Ann and Carol 19")
    ann.sees("You are tied for 1st of 9, with 19 points")

    pick(laptop, "More")
    laptop.tap(row(laptop, "Finish early"))
    laptop.sees("There is no score yet for tables 1 and 2.")
    laptop.tap("Close")
    laptop.tap(row(laptop, "Take back this round"))
    laptop.tap("Take back round 2")
    laptop.tap(row(laptop, "Finish early"))
    laptop.tap("Finish the party")
    first, third = (board.part("podium").locator(f"[data-rank='{rank}']") for rank in (1, 3))
    expect(first).to_contain_text("Ann and Carol1st 19 points")
    assert box(first.locator("p"))[1] < box(third.locator("p"))[1]
    pick(laptop, "Standings")
    with laptop.page.expect_download() as saved:
        laptop.tap(row(laptop, "Download the results"))
    _, *lines = csv.reader(saved.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert {name: float(points) for name, _, points, *_ in lines} == totals(laptop)
    assert totals(laptop)["李梅"] == 7
    for phone in laptop, walt:
        expect(phone.open("/").page.get_by_role("link", name="Friday at the Legion")).to_contain_text("Finished")


def test_a_lost_browser_needs_the_hosts_yes_and_a_second_host_can_give_it(server, new_phone):
    host = new_party(server, ["Bo", "Cy", "Di"], cards="real")
    old, new, second = look_as(new_phone(), arrive(host, "Ann")), new_phone(), new_phone()
    host.do("start_round", round=1)
    second.open(f"/p/{host.code}#host=wrong").sees("That host’s link has been replaced, or is not whole")
    second.open(host.do("host_link")["link"]["url"]).sees("Waiting for table 1")
    assert "#" not in second.page.url

    new.open(f"/p/{host.code}").tap("I’m already on the list")
    new.tap(row(new, "Ann"))
    second.tap("No")
    new.sees("The host did not agree that you are Ann")
    new.tap("OK")
    new.page.get_by_label("Your name").fill(" ANN ")
    new.tap("Join the party")
    new.tap("Yes, that’s me")
    expect(second.part("claim")).to_contain_text(new.part("word").inner_text())
    second.page.mouse.wheel(0, 500)
    assert in_view(second, second.part("claim"))
    second.tap("Yes, it’s them")
    new.sees("Your partner is")
    old.sees("The host moved Ann to another browser")
    host.do("host_link", replace=True)
    second.sees("You are no longer a host")


def test_a_score_sent_on_a_dead_line_arrives_and_the_phone_catches_up(server, new_phone):
    host = new_party(server, ["Bo", "Cy", "Di"], cards="real")
    with Relay(server) as relay:
        ann = new_phone(site=relay.url)
        ann.excused += ["WebSocket", "net::ERR_"]
        look_as(ann, arrive(host, "Ann"))
        host.do("start_round", round=1)
        type_score(ann, 9, 6)
        relay.go_silent()
        host.do("settings", rounds=9)
        ann.tap("Send the score")
        ann.sees("Waiting for the host to agree")
        ann.sees("Round 1 of 9")
        (entry,) = host.party["tables"][0]["entries"]
        assert sorted(entry["points"]) == [6, 9]
        ann.page.close()


def test_the_timer_runs_by_the_servers_clock_and_rings_once(server, new_phone):
    host = new_party(server, ["Bo", "Cy", "Di"], cards="real", minutes=20)
    a_day_fast = "const now = Date.now; Date.now = () => now() + 86400000;"
    ann = join(new_phone(script=COUNT_NOTES + a_day_fast), host.code, "Ann")
    ann.sees("You’re in")
    look_as(laptop := new_phone(), host).tap("Start round 1")
    expect(ann.part("clock")).to_have_text(re.compile(r"^(20:00|19:\d\d)$"))
    assert ann.page.evaluate("notes") == 0
    host.do("timer", seconds=2)
    expect(ann.part("clock")).to_have_text("Time’s up")
    rung = ann.page.wait_for_function("() => notes").json_value()
    host.do("settings", rounds=9)
    ann.sees("Round 1 of 9")
    assert ann.page.evaluate("new Promise(done => setTimeout(() => done(notes), 200))") == rung
    laptop.tap("Timer")
    laptop.tap("Take the timer away")
    no_sheet(laptop)
    expect(ann.part("clock")).to_have_count(0)


def test_a_couple_say_that_they_are_a_pair_and_the_host_swaps_two_players(server, new_phone):
    host = new_party(server, ["Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"], cards="real", format="pairs")
    ann = join(new_phone(), host.code, "Ann")
    ann.page.get_by_label("Partner").select_option(label="Di")
    ninth = arrive(host, "Ida")
    expect(row(laptop := look_as(new_phone(), host), "Ann")).to_contain_text("with Di")
    laptop.tap("Start round 1")
    ann.sees("Your partner is Di")
    laptop.tap(row(laptop, "Di"))
    swap = laptop.page.get_by_label("Swap places this round")
    swap.select_option(label=swap.get_by_text("Gus").text_content())
    laptop.tap("Swap them")
    ann.sees("Your partner is Gus")
    look_as(ann, ninth).sees("You have no partner yet")


def test_an_outdated_page_reloads_but_not_while_the_timer_runs(server, new_phone):
    host = new_party(server, ["Bo", "Cy", "Di", "Ed"], cards="real", minutes=20)
    host.do("start_round", round=1)
    board = new_phone(script=FIRST_TIME)
    loads = loads_of(board)
    board.open(f"/p/{host.code}/board").sees("Round 1 of 8")
    sit_still(board)
    assert len(loads) == 1
    with board.page.expect_event("domcontentloaded"):
        host.score_the_rest()
    board.sees("Round 1 is done")


def test_partners_who_enter_different_scores_are_shown_the_difference(server, phone):
    host = new_party(server, cards="real")
    guests = {name: arrive(host, name) for name in ["Bob Smith", "Bob Stone", "Bob Smith Jr", "Bobbie Smithson"]}
    host.do("start_round", round=1)
    own, _, partner, _ = host.seats()[1]
    guests[own].do("score", round=1, table=1, points=[9, 6])
    guests[partner].do("score", round=1, table=1, points=[8, 6])
    look_as(phone, guests[own]).sees("The scores differ")
    expect(phone.part("entries").locator("mark")).to_have_text(["9", "8"])
    phone.tap(f"{partner} is right")
    phone.sees("Score sent")
    assert [entry["points"] for entry in host.party["tables"][0]["entries"]] == [[8, 6]]
