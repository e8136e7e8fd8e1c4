"""What the table says without a sentence to read, and that a finished hand or game stays true."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.phone import SMALL
from tests.browser.stage import HANDS, ORDERED, TOP_HEARTS, layout_of
from tests.browser.staging import LONG_NAMES, begin, gather, play_to, play_to_the_end
from tests.engine.positions import after, dealt, played_out
from tests.support.guest import Guest, cautious

OPENING = after(dealt(cards=HANDS, scores=(7, 5, 7, 5)), ORDERED)
MID_HAND = after(OPENING, "AS 9S 9D JS, KS TS QC QD, 9C TC AC 9H, QH JH")
RING = "face => [getComputedStyle(face).borderColor, getComputedStyle(face).borderStyle]"


def seats_with(phone, selector):
    plates = phone.part("plate").filter(has=phone.page.locator(selector))
    return sorted(plates.evaluate_all("all => all.map(plate => Number(plate.dataset.seat))"))


def test_the_table_shows_sides_tricks_maker_dealer_trump_and_the_best_card_and_has_words_for_each(stage):
    phone = stage.show(MID_HAND, 1)
    rings = [phone.plate(seat).locator("[data-face]").evaluate(RING) for seat in range(4)]
    assert rings[:2] == rings[2:] and all(ours != theirs for ours, theirs in zip(*rings[:2], strict=True))
    expect(phone.plate(3)).to_contain_text("your partner")
    assert seats_with(phone, "text=Dealer") == [3]
    assert seats_with(phone, "[aria-label='Made trump']") == [0]
    for seat, (count, words) in enumerate([(2, "2 tricks"), (0, "0 tricks"), (0, "0 tricks"), (1, "1 trick")]):
        expect(phone.plate(seat).get_by_role("img", name=words, exact=True).locator("[data-taken]")).to_have_count(
            count
        )
    expect(phone.part("contract")).to_contain_text(re.compile("Hearts are trump.*Ann called it"))
    expect(phone.part("printed-trump")).to_be_visible()
    assert phone.cards("[data-part=trick]:has([aria-label='Winning so far'])") == ["JH"]
    assert not phone.axe_faults()


def test_everyone_sits_clockwise_from_the_player_at_the_bottom(stage):
    for seat in range(4):
        phone = stage.show(MID_HAND, seat)
        own, left, across, right = (phone.plate((seat + step) % 4).bounding_box() for step in range(4))
        assert left["x"] + left["width"] <= across["x"] and across["x"] + across["width"] <= right["x"]
        assert across["y"] < left["y"] == right["y"] < own["y"]


def test_the_score_is_a_track_to_the_goal_with_ours_first_or_sixes_and_fours(stage):
    phone = stage.show(MID_HAND, 1)
    expect(phone.part("score")).to_have_text(["5", "7"])
    filled = "all => all.map(track => track.firstChild.getBoundingClientRect().width / track.clientWidth)"
    assert [round(share, 1) for share in phone.part("track").evaluate_all(filled)] == [0.5, 0.7]
    with stage.flipped("Score with sixes and fours"):
        stage.resize(SMALL)
        expect(phone.part("six-and-four")).to_have_count(2)
        assert not layout_of(phone)["faults"]
        stage.show(dealt(target=15), 1)
        expect(phone.part("track")).to_have_count(2)
    stage.resize()


def test_faces_react_only_once_the_hand_is_scored_and_its_summary_covers_nothing(stage):
    seats = [seat | {"face": "grandpa"} for seat in stage.real["seats"][:4]]
    players = [{"name": seat["label"], "face": "grandpa", "role": "person"} for seat in seats]
    state = after(dealt(cards=[TOP_HEARTS]), "pass, trump H, discard 9H")
    phone = stage.show(state, 0, seats=seats, last_players=players)
    stage.play("claim", haste=30)
    frames = stage.film("frame.beat === 'summary'")
    assert {frame["beat"] for frame in frames if frame["moods"]} == {"summary"}
    assert (seats_with(phone, "[src$='#glad']"), seats_with(phone, "[src$='#glum']")) == ([0, 2], [1, 3])
    expect(phone.part("summary")).to_contain_text("2 points to you and Cy")
    assert not layout_of(phone)["faults"] and not phone.axe_faults()


def test_a_summary_says_that_it_is_your_turn_and_gives_way_when_a_bot_stands_in(stage):
    phone = stage.show(after(dealt(cards=[TOP_HEARTS]), "trump H, discard 9H"), 1)
    stage.play("claim", haste=40)
    expect(phone.part("summary").get_by_text("It is your turn.")).to_be_in_viewport(ratio=1)
    message = stage.message(stage.state, 1)
    message["view"]["seq"] = stage.page.evaluate("stage.seq")
    message["seats"] = [seat | {"stand_in": True} for seat in message["seats"]]
    stage.page.evaluate("stage.hear", message)
    expect(phone.part("summary")).to_have_count(0)
    stage.show(OPENING, 1, seats=message["seats"], mine=[1, 2])
    expect(phone.button("Take over for Bo")).to_be_visible()


def test_all_the_cards_are_not_offered_where_others_are_still_to_play_them(stage):
    phone = stage.show(after(dealt(cards=[TOP_HEARTS]), "trump H, discard 9H"), 0)
    stage.changes = {"kind": stage.real["kind"] | {"open_hands": False}}
    stage.play("claim", haste=40)
    expect(phone.part("summary").get_by_role("button")).to_have_text(["Next hand"])


def test_cards_stay_dark_on_white_when_the_browser_darkens_pages(stage):
    phone = stage.show(OPENING, 0)
    stage.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    picture = Image.open(io.BytesIO(phone.page.screenshot())).convert("L")
    stage.devtools.send("Emulation.setAutoDarkModeOverride", {})
    for card in phone.cards():
        x, y, width, height = phone.card(card).bounding_box().values()
        darkest, lightest = picture.crop((x + 8, y + 8, x + width * 0.4, y + height * 0.6)).getextrema()
        assert darkest < 100 and lightest > 240, card


def test_a_bots_hand_stays_the_bots_in_the_summary_and_on_the_score_sheet_and_shows_every_card(server, phone):
    guests = begin(gather(server, count=3, options={"hands": 4}))
    ann, bot = guests[0], guests[0].table["seats"][3]["name"]
    late = Guest(server).open(ann.code)
    late.do("ask", seat=3, name="Zed", joining=True)
    for guest in guests:
        if requests := guest.until(lambda table: table["requests"] or table["seats"][3]["next"]).table["requests"]:
            guest.send("answer", request=requests[0]["request"], yes=True)
    finish_hand(guests)
    late.until(lambda table: table["mine"] == [3])

    assert phone.become(late).asked() == "summary"
    expect(phone.plate(3)).to_contain_text(f"{bot} bot")
    assert not re.search(r"Zed|\b[Yy]ou\b", phone.part("summary").inner_text())
    phone.tap("All the cards")
    expect(phone.part("all-cards")).to_contain_text("The kitty")
    assert len(set(phone.cards("[data-part=all-cards]"))) == 24
    phone.tap("Close")
    phone.tap("Next hand")
    expect(phone.plate(3)).to_contain_text("You")

    finish_hand([*guests, late])
    phone.sees("Next hand")
    phone.menu("Score sheet")
    expect(phone.part("scored-hand")).to_have_count(2)
    names = phone.part("score-sheet").locator("[data-part=name]").all_inner_texts()
    assert names == ["Bo", bot, "Ann", "Cy", "Bo", "Zed", "Ann", "Cy"]


def finish_hand(guests):
    """Bots may have some of the seats."""
    first, hand = guests[0], guests[0].view["hand_number"]
    by_seat = {guest.table["mine"][0]: guest for guest in guests}
    while (view := first.view)["hand_number"] == hand:
        if mover := by_seat.get(view["turn"]):
            mover.until(lambda table: table["view"]["seq"] >= first.view["seq"]).act(cautious(mover.view["legal"]))
        first.until(lambda table: table["view"]["seq"] > view["seq"])


def test_a_result_has_its_story_and_a_picture_and_stays_true_when_partners_are_swapped(server, phone):
    guests = begin(gather(server, options={"target": 5}, pace="slow"))
    play_to_the_end(guests)
    view = guests[0].view
    title = " and ".join(guests[0].table["seats"][seat]["name"] for seat in view["winners"]) + " win!"
    phone.become(guests[0]).sees(title)
    expect(phone.part("story")).to_contain_text(f"in {view['hand_number']} hands")
    phone.tap("Share a picture")
    with phone.page.expect_download() as saving:
        phone.tap("Save")
    picture = Image.open(saving.value.path())
    assert picture.width >= 1000 and len(picture.getcolors(2**24)) > 100

    phone.page.reload()
    phone.sees(title)
    phone.page.evaluate("""() => {
      window.titles = new Set();
      const note = () => document.querySelectorAll("[data-part=result] h1").forEach(h1 => titles.add(h1.textContent));
      new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true });
    }""")
    guests[1].do("start", swap_partners=True)
    phone.part("game").wait_for()
    assert phone.page.evaluate("[...titles]") == [title]


@pytest.mark.parametrize(
    ("scores", "moments", "story"),
    [
        ([(3, 9), (7, 9), (10, 9)], ["lone_march"], "Came back from 3 to 9. Won in 3 hands, with 3 lone marches."),
        ([(2, 0), (6, 1), (10, 1)], [], "Led from the first hand to the last. Won in 3 hands."),
        ([(0, 1), (9, 9), (10, 9)], [], "It came down to the last hand. Won in 3 hands."),
        ([(4, 0), (8, 0), (10, 0)], ["skunk"], "A skunk! Won in 3 hands."),
    ],
    ids=["comeback", "led", "close", "skunk"],
)
def test_the_story_of_a_game_follows_its_scores(stage, scores, moments, story):
    end = after(dealt(cards=[TOP_HEARTS], scores=(8, 1, 8, 1)), "trump H, discard 9H, claim")
    message = stage.message(end, 0) | {"game_number": next(stage.seqs)}
    last = message["view"]["last_hand"]
    last |= {"hand_number": 3, "moments": [{"kind": kind, "seats": [0, 2]} for kind in moments]}
    hands = [
        last | {"hand_number": number, "scores": pair * 2, "players": message["last_players"]}
        for number, pair in enumerate(scores, 1)
    ]
    stage.page.route("**/sheet?*", lambda route: route.fulfill(json={"hands": hands}))
    stage.hand_over(message)
    expect(stage.phone.part("story")).to_have_text(story)
    stage.show(OPENING, 0)
    stage.page.unroute_all()


def test_a_result_among_many_is_ranked_says_why_and_credits_no_euchre_without_a_trick(stage):
    start = dealt("deer-park", [TOP_HEARTS], up="TH", scores=(17, 29, 35), hands=1)
    message = stage.message(played_out(after(start, "trump H")), 0) | {"game_number": next(stage.seqs)}
    hand = message["view"]["last_hand"] | {"players": message["last_players"]}
    hand["moments"] = [{"kind": "euchre", "seats": [1, 2]}]
    stage.page.route("**/sheet?*", lambda route: route.fulfill(json={"hands": [hand]}))
    stage.hand_over(message)
    expect(stage.phone.part("story")).to_have_text("Cy is nearest to 0 or 50 after 1 hand. Won in 1 hand.")
    expect(stage.phone.part("score")).to_have_text(["40", "12", "34"])

    stage.resize(SMALL)
    stage.hand_over(message | stage.message(after(dealt(stick_the_dealer=False, hands=1), "pass x8"), 0))
    faces = stage.page.locator("[aria-labelledby=result] [data-face]")
    expect(faces).to_have_count(4)
    assert len(set(faces.evaluate_all("all => all.map(face => face.offsetTop)"))) == 1
    stage.show(OPENING, 0)
    stage.resize()
    stage.page.unroute_all()


def test_the_score_sheet_beside_a_wide_table_keeps_the_newest_hand_in_view(server, new_phone):
    guests = begin(gather(server, options={"stick_the_dealer": False}))
    mover = play_to(guests, lambda view: view["hand_number"] == 11, cautious)
    hands = new_phone(size=(1280, 640)).become(mover).part("scored-hand")
    expect(hands).to_have_count(10)
    expect(hands.last).to_be_in_viewport(ratio=1)
    expect(hands.first).not_to_be_in_viewport()


def test_six_long_names_are_whole_and_told_apart_on_the_score_sheet(server, new_phone):
    guests = begin(gather(server, ["Maximilian", "Bartholomew", *LONG_NAMES], game="deer-park", options={"seats": 6}))
    phone = new_phone(size=SMALL).become(play_to(guests, lambda view: view["hand_number"] == 2))
    phone.menu("Score sheet")
    expect(phone.part("scored-hand")).to_have_count(1)
    sheet = phone.part("score-sheet")
    lines = "name => { const text = new Range(); text.selectNodeContents(name); return text.getClientRects().length }"
    names = sheet.locator("[data-part=name]")
    assert [name.evaluate(lines) for name in names.all()] == [1] * 6
    assert len(set(names.all_inner_texts())) == 6 and {"Maximilian", "Bartholomew"} <= set(names.all_inner_texts())
    box = sheet.bounding_box()
    assert box["x"] >= 0 and box["x"] + box["width"] <= SMALL[0]


def test_someone_who_asks_for_a_seat_is_told_whose_yes_it_takes(stage):
    asked = stage.request | {"mine": True, "can_answer": False, "seat": 1}
    stage.show(OPENING, None, requests=[asked | {"joining": True, "waiting_for": [0, 2, 3]}])
    stage.phone.sees("Waiting for Ann, Cy or Di to agree")
    stage.show(OPENING, None, requests=[asked | {"joining": False, "waiting_for": [1]}])
    stage.phone.sees("Once a bot is playing for you, the others can let you in.")
