"""A double tap on a seat, a request or a rematch does one thing."""

from playwright.sync_api import expect

from tests.browser.seating import chair, notice, row
from tests.browser.staging import begin, gather, play_to_the_end
from tests.support.guest import Guest

GAP_SECONDS = 0.12


def double_tap(phone, control, between):
    """The taps are dated 120 ms apart, however long the page takes to change under the finger between them."""
    control.hover()
    box = control.bounding_box()
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    devtools, now = phone.context.new_cdp_session(phone.page), phone.page.evaluate("Date.now() / 1000")
    for when in now, now + GAP_SECONDS:
        for kind in "mousePressed", "mouseReleased":
            press = {"type": kind, "button": "left", "clickCount": 1, "timestamp": when}
            devtools.send("Input.dispatchMouseEvent", finger | press)
        between()


def changes(phone):
    phone.page.evaluate("new Promise(requestAnimationFrame)")
    return [sent["type"] for sent in phone.sent if sent["type"] != "ping"]


def test_a_double_tap_on_a_move_to_another_seat_only_moves(server, new_phone):
    _, bo = gather(server, count=2)
    phone = new_phone(size=(320, 568), hasty=True).become(bo)
    chair(phone, 1).press("Enter")
    double_tap(phone, row(phone, "Move to seat 3"), lambda: expect(chair(phone, 2)).to_contain_text("You"))
    assert changes(phone) == ["swap"]
    expect(phone.page.get_by_role("dialog")).to_have_count(0)


def test_a_double_tap_on_allow_with_two_requests_waiting_allows_one(server, new_phone):
    (ann,) = begin(gather(server, count=1))
    ann.await_turn()
    phone = new_phone(hasty=True).become(ann)
    for seat, name in (1, "Bo"), (2, "Cy"):
        Guest(server).open(ann.code).do("ask", seat=seat, name=name, joining=True)
    double_tap(phone, phone.button("Allow"), lambda: expect(notice(phone)).to_contain_text("Cy asks"))
    assert changes(phone) == ["answer"]


def test_a_double_tap_on_rematch_is_one_rematch_and_so_are_two_peoples_taps(server, new_phone):
    guests = begin(gather(server, options={"hands": 1}))
    play_to_the_end(guests)
    phone = new_phone(hasty=True).become(guests[0])
    double_tap(phone, phone.button("Rematch"), lambda: expect(phone.part("game")).to_be_visible())
    assert changes(phone) == ["start"]
    (sent,) = [sent for sent in phone.sent if sent["type"] == "start"]
    guests[1].do("start", after_game=sent["after_game"])
    assert guests[1].open(guests[1].code).table["game_number"] == 2
