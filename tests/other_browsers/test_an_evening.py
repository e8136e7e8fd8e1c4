"""An awkward family, in three browsers at once, gets back to playing with only what is on their screens."""

from contextlib import ExitStack

import pytest

from tests.browser.seating import let_pass
from tests.other_browsers.drivers import BROWSERS
from tests.other_browsers.player import Player
from tests.support.guest import Guest
from tests.support.server import Server

NAMES = ["Ann", "Bo", "Cy"]


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
def family(server):
    with ExitStack() as stack:
        yield [Player(stack.enter_context(browser()), server.port) for browser in BROWSERS.values()]


def tap(player, *labels):
    for label in labels:
        player.click(name=f"^{label}")


def dealt(player):
    return player.until(lambda: len(cards := player.hand()) >= 5 and cards, "a hand")


def test_wrong_partners_a_lost_phone_a_restart_a_latecomer_and_someone_who_walks_off(server, family):
    ann, bo, cy = family
    code = server.new_table()
    watcher = Guest(server).open(code)
    for seat, player in enumerate(family):
        player.open(f"/t/{code}").fill("Your name", NAMES[seat])
        tap(player, "Sit down")
        watcher.until(lambda table, seat=seat: table["seats"][seat])
    tap(ann, "Start with 1 bot")

    dealt(bo)
    tap(bo, "Menu", "End this game", "Ask to end the game")
    for player in ann, cy:
        tap(player, "End it")
    bo.click("[data-part=lobby] button[data-seat='1']")
    bo.click(name="Swap with Cy")
    ann.until(lambda: "Bo" in ann.look("words", "button[data-seat='2']")[0], "Bo to sit opposite")
    tap(ann, "Start the game")
    seated = {0: ann, 1: cy, 2: bo}
    watcher.until(lambda table: table["game_number"] == 2 and table["view"]["turn"] in seated)
    hands = [dealt(player) for player in family]

    # Under another name the site gets none of its cookies.
    bo.site = server.url
    tap(bo.open(f"/t/{code}"), "Ask for a seat")
    watcher.until(lambda table: table["seats"][2]["away_for"] is not None)
    bo.click("li[data-seat='2'] button")
    tap(bo, "Yes, that’s my seat")
    for player in ann, cy:
        tap(player, "Allow")
    assert dealt(bo) == hands[1]

    server.kill()
    for player in family:
        player.sees("Reconnecting")
    server.start()
    for player in family:
        player.until(lambda player=player: "Reconnecting" not in player.look("words", "body")[0], "the table")
    watcher.open(code).until(lambda table: all(seat["away_for"] is None for seat in table["seats"]))
    assert [dealt(player) for player in family] == hands

    late = Guest(server).open(code)
    late.do("ask", seat=3, name="Di", joining=True)
    tap(cy, "Allow")
    late.until(lambda table: table["joining"] == 3)

    turn, seq = watcher.view["turn"], watcher.view["seq"]
    name, gone = watcher.table["seats"][turn]["name"], seated.pop(turn)
    first, second = seated.values()
    let_pass(server, code, 60)
    tap(first, f"Nudge {name}")
    gone.sees("The table is waiting for you.")
    let_pass(server, code, 30)
    tap(first, f"Let a bot play for {name}")
    tap(second, "Agree")
    watcher.until(lambda table: table["view"]["seq"] > seq)
    tap(gone, "Take over from the bot")
    watcher.until(lambda table: not table["seats"][turn]["stand_in"])
    assert [player.look("errors") for player in family] == [[], [], []]
