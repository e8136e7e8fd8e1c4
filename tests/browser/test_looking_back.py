from playwright.sync_api import expect

from tests.history.looking_back import finished_game, game_of, read


def choose_file(page, name, content):
    page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


def test_a_past_game_is_stepped_through_by_keyboard_with_every_card_open(server, phone):
    ann = finished_game(server, hands=2)
    first, second = (read(ann, f"{game_of(ann)}/hands/{number}") for number in (1, 2))
    page = phone.become(ann).open("/history").page
    phone.tap(page.get_by_role("link", name="Euchre"))
    phone.shows([card for hand in first[0]["hands"] for card in hand], ".stepper-seats")

    for _ in first[1:]:
        page.keyboard.press("ArrowRight")
    expect(page.locator(".stepper-played.won")).to_have_count(1)
    phone.tap("Next hand")
    phone.shows([card for hand in second[0]["hands"] for card in hand], ".stepper-seats")
    page.reload()
    expect(page.get_by_label("Hand", exact=True)).to_have_value("2")


def test_a_downloaded_record_opens_and_is_reviewed_and_a_broken_one_says_why(server, phone):
    ann = finished_game(server, hands=2)
    deal = read(ann, f"{game_of(ann)}/hands/1")[0]
    page = phone.open(f"/t/{ann.code}/games/1").page
    with page.expect_download() as download:
        phone.tap("Download as EGN")
    record = download.value.path().read_text()

    phone.excused.append("422")
    phone.open("/replay")
    choose_file(page, "cut.egn", record[:200].encode())
    expect(page.get_by_role("alert")).to_contain_text("line")

    choose_file(page, "ours.egn", record.replace('"Ann"', '"<b>Ann</b>"').encode("utf-16"))
    phone.shows([card for hand in deal["hands"] for card in hand], ".stepper-seats")
    phone.sees("<b>Ann</b>")
    phone.tap(page.get_by_role("link", name="Review"))
    expect(page.locator(".review-hand")).to_have_count(2)


def test_a_review_shows_its_progress_and_carries_on_after_a_dropped_connection(server, phone):
    ann, held = finished_game(server, hands=2), []
    phone.excused.append("ERR_FAILED")
    phone.page.route("**/hands/2/review/*", lambda route: held.append(route), times=1)
    with phone.page.expect_request("**/hands/2/review/*"):
        phone.open(f"/t/{ann.code}/games/1#review")
    phone.sees("Sharp is on hand 2 of 2")

    held[0].abort()
    phone.tap("Try again")
    expect(phone.page.locator(".review-hand")).to_have_count(2)
