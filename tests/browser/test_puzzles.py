"""A puzzle and a second try, by touch on the smallest phone."""

from playwright.sync_api import expect

from tests.browser.phone import SMALL
from tests.puzzles.solving import action_for, game_with_a_bid


def in_view(phone, *targets):
    boxes = [target.bounding_box() for target in targets]
    return all(box["y"] >= 0 and box["y"] + box["height"] <= phone.page.viewport_size["height"] for box in boxes)


def test_a_puzzle_is_asked_played_out_and_explained(server, new_phone):
    phone = new_phone(size=SMALL).open("/puzzles")
    phone.page.route("**/api/puzzles/next", lambda _: None, times=1)  # a search that takes its time
    phone.tap(phone.page.get_by_role("button", name="Expert"))
    expect(phone.part("finding")).to_contain_text("can take half a minute")
    expect(phone.part("finding")).to_be_in_viewport(ratio=0.9)
    phone.tap(phone.page.get_by_role("button", name="Play as you were taught"))
    assert phone.asked() == "card"
    question = phone.context.request.get(phone.page.url.replace("/puzzles", "/api/puzzles")).json()
    view = question["table"]["view"]
    assert in_view(phone, phone.part("puzzle-talk"), phone.part("felt"), phone.part("hand"))

    phone.tap("Hand so far")
    played = [text[-2:] for _, text in view["history"] if text.startswith("play")]
    phone.shows(played, "dialog [data-part=tricks]")
    phone.shows([card for suit in question["known"]["unseen"] for card in suit], "[data-part=unseen]")
    phone.tap("Close")

    best, wrong = (action_for(server, phone.page.url, right)[-2:] for right in (True, False))
    phone.tap(phone.card(wrong))
    phone.tap(phone.part("play"))
    phone.tap("See why")
    phone.shows([best, wrong], "[data-part=choice]")
    phone.page.reload()
    phone.sees("Not the best card.")
    assert in_view(phone, phone.part("choice").first, phone.button("Another puzzle"))
    phone.tap("Another puzzle")
    phone.sees("Warm-up puzzle 2")


def test_a_review_offers_the_costliest_decision_and_only_to_its_player(server, phone):
    ann, review = game_with_a_bid(server)
    worst = review["decisions"][0] | {"verdict": "mattered", "cost": 9}  # Ann may have played well
    review["decisions"][0] = worst
    phone.page.route("**/review/*", lambda route: route.fulfill(json=review))
    phone.open(f"/t/{ann.code}/games/1#review").sees("What mattered most")
    expect(phone.part("try-again")).to_have_count(0)

    phone.open("/puzzles").become(ann, "/games/1#review").tap(phone.page.get_by_role("link", name="Try it again"))
    phone.shows(worst["hand"])
    phone.answer(phone.asked())
    phone.tap("See why")
    expect(phone.part("grounds")).to_contain_text("This is Sharp’s judgment, not a proof.")
    phone.tap(phone.page.get_by_role("link", name="Back to the review").last)
    phone.sees("What mattered most")
