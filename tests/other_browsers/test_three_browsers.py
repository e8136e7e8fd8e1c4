"""WebKit is the iPhone's engine. Firefox and Chromium are on plain HTTP, under a name that is not localhost."""

import pytest

from tests.browser.phone import ASKED, FELT, HAND, TRICK
from tests.browser.relay import Relay
from tests.other_browsers.drivers import BROWSERS, HOME_NETWORK
from tests.other_browsers.player import Player
from tests.support.guest import Guest


@pytest.fixture(scope="module", params=BROWSERS)
def browser(request):
    with BROWSERS[request.param]() as running:
        yield running


@pytest.fixture
def network(server):
    with Relay(server) as relay:
        yield relay


@pytest.fixture
def ann(browser, network):
    player = Player(browser, network.url.rpartition(":")[2])
    yield player
    assert player.look("errors") == []


def sit_at_a_new_table(server, player, **settings):
    """Returns a watcher, who knows what the server thinks."""
    code = server.new_table(**settings)
    player.open(f"/t/{code}").fill("Your name", "Ann")
    player.click("button[data-seat='0']")
    return Guest(server).open(code).until(lambda table: table["seats"][0])


def test_a_whole_game(server, ann):
    watcher = sit_at_a_new_table(server, ann, options={"target": 5})
    assert ann.browser.evaluate("isSecureContext") == (ann.browser.host != HOME_NETWORK)
    ann.click(name="^Start")
    ann.play_until("card")
    ann.until(lambda: not ann.look("outOfReach", f"{HAND} button"), "every card of the hand to be in reach")
    [felt] = ann.look("boxes", FELT)
    for card in ann.look("boxes", TRICK):
        assert felt["left"] < card["left"] < card["right"] < felt["right"]
        assert felt["top"] < card["top"] < card["bottom"] < felt["bottom"]
    assert ann.browser.evaluate("document.documentElement.scrollWidth <= innerWidth")

    ann.play_until("end")
    view = watcher.until(lambda _: watcher.finished).view
    winners = [watcher.table["seats"][seat]["name"] for seat in view["winners"]]
    [result] = ann.look("words", ASKED["end"])
    assert max(view["scores"]) >= 5 and any("win" in line and winners[-1] in line for line in result.splitlines())


def test_a_lost_connection_and_a_reload_come_back_to_the_same_hand(server, ann, network):
    watcher = sit_at_a_new_table(server, ann, game="three-hand")  # where nobody can be made to sit out
    ann.click(name="^Start")
    ann.play_until("card")
    if watcher.open(watcher.code).view["phase"] == "discard":
        ann.click(ASKED["card"])
        watcher.until(lambda table: table["view"]["phase"] == "play")
        ann.play_until("card")
    hand = ann.until(lambda: len(cards := ann.hand()) == 5 and cards, "five cards")

    network.reachable = False
    network.cut()
    watcher.until(lambda table: table["seats"][0]["away_for"] is not None)
    ann.sees("Reconnecting")
    network.reachable = True
    watcher.until(lambda table: table["seats"][0]["away_for"] is None)
    assert ann.asked() == "card" and ann.hand() == hand

    ann.until(lambda: ann.answer("card") or len(ann.hand()) < 5, "a card to be played")
    watcher.until(lambda table: table["view"]["held"][0] == 4)
    ann.open(f"/t/{watcher.code}")
    assert ann.asked() == "card" and set(ann.hand()) < set(hand) and len(ann.hand()) == 4


def test_a_hot_seat_hand(server, ann):
    watcher = sit_at_a_new_table(server, ann, game="two-hand", options={"hands": 1})
    ann.click(name="^Add a player on this device")
    ann.fill("Their name", "Bo")
    ann.click(name="^Add$")
    watcher.until(lambda table: table["seats"][1])
    ann.sees("Every seat is filled")
    ann.click(name="^Start")
    covers = []

    def no_card_shows_under_a_cover(_):
        cover, cards = ann.browser.evaluate(f"[looking.words('[data-part=cover]'), looking.cards('{HAND}')]")
        assert not (cover and cards)
        covers.extend(cover)

    ann.play_until("end", check=no_card_shows_under_a_cover)
    assert all(any(name in cover for cover in covers) for name in ("Ann", "Bo"))
    assert watcher.until(lambda _: watcher.finished).view["last_hand"]["trump"]
