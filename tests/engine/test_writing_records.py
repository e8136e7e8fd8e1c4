"""Writing EGN."""

import json
import random
import re

import pytest
from msgspec.structs import replace

from engine.events import Dealt, Gave, Swapped
from engine.games import GAMES
from engine.play import deal, decide, legal, pack
from engine.records import RecordError, read_egn, write_egn
from engine.state import apply
from tests.engine.positions import dealing, random_options, random_steps
from tests.engine.records import NAMES


def written(actions, **position):
    state, events = dealing(**position)
    for action in actions:
        events += decide(apply(state, events), action)
    return json.loads(write_egn(state.game, state.options, NAMES, events))


def without_order(events):
    """A record has no place for the order of the hidden cards."""
    return [replace(each, hidden=tuple(sorted(each.hidden))) if isinstance(each, Dealt) else each for each in events]


def test_a_game_under_any_house_rules_reads_back_as_it_was_played_or_is_refused():
    outcomes = set()
    for seed in range(80):
        rng = random.Random(seed)
        options = random_options("euchre", rng, hands=rng.choice([None, 2]), target=5, ace_no_face=False)
        events = [event for _, step, _ in random_steps("euchre", options, rng) for event in step]
        if any(
            isinstance(each, Swapped | Gave) or (isinstance(each, Dealt) and each.upcard == "JK") for each in events
        ):
            with pytest.raises(RecordError, match=r"EGN cannot express hand \d+: .*(farmer|joker|partner)"):
                write_egn("euchre", options, NAMES, events)
            outcomes.add("refused")
        else:
            game = read_egn(write_egn("euchre", options, NAMES, events))
            assert replace(game.options, target=5) == replace(options, trump_to_call=False)
            assert list(game.players) == NAMES
            assert without_order(event for hand in game.hands for event in hand.events) == without_order(events)
            assert all(hand.known == (0, 1, 2, 3) for hand in game.hands)
            outcomes.add("read")
    assert outcomes == {"refused", "read"}


def test_a_record_says_which_house_rules_it_has_no_key_for_and_leaves_out_a_hand_thrown_in():
    state, events = dealing(cards=["AS TS 9D TD 9C"], ace_no_face=True, trump_to_call=True, hands=1)
    events += decide(apply(state, events), "redeal")
    events += deal(apply(state, events), pack(state), 0)
    while (now := apply(state, events)).turn is not None:
        events += decide(now, legal(now)[0])
    record = write_egn(state.game, state.options, NAMES, events)
    assert re.search("trump to call.*ace, no face.*left out", json.loads(record)["metadata"]["description"])
    assert [hand.summary.scores for hand in read_egn(record).hands] == [now.scores]


def test_a_loner_in_a_record_of_partners_best_is_refused_by_name():
    record = written([], partners_best=True)
    bidding = {"type": "EUCHRE_BIDDING", "calls": [*["Pass"] * 4, "s"], "isAlone": True}
    record["deals"] = [{"initialState": {"dealer": 3, "upCard": "9h"}, "phases": [bidding]}]
    with pytest.raises(RecordError, match="partner's best cannot be replayed"):
        read_egn(json.dumps(record).encode())


def test_a_hand_is_written_in_the_notation_of_version_1_4():
    tricks = ["JH TH", "JD 9C", "AH TC", "KH JC", "QH QC"]
    record = written(
        [
            "trump H alone",
            "discard 9H",
            "defend alone",
            *(f"play {card}" for trick in tricks for card in trick.split()),
        ],
        cards=["JH JD AH KH QH", "TH 9C TC JC QC"],
        defend_alone=True,
    )
    [hand] = record["deals"]
    bidding, playing = hand["phases"]
    assert (record["fileType"], record["version"]) == ("Euchre Game Notation", "1.4")
    assert hand["initialState"]["playerCards"][0] == ["Jh", "Jd", "Ah", "Kh", "Qh"]
    assert bidding == {
        "phaseNumber": 0,
        "type": "EUCHRE_BIDDING",
        "calls": ["Order"],
        "isAlone": True,
        "discard": "9h",
        "aloneDefender": 1,
    }
    assert playing["tricks"][0] == ["Jh", "Th"]


def test_a_long_name_is_cut_to_the_schemas_64_code_points_between_whole_characters():
    family = "\N{MAN}\u200d\N{WOMAN}\u200d\N{GIRL}\u200d\N{BOY}"
    names = [family * 10, "x" * 64, "e" + "\N{COMBINING ACUTE ACCENT}" * 70, "Dale"]
    players = json.loads(write_egn("euchre", GAMES["euchre"].defaults, names, ()))["metadata"]["players"]
    assert players == [family * 9, names[1], names[2][:64], "Dale"]


def test_a_hand_in_play_is_left_out():
    assert written(["trump H"])["deals"] == []


def test_a_ruleset_has_a_winning_score_or_a_number_of_deals_but_never_both():
    assert {"winning_score", "num_deals"} & set(written([])["metadata"]["ruleset"]) == {"winning_score"}
    assert {"winning_score", "num_deals"} & set(written([], hands=4)["metadata"]["ruleset"]) == {"num_deals"}


def test_another_game_is_refused_with_the_reason():
    with pytest.raises(RecordError, match="cannot express Buck Euchre"):
        write_egn("buck", GAMES["buck"].defaults, NAMES, ())
