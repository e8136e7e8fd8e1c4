from playwright.sync_api import expect

from tests.browser.phone import SMALL
from tests.browser.seating import hide, notice, sheet
from tests.browser.staging import begin, following, gather, hand_to, play_to


def test_chat_is_text_and_is_marked_until_it_has_been_read(server, phone):
    ann, bo, *_ = begin(gather(server))
    hide(hand_to(phone, ann))
    bo.do("say", text="<img src=x> your lead")
    expect(notice(phone)).to_have_text("Bo <img src=x> your lead")
    phone.page.reload()
    phone.tap("Table talk, unread")
    phone.page.get_by_label("Message").fill("coming")
    phone.tap("Send")
    bo.until(lambda _: bo.talk and bo.talk[-1]["text"] == "coming")
    expect(phone.page.get_by_label("Message")).to_have_value("")
    assert phone.axe_faults() == []
    phone.page.reload()
    phone.shows(ann.view["hand"])
    expect(phone.button("Table talk")).to_be_visible()


def test_muting_one_person_hides_only_them_and_muting_everyone_keeps_your_own_box(server, phone):
    ann, bo, cy, _ = begin(gather(server))
    bo.do("say", text="from Bo")
    cy.do("say", text="from Cy")
    hand_to(phone, ann).tap("Table talk, unread")
    log = sheet(phone).get_by_role("log")
    phone.tap(sheet(phone).locator("summary"))
    with phone.page.expect_response("**/api/me"):
        phone.page.get_by_label("Mute Bo").check()
    bo.do("rename", seat=1, name="Not Bo")
    bo.do("say", text="Bo again")
    phone.page.reload()
    phone.tap("Table talk")
    expect(log).to_have_text("Cy from Cy")

    phone.tap(sheet(phone).locator("summary"))
    phone.page.get_by_label("Mute everyone").check()
    phone.page.get_by_label("Message").fill("quiet in here")
    phone.tap("Send")
    expect(log).to_have_text("Ann quiet in here")


def test_a_message_that_the_server_cannot_read_is_refused_in_plain_words(server, phone):
    ann, *_ = gather(server)
    phone.become(ann).tap("Table talk")
    half_an_emoji = "field => { field.value = '\\ud83d'; field.dispatchEvent(new Event('input')) }"
    phone.page.get_by_label("Message").evaluate(half_an_emoji)
    phone.tap("Send")
    expect(phone.page.get_by_role("alert")).to_contain_text("That did not go through.")
    phone.page.get_by_label("Message").fill("hello")
    phone.tap("Send")
    ann.until(lambda _: ann.talk and ann.talk[-1]["text"] == "hello")


def test_long_chat_covers_nothing_and_a_turn_that_comes_under_a_sheet_is_announced_there(server, new_phone):
    guests = begin(gather(server))
    mover = play_to(guests, following)
    phone = hand_to(new_phone(size=SMALL), guests[(mover.view["seat"] + 1) % 4])
    phone.tap("Table talk")
    expect(notice(phone)).to_have_count(0)
    mover.act(mover.view["legal"][0])
    expect(sheet(phone)).to_contain_text("It is your turn.")
    phone.tap("Close")

    for line in "first", "second":
        mover.do("say", text=f"{line} {'and on ' * 27}")
    expect(notice(phone)).to_contain_text("second")
    slip, felt, trump = (
        part.bounding_box() for part in (notice(phone), phone.part("felt"), phone.page.get_by_text("are trump").first)
    )
    assert trump["y"] + trump["height"] <= slip["y"] and slip["y"] + slip["height"] <= felt["y"]
    expect(phone.part("hand")).to_be_in_viewport(ratio=0.99)
