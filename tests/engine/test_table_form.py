"""Options, the catalogue and the rules pages."""

from itertools import combinations

import msgspec
import pytest
from msgspec.structs import asdict

from engine.cards import pack_of
from engine.errors import BadOptions
from engine.games import GAMES
from engine.options import Options
from engine.table_form import Description, catalogue, describe, read_options, rules_at_table
from tests.engine.positions import BRITISH

GAMES_LIST = msgspec.to_builtins(catalogue())


def test_the_defaults_are_standard_euchre():
    assert describe("euchre", read_options("euchre", {})) == Description("First to 10", "", 4, ((0, 2), (1, 3)))


def test_one_to_six_people_all_have_a_game():
    assert {seats for game in GAMES_LIST for seats in game["seats"]} == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("entry", GAMES_LIST, ids=lambda entry: entry["key"])
def test_all_that_the_form_offers_is_accepted_and_can_be_stored(entry):
    game = entry["key"]
    assert read_options(game, {}).seats == entry["seats"][0]
    assert "hands" in [option["key"] for option in entry["options"]]
    offers = [{option["key"]: choice["value"]} for option in entry["options"] for choice in option["choices"]]
    for raw in offers + [preset["options"] for preset in entry["presets"]]:
        options = read_options(game, raw)
        assert raw.items() <= asdict(options).items()
        assert msgspec.json.decode(msgspec.json.encode(options), type=Options) == options
        assert read_options(game, asdict(options)) == options


def test_euchre_has_the_four_presets():
    presets = [preset["name"] for preset in GAMES_LIST[0]["presets"]]
    assert presets == ["Standard", "Quick", "Canadian", "British with the Benny"]


def test_one_line_says_which_house_rules_are_in_force():
    options = read_options("euchre", {"hands": 8, "stick_the_dealer": False, "joker": True, "pack": 32})
    described = describe("euchre", options)
    assert described.goal == "Highest score after 8 hands"
    assert described.house_rules == "Dealer may pass · Joker (Benny) · 32 cards"


def test_keys_and_words_read_the_same_in_any_case():
    options = read_options(" Euchre ", {"Lead_Against_Loner ": " LONERS_LEFT"})
    assert options.lead_against_loner == "loners_left"


@pytest.mark.parametrize(
    ("game", "raw", "cause"),
    [
        ("bridge", {}, "no game called 'bridge'"),
        ("euchre", {"undo": True}, "no option 'undo'"),
        ("euchre", {"target": 9}, "'target' cannot be 9. Choose 5, 7, 10, 11, 15 or 21"),
        ("euchre", {"target": [10]}, r"cannot be \[10\]"),
        ("euchre", {"hands": 33}, "Choose from 1 to 32"),
        ("euchre", {"hands": True}, "cannot be True"),
        ("euchre", {"joker": 1}, "Choose false or true"),
        ("euchre", {"joker": True, "no_trump": True}, "joker and no-trump cannot be played together"),
        ("euchre", {"seats": 5}, "'seats' cannot be changed in Euchre"),
        ("buck", {"joker": True}, "'joker' cannot be changed in Buck Euchre"),
        ("deer-park", {"seats": 7}, "Choose 3, 4, 5 or 6"),
    ],
)
def test_bad_options_are_refused_with_the_cause(game, raw, cause):
    with pytest.raises(BadOptions, match=cause):
        read_options(game, raw)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_rules_page_pictures_real_cards_and_explains_the_score(game):
    cards = {card for section in game.rules.sections for paragraph in section.paragraphs for card in paragraph.cards}
    assert cards and cards <= {*pack_of(32), "JK", *game.pack(game.defaults)}
    assert game.rules.name == game.name
    assert "Scoring" in [section.title for section in game.rules.sections]


@pytest.mark.parametrize(
    ("game", "inventor"), [("call-queen", "Evan Wachter"), ("deer-park", "Tom Bennett"), ("solitaire", "Natty Bumppo")]
)
def test_inventors_are_credited_and_our_rulings_marked(game, inventor):
    page = GAMES[game].rules
    assert inventor in page.credit
    assert any(paragraph.ours for section in page.sections for paragraph in section.paragraphs)


def test_the_games_list_names_every_pair_of_values_that_is_refused():
    for entry in GAMES_LIST:
        offers = [(option["key"], choice["value"]) for option in entry["options"] for choice in option["choices"]]
        refused = []
        for pair in map(dict, combinations(offers, 2)):
            try:
                read_options(entry["key"], pair)
            except BadOptions as error:
                refused.append({"options": pair, "reason": str(error)})
        assert refused == list(entry["conflicts"])
    assert GAMES_LIST[0]["conflicts"][0]["options"] == {"joker": True, "no_trump": True}


def test_a_tables_rules_page_begins_with_what_it_plays_differently():
    options = read_options("euchre", {"target": 15, "stick_the_dealer": False, "canadian_loner": True, "pack": 28})
    first, *rest = rules_at_table("euchre", options).sections
    assert (first.title, tuple(rest)) == ("At this table", GAMES["euchre"].rules.sections)
    assert [paragraph.text for paragraph in first.paragraphs] == [
        "First to 15 wins.",
        "Dealer may pass. If everyone passes twice, the hand is thrown in and the next player deals.",
        "Canadian loner. The dealer's partner must go alone to order up the turned card.",
        "28 cards. The eights are in the deck.",
        "Everything else is as below.",
    ]
    assert rules_at_table("buck", GAMES["buck"].defaults) == GAMES["buck"].rules


def test_the_form_and_the_rules_use_american_words():
    text = msgspec.json.encode([catalogue(), [game.rules for game in GAMES.values()]]).decode()
    assert not BRITISH.findall(text.replace('"pack"', ""))
