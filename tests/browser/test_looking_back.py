import json
import re

from playwright.sync_api import expect

from tests.history.looking_back import finished_game, game_of, read, replay_as
from tests.history.test_review import LAY_DOWN, first_call
from tests.support.guest import seat_guests

SEATS, REVIEWED = "[data-part=open-seats]", "[data-part=every-decision] details"
HOME_SCREEN_APP = """Object.assign(navigator, {
  standalone: true,
  canShare: () => true,
  share: async ({ files: [file] }) => { window.shared = [file.name, await file.text()]; },
})"""


def open_cards(frame, bottom=0):
    """In the order of play, ending with the seat nearest the reader."""
    hands = frame["hands"]
    return [card for hand in hands[bottom + 1 :] + hands[: bottom + 1] for card in hand]


def choose_file(page, name, content, kind="text/plain"):
    page.locator("input[type=file]").set_input_files({"name": name, "mimeType": kind, "buffer": content})


def test_a_past_game_is_stepped_through_by_keyboard_with_every_card_open(server, phone):
    ann = finished_game(server, hands=2)
    first, second = (read(ann, f"{game_of(ann)}/hands/{number}") for number in (1, 2))
    page = phone.become(ann).open("/history").page
    phone.tap(phone.part("past-games").get_by_role("link", name="Euchre"))
    phone.shows(open_cards(first[0]), SEATS)

    for _ in first[1:]:
        page.keyboard.press("ArrowRight")
    expect(page.locator("[data-part=played][data-mark=Won]")).to_have_count(1)
    phone.tap("Next hand")
    phone.shows(open_cards(second[0]), SEATS)


def test_the_step_the_player_and_the_verdicts_are_in_the_address_for_a_reload_or_a_friend(server, new_phone):
    ann, phone, friend = finished_game(server, hands=2), new_phone(), new_phone()
    frames = read(ann, f"{game_of(ann)}/hands/2")
    seat = frames[1]["seat"]
    page = phone.become(ann).open(f"/t/{ann.code}/games/1").page
    page.get_by_label("Hand", exact=True).select_option(index=1)
    phone.tap(page.get_by_role("group", name="Whose play").get_by_role("button").nth(seat))
    phone.tap(page.get_by_label("Show Sharp’s verdicts"))
    phone.shows(open_cards(frames[0], seat), SEATS)
    phone.tap("Next")
    expect(page).to_have_url(re.compile(f"#hand=2&step=1&player={seat}&verdicts$"))

    page.reload()
    for reader in (phone, friend.open(page.url)):
        reader.shows(open_cards(frames[1], seat), SEATS)
        expect(reader.part("verdict")).to_be_visible()


def save_the_record(phone):
    # Both arrive above the button, and would move it from under the tap.
    phone.page.locator(f"{SEATS} [data-card]").first.wait_for()
    phone.page.locator("[data-part=deal-check][data-verdict]").wait_for()
    phone.tap("Save the record")


def test_a_downloaded_record_opens_and_is_reviewed_and_a_broken_one_says_why(server, phone):
    ann = finished_game(server, hands=2)
    deal = read(ann, f"{game_of(ann)}/hands/1")[0]
    page = phone.open(f"/t/{ann.code}/games/1").page
    with page.expect_download() as download:
        save_the_record(phone)
    record = download.value.path().read_text()
    assert re.fullmatch(r"euchre-\d{4}-\d\d-\d\d-game-1\.egn", download.value.suggested_filename)

    phone.excused.append("422")
    phone.open("/replay")
    choose_file(page, "cut.egn", record[:200].encode())
    expect(page.get_by_role("alert")).to_contain_text("line")
    choose_file(page, "IMG_0001.jpg", b"\xff\xd8\xff" * 2**20, "image/jpeg")
    phone.sees("That is a picture, not a Euchre record")
    doubled = json.loads(record)
    doubled["deals"] = doubled["deals"][:1] * 2
    choose_file(page, "doubled.egn", json.dumps(doubled).encode())
    expect(page.get_by_role("note")).to_contain_text("Hand 2 is the same as hand 1")

    choose_file(page, "ours.egn", record.replace('"Ann"', '"<b>Ann</b>"').encode("utf-16"))
    phone.shows(open_cards(deal), SEATS)
    phone.sees("<b>Ann</b>")
    phone.tap(page.get_by_role("link", name="Review"))
    expect(page.locator(REVIEWED)).to_have_count(2)


def test_in_the_home_screen_app_a_record_goes_to_the_share_sheet_and_the_page_stays(server, new_phone):
    ann, phone = finished_game(server), new_phone(script=HOME_SCREEN_APP)
    page = phone.open(f"/t/{ann.code}/games/1").page
    address = page.url
    save_the_record(phone)
    name, text = page.wait_for_function("() => window.shared").json_value()
    assert (name[-4:], json.loads(text)) == (".egn", read(ann, f"/t/{ann.code}/game.egn"))
    assert [tab.url for tab in phone.context.pages] == [address]


def test_a_hand_that_everyone_passed_says_so_and_a_reloaded_record_opens_where_it_was(phone):
    record = json.loads(first_call("Pass", LAY_DOWN, ruleset={"std": False}))
    record["deals"][0]["phases"][0]["calls"] *= 8
    page = phone.open("/replay").page
    choose_file(page, "passed.egn", json.dumps(record).encode())
    phone.sees("deals.")
    page.get_by_label("Step").fill("7")
    expect(phone.part("contract")).to_contain_text("Trump is still to be named")
    phone.tap("Next")
    expect(page).to_have_url(re.compile("step=8"))
    page.reload()
    phone.sees("Choose the same file again")
    choose_file(page, "passed.egn", json.dumps(record).encode())
    expect(phone.part("contract")).to_contain_text("Nobody named trump")


def test_a_review_shows_its_progress_and_carries_on_after_a_dropped_connection(server, phone):
    ann, held = finished_game(server, hands=2), []
    phone.excused.append("ERR_FAILED")
    phone.page.route("**/hands/2/review/*", lambda route: held.append(route), times=1)
    with phone.page.expect_request("**/hands/2/review/*"):
        phone.open(f"/t/{ann.code}/games/1#review")
    phone.sees("Sharp is on hand 2 of 2")

    held[0].abort()
    phone.tap("Try again")
    expect(phone.page.locator(REVIEWED)).to_have_count(2)


def test_a_review_that_a_busy_hall_crowds_out_is_asked_for_again(server, phone):
    ann, refusal = finished_game(server, hands=2), {"error": {"code": "too_many", "message": "Too many."}}
    phone.excused.append("429")
    phone.page.route("**/hands/2/review/*", lambda route: route.fulfill(status=429, json=refusal), times=1)
    phone.open(f"/t/{ann.code}/games/1#review")
    expect(phone.page.locator(REVIEWED)).to_have_count(2)


def test_a_decision_that_mattered_is_shown_with_what_the_seat_could_see(phone):
    page = phone.open("/replay").page
    choose_file(page, "pass.egn", first_call("Pass", LAY_DOWN, players=["Ann", "Bo", "Cy", "Di"]).encode())
    phone.tap(page.get_by_role("link", name="Review"))
    for fact in ("Ann passes", "The 9 of hearts is turned up", "Di dealt", "It mattered", "Sharp orders up"):
        expect(phone.part("moment")).to_contain_text(fact)
    assert set(phone.cards("[data-part=moment]")) == {"9H", "JH", "QH", "KH", "AH", "JD"}
    expect(page.get_by_text("Well played")).to_have_count(0)
    phone.tap(page.get_by_role("button", name="Di"))
    phone.sees("The record does not give Di’s cards in hand 1")


def test_a_card_that_mattered_is_shown_with_the_maker_the_loner_and_the_tricks(phone):
    hands = [["Jh", "Jd", "Ah", "Kh", "As"], ["9c", "Tc", "Jc", "Qc", "Kc"], [], ["9s", "Ts", "Js", "Qs", "Ks"]]
    record = json.loads(first_call("Order", hands, players=["Ann", "Bo", "Cy", "Di"]))
    phases = record["deals"][0]["phases"]
    phases[0] |= {"isAlone": True, "discard": "9s"}
    phases.append({"phaseNumber": 1, "type": "TRICK_PLAY", "tricks": [["As", "9c", "Ts"]]})
    page = phone.open("/replay#review&player=0").page
    choose_file(page, "loner.egn", json.dumps(record).encode())
    moment = phone.part("moment")
    for fact in ("trick 1: Ann plays the ace of spades", "Hearts are trump", "Ann called it, going alone", "Cy (out)"):
        expect(moment).to_contain_text(fact)
    expect(moment.get_by_role("columnheader", name="Tricks")).to_be_visible()
    expect(moment).to_contain_text("this player takes all 5 tricks")
    expect(moment).not_to_contain_text(re.compile(r"\byour?\b"))


def test_a_game_that_a_stand_in_played_is_not_called_yours_or_well_played(server, phone):
    ann, bo = seat_guests(server, 2, options={"hands": 1})
    for seat, guest in enumerate((ann, bo)):
        guest.send("stand_in", seat=seat)
    ann.until(lambda table: table["status"] == "finished")
    seat = next(seat for seat in (0, 1) if ann.table["last_players"][seat]["role"] == "stand_in")
    page = phone.become((ann, bo)[seat]).open("/history").page
    expect(phone.part("figures")).to_have_count(0)
    phone.tap(page.get_by_role("link", name="A bot stood in"))
    phone.tap(page.get_by_role("link", name="Review"))
    phone.sees("A bot played these for you")
    expect(page.get_by_text(re.compile("Well played|Luck"))).to_have_count(0)


def test_a_tables_earlier_games_lead_to_their_replays_and_figures_are_shown_a_game_at_a_time(server, phone):
    ann = finished_game(server, hands=2)
    scores = ann.view["scores"][:2]
    replay_as(ann, "buck")
    ann.do("lobby")
    page = phone.become(ann).open(f"/t/{ann.code}/games").page
    expect(phone.part("tally").get_by_role("listitem")).to_have_count(4)
    ours, theirs = scores
    expect(phone.part("table-game").last).to_contain_text(re.compile(f"Ann and June.*{ours}Hank and Dale.*{theirs}"))
    phone.tap(page.get_by_role("link", name="Replay and review game 2"))
    phone.sees("Buck Euchre, game 2")

    phone.open("/history")
    expect(phone.part("figures")).to_contain_text(re.compile(r"in 1 game of EuchreHands played2"))
    phone.tap(page.get_by_label("Buck Euchre"))
    page.reload()
    expect(phone.part("figures")).to_contain_text(re.compile(r"in 1 game of Buck EuchreHands played1"))
