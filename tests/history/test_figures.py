from collections import Counter

import pytest

from tests.history.looking_back import finished_game, game_of, read
from tests.support.guest import Guest, cautious, seat_guests


def boldly(view):
    """Calls in two hands of three, and alone in one of those."""
    calls = sorted((action for action in view["legal"] if action.startswith("trump")), key=len)
    mood = view["hand_number"] % 3
    return calls[1 - mood] if calls and mood else cautious(view["legal"])


def test_the_figures_agree_with_the_score_sheet(server):
    [ann] = seat_guests(server, 1, options={"hands": 9}, bots="easy")
    while ann.await_turn():
        ann.act(boldly(ann.view))
    hands = read(ann, f"/api/tables/{ann.code}/sheet")["hands"]
    calls, won = [hand for hand in hands if hand["maker"] == 0], int(0 in ann.view["winners"])

    history = read(ann, "/api/history/0")
    [game], [euchre] = history.pop("games"), history.pop("by_game")
    about_the_game = {"key": "euchre", "name": "Euchre", "bids_for_tricks": False}
    assert euchre | {"has_more": False, "limit": None} == history | about_the_game
    assert history == {
        "finished": 1,
        "won": won,
        "hands": 9,
        "calls": len(calls),
        "calls_made": sum(hand["points"][0] > 0 for hand in calls),
        "loners": sum(hand["alone"] for hand in calls),
        "loners_swept": sum(hand["points"][0] == 4 for hand in calls),
        "euchres": sum(hand["maker"] in (1, 3) and hand["points"][0] > 0 for hand in hands),
        "partners": [{"name": "June", "face": None, "is_bot": True, "games": 1, "won": won}],
        "has_more": False,
        "limit": None,
    }
    assert (game["code"], game["scores"]) == (ann.code, ann.view["scores"][:2])
    assert read(Guest(server), "/api/history/0")["games"] == []


def test_results_are_kept_by_partner_and_listed_newest_first_a_page_at_a_time(server):
    ann = finished_game(server)
    partners = Counter(["June"])
    for number in range(2, 22):
        ann.do("start", swap_partners=True)
        ann.until(lambda table, number=number: table["game_number"] == number).play_out()
        partners[ann.table["seats"][2]["name"]] += 1

    first, second = read(ann, "/api/history/0"), read(ann, "/api/history/1")
    assert [game["number"] for game in first["games"] + second["games"]] == list(range(21, 0, -1))
    assert (first["has_more"], second["has_more"]) == (True, False)
    at_table = [read(ann, f"/api/tables/{ann.code}/games?page={page}") for page in (0, 1)]
    assert [(len(page["games"]), page["has_more"]) for page in at_table] == [(20, True), (1, False)]
    assert {each["name"]: each["games"] for each in first["partners"]} == partners
    assert sum(each["won"] for each in first["partners"]) == first["won"]


def test_fair_deals_counts_the_cards_that_were_dealt(server):
    ann = finished_game(server, hands=4)
    deals = [read(ann, f"{game_of(ann)}/hands/{number}")[0] for number in range(1, 5)]
    ranks = ["".join(card[0] for card in deal["hands"][0]) for deal in deals]

    counts = read(ann, "/api/fair")["counts"]
    assert {what: count["had"] for what, count in counts.items()} == {
        "jacks": "".join(ranks).count("J"),
        "aces": "".join(ranks).count("A"),
        "jackless": sum("J" not in hand for hand in ranks),
        **{suit: sum(deal["upcard"][1] == suit for deal in deals) for suit in "CDHS"},
    }
    assert (counts["jacks"]["expected"], counts["H"]["expected"]) == pytest.approx((4 * 5 / 6, 1))
