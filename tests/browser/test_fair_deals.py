"""The page cuts and checks by itself, on plain HTTP, and says so when a real server cheats."""

import sys
from argparse import Namespace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from euchre_site.commands import verify
from tests.browser.phone import SMALL
from tests.support.guest import Guest
from tests.support.server import Server

PLAIN_HTTP = "delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID;"
CHEATS = {
    "Another secret": "secret is not the one that it sealed",
    "Dropped cut": "accepted a cut from this device, and left it out",
    "Invented cut": "a cut for seat 4, where a bot sat",
    "Reordered pack": "In hand 1, seat ",
    "Swapped card": "In hand 1, seat 1 was dealt the",
}


@pytest.fixture
def crooked(tmp_path):
    server = Server(tmp_path, PYTHONPATH=str(Path(__file__).parents[2]))
    server.command[:1] = sys.executable, "-m", "tests.fair.crooked"
    with server:
        yield server


def played(server, phone, name):
    """One hand, which the page cuts for and sees, and a second tab plays."""
    guest = Guest(server).open(server.new_table(options={"hands": 1}))
    guest.do("sit", name=name, seat=0)
    phone.become(guest).tap("Start with 3 bots")
    phone.page.wait_for_function("() => Object.values(localStorage).some(notes => notes.includes('locked'))")
    guest.play_out()
    phone.page.reload()
    phone.play_until("end")
    return guest


def saved_proof(phone):
    with phone.page.expect_download() as download:
        phone.tap("Save the proof")
    return download.value.path()


def test_a_game_checks_out_after_a_reload_and_so_does_its_saved_proof(server, new_phone):
    phone = new_phone(script=PLAIN_HTTP, size=SMALL)
    guest = played(server, phone, "Ann")
    row = phone.part("deal-check").get_by_role("button", name="These deals check out")
    expect(row).to_be_visible()
    box = row.bounding_box()
    assert box["height"] >= 44
    assert box["x"] + box["width"] <= SMALL[0]
    phone.tap(row)
    file = saved_proof(phone)
    assert guest.code not in file.read_text()
    assert verify.run(Namespace(file=file)) == 0

    phone.tap("Close")
    guest.do("settings", pace="slow")  # or a lone bot might finish the next game before it can be abandoned
    phone.tap("Rematch")
    guest.until(lambda table: table["game_number"] == 2).do("abandon")
    expect(phone.part("lobby").get_by_role("button", name="These deals check out")).to_be_visible()


def test_play_now_cuts_and_starts_without_showing_a_lobby(server, new_phone):
    phone = new_phone(
        script="""new MutationObserver(() => { window.sawLobby ||= !!document.querySelector('[data-part=lobby]') })
        .observe(document, { subtree: true, childList: true })"""
    )
    phone.open("/").tap("Play now")
    expect(phone.part("hand")).to_be_visible()
    assert phone.page.evaluate("[sawLobby, location.hash]") == [False, ""]
    cut = phone.cuts[0]
    guest = Guest(server, {each["name"]: each["value"] for each in phone.context.cookies()}).open(phone.table["code"])
    guest.do("abandon")
    assert guest.http.get(f"/api/tables/{guest.code}/games/1/proof").json()["cuts"] == [cut["text"], "", "", ""]


def test_the_page_says_how_a_crooked_server_cheated(crooked, new_phone, capsys):
    phone = new_phone(crooked.url, script=PLAIN_HTTP, size=SMALL)
    for cheat, said in CHEATS.items():
        played(crooked, phone, cheat)
        row = phone.part("deal-check").get_by_role("button", name="These deals do not check out")
        expect(row).to_be_in_viewport(ratio=1)
        phone.tap(row)
        expect(phone.part("findings")).to_contain_text(said)
        assert verify.run(Namespace(file=saved_proof(phone))) == 1
        assert said in capsys.readouterr().out
        phone.page.evaluate("localStorage.clear()")
