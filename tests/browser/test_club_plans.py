"""A club's next game, its call and its notifications, as members meet them."""

import json
import re
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest
import vobject
from playwright.sync_api import expect

from tests.browser.phone import start_chromium
from tests.browser.test_every_screen import SCRIPT, faults_of
from tests.clubs.members import club_of
from tests.notifications.push_service import PushService, bytes_of
from tests.support.programs import require
from tests.support.server import wait_until

# In place of the browser's own, which would call its maker's push service.
PUSH_MANAGER = """
let made = null;
PushManager.prototype.getSubscription = async () => made;
PushManager.prototype.subscribe = async options => {
  window.subscribedWith = [...options.applicationServerKey];
  return (made = { options, toJSON: () => (%s), unsubscribe: async () => {} });
};
"""


@pytest.fixture(scope="module")
def chromium():
    """The whole browser, since the headless shell shows no notifications."""
    with start_chromium(require("chromium", "chromium")) as browser:
        yield browser


def at_the_club(phone, member):
    phone.context.add_cookies([{"name": k, "value": v, "url": phone.site} for k, v in member.http.cookies.items()])
    phone.open(f"/c/{member.club}").sees("Next game")
    return phone


def test_a_game_proposed_in_detroit_for_the_day_the_clocks_change_is_right_in_london_and_in_the_calendar(
    server, new_phone
):
    ann, bo = club_of(server, 2)
    march = date(date.today().year + 1, 3, 8)
    sunday = march + timedelta(days=6 - march.weekday())
    detroit = at_the_club(new_phone(timezone_id="America/Detroit", locale="en-US"), ann)
    detroit.tap(detroit.button(re.compile("^Propose a time")))
    detroit.page.get_by_label("Day").fill(sunday.isoformat())
    detroit.page.get_by_label("Time", exact=True).fill("19:00")
    detroit.page.get_by_label("Note").fill("<b>Pie</b>")
    detroit.tap("Propose it")
    expect(detroit.page.locator("time")).to_have_text(re.compile(rf"Sunday, March {sunday.day}.*7:00\sPM EDT"))

    london = at_the_club(new_phone(timezone_id="Europe/London", locale="en-GB"), bo)
    expect(london.page.locator("time")).to_have_text(re.compile(f"Sunday,? {sunday.day} March.*23:00 GMT"))
    london.sees("<b>Pie</b>")
    london.tap(london.page.get_by_role("radio", name="Yes"))
    london.sees("2 coming")
    with london.page.expect_download() as saved:
        london.tap("Add to calendar")
    event = vobject.readOne(Path(saved.value.path()).read_text(encoding="utf-8")).vevent
    assert event.dtstart.value == datetime(sunday.year, 3, sunday.day, 23, tzinfo=UTC)

    # Ann's page is behind, so her change is put to her again.
    detroit.excused.append("409")
    detroit.tap("Change")
    bo.did("/next", at=f"{sunday}T22:00Z", was=f"{sunday}T23:00Z")
    detroit.page.get_by_label("Time", exact=True).fill("20:00")
    detroit.tap("Save")
    detroit.sees(re.compile(r"It is now .*6:00\sPM"))
    detroit.tap("Save")
    expect(detroit.page.locator("time")).to_have_text(re.compile(r"8:00\sPM"))
    detroit.tap("Change")
    detroit.tap("Cancel this game")
    detroit.tap("Cancel the game")
    detroit.sees("Nothing is planned")


def test_the_planned_game_and_its_form_suit_everyone_and_the_call_reaches_the_table(server, new_phone):
    ann, bo, _ = club_of(server, 3)
    at = (datetime.now(UTC) + timedelta(days=2)).isoformat()
    bo.did("/next", at=at, note="At the cottage. " + "Pie" * 30)
    phone = at_the_club(new_phone(script=SCRIPT), ann)
    phone.excused.append("400")
    phone.tap("Change")
    faults = faults_of(phone)
    phone.tap("Close")
    phone.tap(phone.button(re.compile("^Pin a voice call")))
    phone.page.get_by_role("textbox", name="Link").fill("http://meet.example.org/us")
    phone.tap("Pin it")
    phone.sees("must begin with https")
    phone.page.get_by_role("textbox", name="Link").fill("meet.example.org/us")
    phone.tap("Pin it")
    call = phone.page.get_by_role("link", name="Join the call")
    expect(call).to_have_attribute("href", "https://meet.example.org/us")
    assert faults + faults_of(phone) == []

    phone.open(f"/t/{ann.new_table(name='Ann')}").sees("Game and rules")
    expect(call).to_have_attribute("href", "https://meet.example.org/us")


def test_a_member_who_asks_is_shown_that_a_table_has_opened_by_a_worker_that_caches_nothing(server, new_phone):
    ann, bo = club_of(server, 2)
    with PushService(server.env["EUCHRE_PUSH_STAND_IN_PORT"]) as push:
        device = push.device()
        phone = new_phone(script=PUSH_MANAGER % json.dumps(device.subscription), permissions=[])
        at_the_club(phone, bo).sees(re.compile("need HTTPS.*iPhone.*home-screen app"))
        switch = phone.page.get_by_label("When a table opens here")
        phone.tap(switch)
        phone.sees("blocks notifications")
        expect(switch).not_to_be_checked()

        phone.context.grant_permissions(["notifications"])
        phone.tap(switch)
        phone.sees("Send me a test")
        code = ann.new_table()
        wait_until(lambda: device.posts, "the notification")
    assert list(bytes_of(device.signer()[0])) == phone.page.evaluate("subscribedWith")

    devtools, workers = phone.context.new_cdp_session(phone.page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda news: workers.extend(news["registrations"]))
    devtools.send("ServiceWorker.enable")
    wait_until(lambda: phone.page.evaluate("true") and workers, "the worker")
    message = {"origin": server.url, "registrationId": workers[0]["registrationId"]}
    devtools.send("ServiceWorker.deliverPushMessage", message | {"data": json.dumps(device.notices[0])})
    [worker] = phone.context.service_workers
    showing = "registration.getNotifications().then(all => all.map(each => [each.title, each.data]))"
    assert wait_until(lambda: worker.evaluate(showing), "it to be shown") == [["Tuesdays", f"/t/{code}"]]

    # Only a real tap lets a worker open a window.
    tapping = """async () => {
      const [notification] = await registration.getNotifications();
      return new Promise(opened => {
        clients.openWindow = opened;
        dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }));
      });
    }"""
    assert worker.evaluate(tapping) == f"{server.url}/t/{code}"
    assert phone.page.evaluate("caches.keys().then(kept => [kept, navigator.serviceWorker.controller])") == [[], None]

    # The browser's address is no longer the one that is stored, and a visit puts that right.
    bo.http.post("/api/notifications", json={"subscription": push.device().subscription}).raise_for_status()
    with phone.page.expect_response(lambda reply: reply.request.method == "POST" and "notif" in reply.url) as renewal:
        phone.page.reload()
    assert renewal.value.json()["endpoint"] == device.subscription["endpoint"]
    expect(switch).to_be_checked()


def test_an_iphones_browser_is_told_what_it_needs(server, new_phone):
    [ann] = club_of(server, 1)
    phone = at_the_club(new_phone(script="delete window.PushManager; delete window.Notification"), ann)
    phone.sees("Add to Home Screen")
    expect(phone.page.get_by_label("When it’s my turn")).to_have_count(0)
