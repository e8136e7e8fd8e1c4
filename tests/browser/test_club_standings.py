"""A club's standings, as a keeper meets them on the smallest phone."""

import re

from playwright.sync_api import expect

from tests.browser.phone import SMALL
from tests.browser.test_every_screen import SCRIPT, faults_of
from tests.clubs.results import club_with, enter, lines, names, results

LONG = "Grandma Wilhelmina Brown"
# Each word of a name that has been split across lines.
BROKEN_WORDS = """all => all.flatMap(name => [...name.textContent.matchAll(/\\S+/g)].filter(({ 0: word, index }) => {
  const range = new Range();
  range.setStart(name.firstChild, index);
  range.setEnd(name.firstChild, index + word.length);
  return range.getClientRects().length > 1;
}).map(([word]) => word))"""


def opened(phone, member, path=""):
    phone.context.add_cookies([{"name": k, "value": v, "url": phone.site} for k, v in member.http.cookies.items()])
    return phone.open(f"/c/{member.club}{path}")


def test_a_game_is_entered_once_though_its_answer_is_lost_and_is_then_struck(server, new_phone):
    ann, _ = club_with(server, "Bo", LONG)
    phone = opened(new_phone(size=SMALL), ann)
    phone.excused.append("ERR_FAILED")
    phone.tap("Add a real-card game")
    sheet = phone.page.get_by_role("dialog")
    for name in "Ann", "Bo", LONG, "Bo", "Guest":
        phone.tap(sheet.get_by_role("button", name=name, exact=True))
    phone.tap("Save the game")
    phone.sees("Tap all 4 players")
    phone.tap(sheet.get_by_role("button", name="Bo", exact=True))
    sheet.get_by_label("Ann and Guest", exact=True).fill("7")
    sheet.get_by_label(f"{LONG} and Bo", exact=True).fill("10")
    phone.page.route("**/results", lambda route: (route.fetch(), route.abort()), times=1)
    phone.tap("Save the game")
    phone.sees("did not answer")
    phone.tap("Save the game")
    phone.tap("Done")
    assert [names(each) for each in results(ann)] == [[["Ann", "guest"], [LONG, "Bo"]]]
    assert lines(ann) == {"Bo": (1, 1), LONG: (1, 1), "Ann": (1, 0)}

    shown = phone.part("standings").locator("bdi")
    expect(shown).to_have_text(["Bo", LONG, "Ann"])
    assert shown.evaluate_all(BROKEN_WORDS) == []
    phone.tap(phone.part("results").get_by_role("button"))
    phone.tap("Strike this result")
    expect(shown).to_have_count(0)
    phone.tap("Count it again")
    expect(shown).to_have_count(3)


def test_a_member_who_goes_while_a_game_is_half_entered_leaves_a_place_free(server, phone):
    ann, (_, bo, _) = club_with(server, "Bo", "Cy")
    opened(phone, ann).tap("Add a real-card game")
    sheet = phone.page.get_by_role("dialog")
    for name in "Ann", "Bo", "Guest", "Guest":
        phone.tap(sheet.get_by_role("button", name=name, exact=True).last)
    ann.did(f"/members/{bo}/remove")
    phone.tap(sheet.get_by_role("button", name="Cy", exact=True))
    expect(sheet.get_by_label("Ann and Cy", exact=True)).to_be_visible()


def test_a_season_suits_everyone_and_is_kept_when_the_next_starts(server, new_phone):
    ann, (a, b, c) = club_with(server, "Bo", LONG)
    for _ in range(2):
        enter(ann, [b, c], [a, None], loners={c: 1})
    phone = opened(new_phone(script=SCRIPT), ann, "/standings")
    expect(phone.part("results").get_by_role("button")).to_have_count(2)
    plot = phone.part("season-chart").locator("svg:has(polyline)")
    frame, drawn = plot.bounding_box(), [each.bounding_box() for each in plot.locator("polyline").all()]
    assert len(drawn) == 3 and all(abs(each["width"] - frame["width"]) < 0.05 * frame["width"] for each in drawn)
    assert drawn[0]["y"] < drawn[2]["y"], "the winners' line rises above the loser's"
    faults = faults_of(phone)
    for opener, mark in (
        (phone.part("standings").get_by_role("button").first, "Won 2 of 2"),
        (
            phone.button(re.compile("real-card game")),
            "Save the game",
        ),
    ):
        phone.tap(opener)
        expect(phone.page.get_by_role("dialog").get_by_text(mark)).to_be_visible()
        faults += faults_of(phone)
        phone.tap(phone.button(re.compile("Close")))
    assert not faults

    phone.tap(phone.button(re.compile("Start a new season")))
    phone.tap(phone.button(re.compile("Start the season")))
    phone.sees("No game has counted")
    phone.page.get_by_role("combobox").select_option(index=1)
    phone.page.reload()
    phone.sees("Champions")
