from playwright.sync_api import expect


def test_the_game_is_chosen_by_how_many_are_playing(phone):
    page = phone.open("/new").page
    games = page.get_by_role("group", name="Game").get_by_role("radio")
    page.get_by_role("radio", name="5", exact=True).check()
    expect(games).to_have_count(2)
    expect(page.get_by_role("radio", name="Call Queen")).to_be_checked()

    page.get_by_role("radio", name="Deer Park").check()
    page.get_by_label("Number of hands").select_option(label="3 hands")
    page.get_by_label("Slow").check()
    page.get_by_label("Hints").check()
    phone.tap("Make the table")
    expect(page.locator(".lobby-seat")).to_have_count(5)
    settings = phone.table["settings"]
    assert (settings["game"], settings["options"]) == ("deer-park", {"seats": 5, "hands": 3})
    assert (settings["pace"], settings["hints"]) == ("slow", True)


def test_house_rules_that_cannot_work_are_refused_with_the_reason_and_nothing_is_lost(phone):
    phone.excused.append("400")
    page = phone.open("/new").page
    phone.tap(page.get_by_text("House rules"))
    phone.tap("British with the Benny")
    expect(page.get_by_label("Joker (Benny)")).to_be_checked()
    page.get_by_label("No-trump").check()
    phone.tap("Make the table")
    expect(page.get_by_role("alert")).to_contain_text("joker")
    expect(page.get_by_role("alert")).to_be_in_viewport()

    page.get_by_label("No-trump").uncheck()
    phone.tap("Make the table")
    expect(page.locator(".lobby-seat")).to_have_count(4)
    assert phone.table["settings"]["options"]["joker"] is True


def test_the_rules_picture_the_bowers_mark_our_rulings_and_lead_to_the_game(phone):
    page = phone.open("/rules").page
    phone.tap(page.get_by_role("link", name="Solitaire"))
    expect(page.get_by_role("img", name="jack of diamonds").first).to_be_visible()
    phone.sees("Our ruling:")
    phone.sees("Natty Bumppo")

    phone.tap(page.get_by_role("link", name="Play Solitaire"))
    phone.tap("Make the table")
    phone.asked()
    assert phone.table["view"]["game"] == "solitaire"
