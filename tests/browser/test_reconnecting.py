import re

import pytest
from playwright.sync_api import expect

from tests.browser.phone import ASKED, TRICK
from tests.browser.relay import Relay
from tests.browser.seating import chair
from tests.browser.staging import begin, catch_up, discarding, following, gather, hand_to, play_to, play_to_the_end
from tests.support.guest import step
from tests.support.server import Server

NETWORK_ERRORS = ["WebSocket", "net::ERR_"]


@pytest.fixture
def relay(server):
    with Relay(server) as running:
        yield running


@pytest.fixture
def far_phone(relay, new_phone):
    phone = new_phone(site=relay.url)
    phone.excused += NETWORK_ERRORS
    return phone


def unlock(phone):
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def trick_of(guest):
    return [card for _, card in guest.view["trick"]]


def test_a_socket_that_died_behind_a_locked_screen_is_replaced_without_a_reload(server, relay, far_phone):
    guests = begin(gather(server))
    mover = play_to(guests, following)
    hand_to(far_phone, guests[mover.view["seat"] - 1]).page.evaluate("window.neverReloaded = true")
    relay.go_silent()
    step(guests)
    unlock(far_phone)
    far_phone.shows(trick_of(mover), within=TRICK)
    assert far_phone.page.evaluate("neverReloaded")


def test_a_dead_socket_does_not_hold_the_seat_during_the_discard(server, relay, far_phone):
    guests = begin(gather(server))
    dealer = play_to(guests, discarding)
    other, seat, hand = guests[dealer.view["seat"] - 1], dealer.view["seat"], dealer.view["hand"]
    hand_to(far_phone, dealer)
    dealer.hang_up()
    relay.go_silent()
    far_phone.page.reload()
    far_phone.shows(hand)
    far_phone.sees("Discard a card")
    assert len(hand) == 6

    relay.close_the_dead()
    far_phone.answer(far_phone.asked())
    other.until(lambda table: table["view"]["phase"] == "play")
    assert other.table["seats"][seat]["away_for"] is None


@pytest.mark.parametrize("heard", [False, True], ids=["the tap is lost", "the answer is lost"])
def test_a_tap_made_as_the_line_drops_is_played_once_and_the_player_is_told(server, relay, far_phone, heard):
    guests = begin(gather(server))
    mover = play_to(guests, following)
    hand_to(far_phone, mover).finish_loading().tap(far_phone.page.locator(ASKED["card"]).first)
    far_phone.excused.append("426")  # HTTP still passes, so the page asks why its sockets do not
    relay.reachable = False
    relay.go_silent(requests=not heard)
    far_phone.tap(far_phone.part("play"))
    unlock(far_phone)
    far_phone.sees("Offline")
    far_phone.sees("is not confirmed yet")

    relay.reachable = True
    far_phone.sees("went through")
    catch_up(guests, mover.view["seq"])
    sent = [message for message in far_phone.sent if message["type"] == "act"]
    assert len({message["id"] for message in sent}) == 1 and len(mover.view["trick"]) == 2
    far_phone.shows(trick_of(mover), within=TRICK)
    expect(far_phone.page.get_by_text("Offline")).to_have_count(0)


def test_a_blip_in_the_line_does_not_end_the_stand_in_of_someone_who_stepped_out(server, relay, far_phone):
    guests = begin(gather(server))
    seat = play_to(guests, following).view["seat"]
    resting, witness = guests[seat - 1], guests[seat]
    hand_to(far_phone, resting).menu("Players and seats")
    far_phone.tap("Step out")
    far_phone.sees("Take over from the bot")
    resting.hang_up()
    relay.reachable = False
    relay.cut()
    witness.until(lambda table: table["seats"][seat - 1]["away_for"] is not None)
    relay.reachable = True
    witness.until(lambda table: table["seats"][seat - 1]["away_for"] is None and table["seats"][seat - 1]["stand_in"])


def test_the_page_comes_back_by_itself_after_the_server_is_killed(tmp_path, new_phone):
    with Server(tmp_path) as server:
        mover = play_to(begin(gather(server)), following)
        phone = new_phone(site=server.url)
        phone.excused += NETWORK_ERRORS
        hand_to(phone, mover).finish_loading()
        server.kill()
        phone.sees("Offline")
        server.start()
        expect(phone.page.get_by_text("Offline")).to_have_count(0)
        phone.answer(phone.asked())
        expect(phone.page.locator(f"{TRICK} [data-card]")).to_have_count(2)


def test_two_tabs_of_one_guest_both_follow_the_game(server, phone):
    guests = begin(gather(server))
    mover = play_to(guests, following)
    second = hand_to(phone, mover).new_tab()
    second.goto(phone.page.url)
    expect(second.locator(f"{TRICK} [data-card]")).to_have_count(1)
    phone.answer("card")
    expect(second.locator(f"{TRICK} [data-card]")).to_have_count(2)


def test_a_guest_outlasts_five_weeks_and_cleared_script_storage(server, new_phone):
    phone = new_phone().open(f"/t/{server.new_table()}").sit("Ann", 1)
    now = phone.page.evaluate("Date.now() / 1000")
    lasting = [cookie for cookie in phone.context.cookies() if cookie["expires"] > now + 35 * 86400]
    later = new_phone(storage_state={"cookies": lasting, "origins": []}).open(phone.page.url)
    expect(chair(later, 1)).to_contain_text("Ann You")


def test_a_reload_on_the_final_score_keeps_the_result_and_joins_the_same_rematch(server, new_phone):
    guests = begin(gather(server, options={"hands": 1}))
    play_to_the_end(guests)
    ann, bo = new_phone().become(guests[0]), new_phone().become(guests[1])
    result = ann.page.get_by_role("heading", level=1).inner_text()
    ann.page.reload()
    ann.sees(result)
    ann.sees("Games won at this table")
    ann.tap("Rematch")
    for phone, guest in (ann, guests[0]), (bo, guests[1]):
        phone.shows(guest.until(lambda table: table["game_number"] == 2).view["hand"])


@pytest.mark.parametrize(
    ("sent", "passed_on", "advice"),
    [
        (rb"Host: [^\r]*", b"Host: 127.0.0.1", "pass on the Host header with its port"),
        (rb"Upgrade: websocket\r\n", b"", "pass on the Upgrade and Connection headers"),
    ],
    ids=["host", "upgrade"],
)
def test_behind_a_proxy_that_is_set_up_wrongly_the_page_says_which_header_to_fix(
    server, new_phone, sent, passed_on, advice
):
    with Relay(server, rewrite=lambda request: re.sub(sent, passed_on, request)) as proxy:
        phone = new_phone(site=proxy.url)
        phone.excused += [*NETWORK_ERRORS, "403", "426"]
        phone.open(f"/t/{server.new_table()}").sees(advice)
        proxy.rewrite = bytes
        phone.sees("Pull up a chair")
