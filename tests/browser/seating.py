"""Finding seats and notices on the page, and letting time pass at a table."""

import json
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

# Headless Chromium never hides a page, so the page is told that it is.
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def chair(phone, seat):
    return phone.part("lobby").locator(f"button[data-seat='{seat}']")


def sheet(phone):
    return phone.page.get_by_role("dialog")


def row(phone, title):
    return phone.page.get_by_role("button", name=title).last


def player(phone, seat):
    return sheet(phone).locator(f"li[data-seat='{seat}']")


def notice(phone):
    return phone.part("notice").last


def tap_for(phone, seat, label):
    phone.tap(player(phone, seat).get_by_role("button", name=label))


def claim(phone, code, seat, button="Yes, that’s my seat"):
    phone.open(f"/t/{code}").tap("Ask for a seat")
    tap_for(phone, seat, "This is my seat")
    phone.tap(button)
    expect(sheet(phone)).to_have_count(0)


def ask_to_join(phone, seat, name):
    phone.menu("Players and seats")
    tap_for(phone, seat, "Take this seat")
    phone.page.get_by_label("Your name").fill(name)
    phone.tap("Ask to join")


def lock(guest, witness):
    """The guest's phone goes to sleep."""
    seat = guest.table["mine"][0]
    guest.hang_up()
    witness.until(lambda table: table["seats"][seat]["away_for"] is not None)


def hide(phone, hidden=True):
    phone.page.evaluate(HIDE, hidden)


def let_pass(server, code, seconds):
    """Makes the table's stored times older. The server finds the change as it would another process's."""
    with closing(sqlite3.connect(server.database, timeout=60, isolation_level=None)) as database:
        database.execute("BEGIN IMMEDIATE")
        (stored,) = database.execute("SELECT gathering FROM tables_table WHERE code = ?", [code]).fetchone()
        gathering = json.loads(stored)
        gathering["away_since"] = {person: since - seconds for person, since in gathering["away_since"].items()}
        for time in "at", "first_yes_at":
            if (gathering["nudge"] or {}).get(time):
                gathering["nudge"][time] -= seconds
        database.execute(
            "UPDATE tables_table SET gathering = ?, moved_at = moved_at - ?, version = version + 1 WHERE code = ?",
            [json.dumps(gathering), seconds, code],
        )
        database.execute("COMMIT")
