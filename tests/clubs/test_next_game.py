"""A club's next game, its calendar file and its call."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
import vobject

from clubs.plans.call import read_call
from tests.clubs.members import club_of
from tests.faults.site import query
from web.refusals import Refusal

DETROIT, LONDON = ZoneInfo("America/Detroit"), ZoneInfo("Europe/London")


def from_now(**how_long):
    return (datetime.now(UTC) + timedelta(**how_long)).strftime("%Y-%m-%dT%H:%M:%SZ")


def error(reply):
    return reply.status_code, reply.json()["error"]["code"]


def event_for(member):
    reply = member.get("/next.ics")
    assert reply.headers["content-type"] == "text/calendar; charset=utf-8"
    assert max(map(len, reply.content.split(b"\r\n"))) <= 75
    [event] = vobject.readOne(reply.text, validate=True).components()
    return event


def test_any_member_proposes_and_the_others_answer_and_change_their_minds(server):
    ann, bo, cy = club_of(server, 3)
    at = from_now(days=3)
    assert ann.page["next"] is None
    for _ in "sent", "sent again":
        bo.did("/next", at=at, note="  At Bo’s  ")
        cy.did("/next/reply", at=at, coming=False)
    assert ann.page["next"] == {"at": at, "note": "At Bo’s", "proposer": bo.me, "yes": [bo.me], "no": [cy.me]}
    answered = cy.did("/next/reply", at=at, coming=True)["next"]
    assert (answered["yes"], answered["no"]) == ([bo.me, cy.me], [])


def test_a_new_note_keeps_the_answers_and_a_new_time_asks_again(server):
    ann, bo = club_of(server, 2)
    at, later = from_now(days=3), from_now(days=4)
    ann.did("/next", at=at)
    bo.did("/next/reply", at=at, coming=False)
    first = event_for(ann)
    assert bo.did("/next", at=at, was=at, note="Bring pie")["next"]["no"] == [bo.me]
    moved = bo.did("/next", at=later, was=at, note="Bring pie")["next"]
    assert moved == {"at": later, "note": "Bring pie", "proposer": bo.me, "yes": [bo.me], "no": []}
    second = event_for(ann)
    assert second.uid.value == first.uid.value and int(second.sequence.value) > int(first.sequence.value)


def test_nobody_answers_replaces_or_cancels_a_time_that_they_have_not_seen(server):
    ann, bo = club_of(server, 2)
    old, new = from_now(days=3), from_now(days=4)
    ann.did("/next", at=old)
    planned = ann.did("/next", at=new, was=old)["next"]
    tries = [("/next", {}), ("/next", {"was": old}), ("/next/reply", {"coming": True}), ("/next/cancel", {})]
    assert {error(bo.post(route, at=old, **fields)) for route, fields in tries} == {(409, "plan_changed")}
    assert bo.page["next"] == planned
    for _ in "sent", "sent again":
        assert bo.did("/next/cancel", at=new) == {"next": None}
    assert error(ann.post("/next/reply", at=new, coming=True)) == (409, "plan_changed")
    assert error(ann.get("/next.ics")) == (404, "no_next_game")


def test_a_game_stays_up_while_it_is_played_and_then_makes_way_for_a_new_one(server):
    ann, bo = club_of(server, 2)
    ann.did("/next", at=from_now(minutes=-5), note="Old")
    uid = event_for(ann).uid.value

    def began(hours):
        then = from_now(hours=-hours).replace("T", " ")[:-1]
        query(server, f"UPDATE clubs_plan SET starts_at = '{then}' WHERE proposer_id = {ann.me}")

    began(2)
    at = bo.page["next"]["at"]
    assert ann.did("/next", at=at, was=at, note="Still going")["next"]["note"] == "Still going"
    began(4)
    assert bo.page["next"] is None
    assert bo.did("/next", at=from_now(days=7))["next"]["yes"] == [bo.me]
    assert event_for(ann).uid.value != uid


def test_a_time_or_a_note_that_cannot_be_used_is_refused_with_its_cause(server):
    [ann] = club_of(server, 1)
    causes = {
        from_now(hours=-1): "already passed",
        from_now(days=800): "two years",
        from_now(days=1)[:-1]: "with its zone",
        "Tuesday": "cannot be read",
        "0001-01-01T00:00+14:00": "cannot be read",
    }
    for at, cause in causes.items():
        assert cause in ann.post("/next", at=at).json()["error"]["message"]
    for note in "x" * 201, "one\r\nEND:VEVENT", "\0":
        assert error(ann.post("/next", at=from_now(days=1), note=note)) == (400, "bad_note")
    assert ann.page["next"] is None


def test_the_calendar_file_is_right_on_both_sides_of_a_change_of_the_clocks(server):
    [ann] = club_of(server, 1)
    march = date(date.today().year + 1, 3, 8)
    sunday = march + timedelta(days=6 - march.weekday())  # when Detroit's clocks go forward, weeks before London's
    was = None
    for day, in_london in (sunday - timedelta(days=1), time(0)), (sunday, time(23)), (date(march.year, 4, 2), time(0)):
        was = ann.did("/next", at=datetime.combine(day, time(19), DETROIT).isoformat(), was=was)["next"]["at"]
        starts = event_for(ann).dtstart.value
        assert starts.astimezone(DETROIT).replace(tzinfo=None) == datetime.combine(day, time(19))
        assert starts.astimezone(LONDON).time() == in_london
    ann.did("/next", at=datetime.combine(sunday, time(0, 30), DETROIT).isoformat(), was=was)
    assert event_for(ann).dtend.value.astimezone(DETROIT).time() == time(4, 30)  # three hours on


def test_what_people_type_reaches_the_calendar_as_text(server):
    name, note = r'A;B,C:"D"\N\nEND:VEVENT', r"C:\Notes\, %2C 100%; <b>Бабушка</b> 周五 " + "🂡é" * 70
    link = "https://meet.example.org/a,b;c?pwd=1%2C2"
    [ann] = club_of(server, 1, name)
    ann.did("/next", at=from_now(days=1), note=note)
    ann.did("/call", link=link)
    event = event_for(ann)
    assert event.summary.value == f"Euchre: {name}"
    assert event.description.value.split("\n") == [note, f"The call: {link}", f"The club: {ann.page['url']}"]


def test_any_member_pins_and_unpins_the_call_and_a_refused_link_leaves_the_old_one(server):
    ann, bo = club_of(server, 2)
    assert bo.did("/call", link="https://meet.example.org/us") == {"call": "https://meet.example.org/us"}
    assert error(bo.post("/call", link="http://meet.example.org/us")) == (400, "bad_link")
    assert ann.page["call"] == "https://meet.example.org/us"
    ann.did("/call", link=" ")
    assert bo.page["call"] is None


@pytest.mark.parametrize("typed", ["\ufeff https://zoom.us/j/Ab\n", "HTTPS://zoom.us/j/Ab", "zoom.us/j/Ab"])
def test_a_link_is_read_however_it_was_pasted(typed):
    assert read_call(typed) == "https://zoom.us/j/Ab"


def test_only_a_plain_https_link_is_taken():
    assert read_call("meet.example.org:8443/@us") == "https://meet.example.org:8443/@us"
    other_schemes = [
        "http://zoom.us",
        "javascript:alert(1)",
        "JaVa\tScript:alert(1)",
        "data:text/html,x",
        "tel:5550100",
    ]
    not_links = [
        "https:",
        "https:zoom.us",
        "//zoom.us",
        "call me",
        "https://zoom.us/a b",
        "https://[",
        "https://a.us/\0",
    ]
    disguised = ["https://zoom.us@example.org", "https://example.org\\@zoom.us", "https://a.us/\u202ex"]
    for typed in [*other_schemes, *not_links, *disguised, "https://zoom.us/" + "x" * 1000]:
        with pytest.raises(Refusal):
            read_call(typed)


@pytest.mark.parametrize("how", ["removed", "forgotten"])
def test_a_member_who_goes_takes_their_reply_and_note_and_leaves_the_game(server, how):
    ann, bo = club_of(server, 2)
    at = from_now(days=3)
    bo.did("/next", at=at, note="At Bo’s")
    ann.did("/next/reply", at=at, coming=True)
    download = bo.http.get("/api/me/export").json()
    assert [each["coming"] for each in download["next_games"]] == [True]
    assert download["next_game_notes"] == [{"club": "Tuesdays", "note": "At Bo’s"}]
    if how == "removed":
        ann.did(f"/members/{bo.me}/remove")
    else:
        bo.http.post("/api/me/forget", json={"sure": True}).raise_for_status()
    assert ann.page["next"] == {"at": at, "note": "", "proposer": None, "yes": [ann.me], "no": []}


def test_two_memberships_that_become_one_have_one_reply(server):
    ann, old_phone, new_phone = club_of(server, 3)
    at, kept = from_now(days=3), old_phone.me
    new_phone.did("/next", at=at, note="Bring pie")
    ann.did(f"/members/{kept}/vouch", joined_as=new_phone.me)
    assert ann.page["next"] == {"at": at, "note": "Bring pie", "proposer": kept, "yes": [kept], "no": []}
