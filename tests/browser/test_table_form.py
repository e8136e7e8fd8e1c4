import re

from playwright.sync_api import expect

from tests.browser.phone import SMALL
from tests.browser.staging import gather


def make_the_table(phone):
    phone.table = {}
    phone.tap("Make the table")
    expect(phone.page.locator("[data-seat]").first).to_be_visible()
    return phone.table["settings"]


def open_house_rules(phone):
    phone.tap(phone.open("/new").page.get_by_text("House rules"))
    return phone.page


def test_the_game_is_chosen_by_how_many_are_playing_and_all_is_as_it_was_next_time(phone):
    page = phone.open("/new").page
    games = page.get_by_role("group", name="Game").get_by_role("radio")
    page.get_by_role("radio", name="5", exact=True).check()
    expect(games).to_have_count(2)
    expect(page.get_by_role("radio", name="Call Queen")).to_be_checked()

    page.get_by_role("radio", name="Deer Park").check()
    page.get_by_label("Number of hands").select_option(label="3 hands")
    page.get_by_label("Slow").check()
    page.get_by_label("Hints").check()
    settings = make_the_table(phone)
    assert (settings["game"], settings["options"]) == ("deer-park", {"seats": 5, "hands": 3})
    assert (settings["pace"], settings["hints"]) == ("slow", True)
    assert make_the_table(phone.open("/new")) == settings


def test_only_the_games_that_fit_are_listed_with_euchre_first_until_more_are_asked_for(phone):
    page = phone.open("/new").page
    names = page.get_by_role("group", name="Game").locator("b")
    for count, listed in ("6", "Six-hand, Double-deck, Deer Park"), ("2", "Euchre, Two-hand"):
        page.get_by_role("radio", name=count, exact=True).check()
        expect(names).to_have_text(listed.split(", "))
    phone.tap("8 more games, with bots")
    page.get_by_role("radio", name="Double-deck with 2 bots").check()
    phone.tap("Fewer games")
    expect(names).to_have_text(["Euchre", "Two-hand", "Double-deck"])
    page.get_by_label("Players").select_option(label="6 players")
    expect(page.get_by_role("radio", name="Double-deck with 4 bots")).to_be_checked()
    page.get_by_role("radio", name="6", exact=True).check()
    page.get_by_label("Players").select_option(label="4 players")
    expect(page.get_by_role("radio", name="4", exact=True)).to_be_checked()
    assert make_the_table(phone)["options"]["seats"] == 4


def test_choices_outlast_a_preset_and_a_look_at_another_game(phone):
    page = open_house_rules(phone)
    page.get_by_label("Play to").select_option(label="15 points")
    page.get_by_label("Number of hands").select_option(label="8 hands")
    phone.tap(phone.button(re.compile("^British")))
    phone.tap(phone.button(re.compile("^Canadian")))
    page.get_by_role("radio", name="Buck").check()
    for count in "2", "4":
        page.get_by_role("radio", name=count, exact=True).check()
    options = make_the_table(phone)["options"]
    assert [options[key] for key in ("target", "hands", "canadian_loner", "joker")] == [15, 8, True, False]
    phone.open("/").sees("to 15")


def test_a_presets_goal_is_not_taken_for_a_choice(phone):
    open_house_rules(phone)
    phone.tap(phone.button(re.compile("^British")))
    british = make_the_table(phone)
    assert british["options"]["target"] == 11
    phone.open("/").sees("to 10")
    assert make_the_table(phone.open("/new")) == british

    open_house_rules(phone)
    phone.tap("Standard")
    assert make_the_table(phone)["options"]["target"] == 10


def test_the_quick_preset_is_a_choice_of_goal_that_another_preset_undoes(phone):
    page = open_house_rules(phone)
    goal = page.get_by_label("Play to").locator("option:checked")
    page.get_by_label("Play to").select_option(label="15 points")
    for preset, points in ("Quick", "5 points"), ("Standard", "10 points"):
        phone.tap(preset)
        expect(phone.button(preset)).to_have_attribute("aria-pressed", "true")
        expect(goal).to_have_text(points)


def test_house_rules_that_cannot_work_together_are_said_at_once_until_mended(new_phone):
    phone = new_phone(size=SMALL)
    page = open_house_rules(phone)
    page.get_by_label("Joker (Benny)").check()
    page.get_by_role("checkbox", name=re.compile("^No-trump")).check()
    expect(page.get_by_role("alert")).to_contain_text("joker and no-trump")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(phone.button("Make the table")).to_be_disabled()

    page.get_by_role("checkbox", name=re.compile("^No-trump")).uncheck()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert make_the_table(phone)["options"]["joker"] is True


def test_an_open_form_follows_what_someone_else_saves_and_does_not_undo_it(server, phone):
    ann, bo = gather(server, count=2)
    page = phone.become(ann).page
    phone.tap(phone.button(re.compile("Game and rules")))
    page.get_by_label("Play to").select_option(label="5 points")
    bo.do("settings", options={"hands": 4}, hints=True)
    expect(page.get_by_label("Hints")).to_be_checked()
    phone.tap("Save")
    settings = bo.until(lambda table: table["settings"]["options"]["target"] == 5).table["settings"]
    assert (settings["options"]["hands"], settings["hints"]) == (4, True)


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
