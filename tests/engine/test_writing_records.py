"""Writing EGN."""

import json
import random

import pytest
from msgspec.structs import replace

from engine.events import Dealt, Swapped
from engine.games import GAMES
from engine.play import decide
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
        options = random_options("euchre", rng, hands=rng.choice([None, 2]), target=5)
        events = [event for _, step, _ in random_steps("euchre", options, rng) for event in step]
        if any(isinstance(event, Swapped) or (isinstance(event, Dealt) and event.upcard == "JK") for event in events):
            with pytest.raises(RecordError, match=r"EGN cannot express hand \d+: .*(farmer|joker)"):
                write_egn("euchre", options, NAMES, events)
            outcomes.add("refused")
        else:
            game = read_egn(write_egn("euchre", options, NAMES, events))
            assert (replace(game.options, target=5), list(game.players)) == (options, NAMES)
            assert without_order(event for hand in game.hands for event in hand.events) == without_order(events)
            assert all(hand.known == (0, 1, 2, 3) for hand in game.hands)
            outcomes.add("read")
    assert outcomes == {"refused", "read"}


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
    [deal] = record["deals"]
    bidding, playing = deal["phases"]
    assert (record["fileType"], record["version"]) == ("Euchre Game Notation", "1.4")
    assert deal["initialState"]["playerCards"][0] == ["Jh", "Jd", "Ah", "Kh", "Qh"]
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
