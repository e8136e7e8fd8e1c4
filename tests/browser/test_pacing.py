"""The order in which things are shown, said and sounded."""

import pytest
from playwright.sync_api import expect

from tests.browser.stage import HANDS, ORDERED, TOP_HEARTS
from tests.browser.staging import begin, gather, play_to
from tests.engine.positions import after, dealt
from tests.support.guest import cautious

OPENING = after(dealt(cards=HANDS), ORDERED)
FOUR_TRICKS = "AS 9S 9D JS, KS TS QC QD, JH TC AH 9H, JD JC KC TH"


def changes(frames, key):
    """What `key` was in turn."""
    values = [frame.get(key) for frame in frames]
    return [value for place, value in enumerate(values) if not place or value != values[place - 1]]


def first(frames, beat):
    return next(frame for frame in frames if frame["beat"] == beat)


def test_a_burst_of_cards_is_shown_one_at_a_time_with_the_best_marked_and_told_to_a_screen_reader(stage):
    phone = stage.show(OPENING, 1)
    stage.play("9C JC AC 9H")
    frames = stage.film("frame.tricks[3] === 1")
    assert changes(frames, "trick")[-5:] == [["9C"], ["9C", "JC"], ["9C", "JC", "AC"], ["9C", "JC", "AC", "9H"], []]
    assert changes(frames, "best")[-5:] == ["9C", "JC", "AC", "9H", None]
    expect(phone.page.get_by_role("log")).to_contain_text("Di plays the 9 of heartsDi takes the trick")
    phone.tap("Last trick")
    phone.shows(["9C", "JC", "AC", "9H"], within="dialog")
    expect(phone.page.locator("dialog [data-best]")).to_have_text("Diwon")
    phone.tap("Close")


def test_the_last_trick_stays_up_before_the_score_changes_and_no_words_run_ahead_of_the_cards(stage):
    phone = stage.show(after(OPENING, FOUR_TRICKS), 0)
    stage.play("9C QS AC QH, trump S")
    frames = stage.film("frame.beat === 'summary'")
    won, summary = first(frames, "won"), first(frames, "summary")
    assert (won["trick"], won["best"], won["scores"]) == (["9C", "QS", "AC", "QH"], "QH", ["0", "0"])
    assert summary["at"] - won["at"] >= 1100
    assert (summary["trick"], summary["scores"]) == (won["trick"], ["1", "0"])
    assert not any("takes the trick" in frame["prompt"] + frame["told"] for frame in frames if frame["beat"] == "card")

    phone.tap("Next hand")
    dealing = [frame for frame in stage.film("frame.contract.includes('Spades')") if frame["beat"] == "deal"]
    assert dealing and not any(frame.get("upcard") or "pades" in frame["contract"] for frame in dealing)
    packets = dealing[0]["packets"]
    assert set(packets) == {2, 3} and [one + two for one, two in zip(packets, packets[4:], strict=False)] == [5] * 4


def test_solitaire_shows_the_deck_running_out_before_the_tricks_are_given(stage):
    phone = stage.show(after(dealt("solitaire", [TOP_HEARTS], hidden="TH"), "trump H, JH JD"), 0)
    phone.sees("17 cards")
    stage.play("AH", haste=30)
    frames = stage.film("frame.beat === 'summary'")
    turning = [frame for frame in frames if frame["beat"] == "skip"]
    assert [len(cards) for cards in changes(turning, "skipped")] == list(range(1, 18))
    assert all(frame["trick"] == ["AH"] and frame["tricks"]["0"] == 2 for frame in turning)
    assert [tricks["0"] for tricks in changes(frames, "tricks")] == [2, 5]
    phone.sees("The deck ran out")


def test_the_secret_partner_is_named_only_when_the_called_card_falls(stage):
    called = after(dealt("call-queen", ["JH JD AH KH 9C", "QH 8S 9S TS JS"]), "trump H, discard 9H, call QH")
    phone = stage.show(called, 0)
    phone.sees("Partner: whoever has the queen of hearts")
    expect(phone.part("plate").filter(has_text="Partner")).to_have_count(0)
    stage.play("JH QH")
    assert stage.film("frame.stamp")[-1]["stamp"] == "Bo is the partner!"
    expect(phone.plate(1)).to_contain_text("Partner")


def test_each_moment_has_its_own_stamp_and_tune_and_the_table_stays_in_view(stage):
    strong, tunes = [TOP_HEARTS], {}
    for state, bidding, stamps in [
        (dealt(cards=strong), "pass, trump H, discard 9H", ["Euchred!"]),
        (dealt(cards=strong, scores=(7, 2, 7, 2)), "trump H, discard 9H", ["A march!", "In the barn!"]),
        (dealt(cards=strong, scores=(6, 0, 6, 0)), "trump H alone, discard 9H", ["Lone march!", "Skunk!", "You win!"]),
    ]:
        stage.show(after(state, bidding), 0).tap(stage.phone.part("contract"))  # Sound starts with a tap.
        stage.play("claim", haste=20)
        frames = stage.film(f"frame.stamp === '{stamps[-1]}'")
        stamped = [frame for frame in frames if frame.get("stamp")]
        assert changes(stamped, "stamp") == ["The rest are yours!", *stamps]
        assert stamped[-1]["trick"] and len(stamped[-1]["tricks"]) == 4
        stage.page.wait_for_function(f"() => stage.sounds.filter(notes => /\\d/.test(notes)).length > {len(stamps)}")
        heard = [notes for notes in stage.page.evaluate("stage.sounds") if "rustle" not in notes]
        tunes |= zip(changes(stamped, "stamp"), heard, strict=False)

    stage.show(dealt(), 1)
    stage.play("trump H alone")
    assert stage.film("frame.stamp")[-1]["stamp"] == "Ann goes alone!"
    tunes["alone"] = stage.page.wait_for_function("() => stage.sounds.at(-1)").json_value()
    assert len(set(tunes.values())) == len(tunes) == 8


def test_your_turn_chimes_buzzes_and_calls_from_the_title_and_one_switch_mutes_it_all(stage):
    def lead():
        stage.play("AS")
        stage.page.wait_for_function("() => document.title.includes('Your turn')")
        return stage.page.evaluate("[stage.sounds.join(' '), stage.buzzes]")

    stage.show(OPENING, 1).tap(stage.phone.part("contract"))
    assert lead() == ["rustle 659 880", 1]
    stage.show(OPENING, 1)
    with stage.flipped("Sound"):
        assert lead() == ["", 0]


@pytest.mark.parametrize(
    ("state", "actions", "words"),
    [
        (dealt("buck", up="9C"), None, "A club was turned up"),
        (dealt(up="JK", joker=True), "trump S", "Di named it for the joker"),
        (dealt("buck"), "pass x8", "Everyone passed twice"),
        (dealt("buck"), "pass x4, trump S, drop x3", "With nobody left to play against, Ann takes off 5."),
        (
            after(dealt("three-hand", [TOP_HEARTS], scores=(8, 0, 8)), "pass, trump H, discard 9H"),
            "claim",
            "Ann and Cy are tied at 10, so play goes on.",
        ),
        (
            after(dealt("deer-park", [TOP_HEARTS], up="TH", scores=(4, 47, 20)), "trump H, discard TH"),
            "claim",
            "Ann and Bo both reached the goal, and Bo is farthest past it.",
        ),
    ],
    ids=["club", "joker", "all pass", "all drop", "tie at the goal", "two past the line"],
)
def test_an_unusual_moment_gets_one_true_line(stage, state, actions, words):
    phone = stage.show(state, 1)
    if actions:
        stage.play(actions, haste=40)
    phone.sees(words)
    if not stage.state.last_hand:  # Trump has been made, though nobody called it.
        expect(phone.part("contract")).not_to_contain_text("called it")


def test_a_summary_survives_a_reload_until_it_is_read_and_a_passed_out_hand_has_its_own(server, phone):
    guests = begin(gather(server, options={"stick_the_dealer": False}))
    mover = play_to(guests, lambda view: view["hand_number"] == 2)
    assert phone.become(mover).asked() == "summary"
    phone.tap("Next hand")
    phone.page.reload()
    assert phone.asked() == "bid"

    play_to(guests, lambda view: view["hand_number"] == 3, cautious)
    expect(phone.part("summary")).to_contain_text("Nobody named trump")
