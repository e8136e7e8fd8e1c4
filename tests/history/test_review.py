import json
import re

import pytest

from engine.games import GAMES
from tests.history.looking_back import finished_game, game_of, read, upload
from tests.support.guest import Guest, cautious, seat_guests

# Seat 0 holds the top five trumps. After its call the record stops.
LAY_DOWN = [["Jh", "Jd", "Ah", "Kh", "Qh"], ["9c", "Tc", "Jc", "Qc", "Kc"], ["9s", "Ts", "Js", "Qs", "Ks"], []]
HOUSE_RULES = [
    {"pack": 32, "joker": True, "farmers_hand": True, "canadian_loner": True},
    {"no_trump": True, "defend_alone": True, "stick_the_dealer": False, "lead_against_loner": "loners_left"},
    {"partners_best": True, "ace_no_face": True, "trump_to_call": True},
]


def first_call(call, hands, **metadata):
    bidding = {"phaseNumber": 0, "type": "EUCHRE_BIDDING", "calls": [call]}
    deal = {"dealNumber": 0, "initialState": {"dealer": 3, "upCard": "9h", "playerCards": hands}, "phases": [bidding]}
    return json.dumps({"fileType": "Euchre Game Notation", "version": "1.4", "metadata": metadata, "deals": [deal]})


def test_the_review_covers_each_turn_at_which_there_was_a_choice(server):
    [ann] = seat_guests(server, 1, options={"hands": 2})
    choices = {1: [], 2: []}
    while ann.await_turn():
        if len(ann.view["legal"]) > 1:
            choices[ann.view["hand_number"]].append((len(ann.view["history"]), ann.view["hand"]))
        ann.act(cautious(ann.view["legal"]))

    for number, made in choices.items():
        decisions = read(ann, f"{game_of(ann)}/hands/{number}/review/0")["decisions"]
        frames = read(ann, f"{game_of(ann)}/hands/{number}")
        assert [(each["step"], each["hand"]) for each in decisions] == made
        for each in decisions:
            before = frames[each["step"]]
            assert all(each[fact] == before[fact] for fact in ("maker", "alone", "out", "dealer", "trump", "tricks"))
            assert each["plays"] == (before["trick"] if before["winner"] is None else [])
        assert all(frames[each["step"] + 1]["caption"] == each["did"] for each in decisions)


def test_passing_the_five_top_trumps_mattered_and_holding_them_was_luck(server):
    review = upload(Guest(server), first_call("Pass", LAY_DOWN), "/hands/1/review/0").json()
    [decision] = review["decisions"]
    assert (decision["verdict"], decision["did"]) == ("mattered", "{0} passes")
    assert decision["best"] == "{0} orders up the nine of hearts and goes alone"
    assert decision["cost"] > 1
    assert review["luck"] > 2


def test_the_review_does_not_depend_on_cards_that_the_seat_could_not_see(server):
    mine, left, partner, _ = LAY_DOWN
    one, other = (
        upload(Guest(server), first_call("Pass", hands), "/hands/1/review/0").json()
        for hands in ([mine, left, partner, []], [mine, [], left, partner])
    )
    assert one["decisions"]
    assert one == other


def test_what_a_stand_in_played_is_not_put_down_to_the_player(server):
    [ann] = seat_guests(server, 1, options={"hands": 4})
    ann.do("stand_in", seat=0)
    ann.until(lambda table: table["status"] == "finished")
    # The seat on the dealer's left always has the first bid.
    [hand] = [hand["number"] for hand in read(ann, game_of(ann))["hands"] if hand["summary"]["dealer"] == 3]
    record = ann.http.get(f"/t/{ann.code}/game.egn").content
    assert upload(ann, record, f"/hands/{hand}/review/0").json()["decisions"]
    review = read(ann, f"{game_of(ann)}/hands/{hand}/review/0")
    assert (review["decisions"], review["stood_in"] > 0) == ([], True)


@pytest.mark.parametrize(
    ("game", "options"),
    [*((game, {}) for game in GAMES if game != "euchre"), *(("euchre", rules) for rules in HOUSE_RULES)],
    ids=str,
)
def test_every_game_and_house_rule_is_reviewed(server, game, options):
    ann = finished_game(server, game=game, options=options)
    [hand], frames = read(ann, game_of(ann))["hands"], read(ann, f"{game_of(ann)}/hands/1")
    # Whoever moved first, and whoever made trump. A stuck or blind dealer has a choice too.
    reviews = [
        read(ann, f"{game_of(ann)}/hands/1/review/{seat}")
        for seat in {frames[1]["seat"], hand["summary"]["maker"]} & set(hand["known"])
    ]
    assert all((review["luck"] is None) == (game == "solitaire") for review in reviews)
    decisions = [decision for review in reviews for decision in review["decisions"]]
    assert decisions
    for each in decisions:
        assert each["did"] == frames[each["step"] + 1]["caption"]
        assert each["reason"].endswith(".")
        assert (each["verdict"] == "same") == (each["action"] == each["best_action"])
        assert each["verdict"] in ("same", "toss-up") or each["cost"] > 0


def test_the_house_rules_that_are_reviewed_are_all_of_them():
    offered = {field.key for field in GAMES["euchre"].fields} - {"hands", "target"}
    assert {key for rules in HOUSE_RULES for key in rules} == offered


def test_the_reason_is_about_what_was_done_and_says_you_only_to_whoever_did_it(server):
    [ann] = seat_guests(server, 1, options={"hands": 4})
    alone = None
    while ann.await_turn():
        lone_calls = [action for action in ann.view["legal"] if action.endswith("alone")]
        alone = alone or (lone_calls and ann.view["hand_number"])
        ann.act((lone_calls or ann.view["legal"])[0])

    path = f"{game_of(ann)}/hands/{alone}/review/0"
    own, others = (read(reader, path)["decisions"][0] for reader in (ann, Guest(server)))
    assert re.search(r"Going alone in \w+, you .*take all 5 tricks", own["reason"])
    assert re.search(r"Going alone in \w+, this player .*takes all 5 tricks", others["reason"])
    assert own | {"reason": ""} == others | {"reason": ""}


@pytest.mark.parametrize("score", [[10, 3], [3, 10], [12, 12], [9, -1000]], ids=str)
def test_a_record_that_starts_at_an_impossible_score_is_reviewed_or_refused_with_the_cause(server, score):
    reply = upload(Guest(server), first_call("Pass", LAY_DOWN, initialScore=score), "/hands/1/review/0")
    if reply.status_code == 200:
        assert reply.json()["decisions"][0]["best_action"].startswith("trump H")
    else:
        assert (reply.status_code, reply.json()["error"]["code"]) == (422, "bad_record")
