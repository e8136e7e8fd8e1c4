"""`euchre replay`."""

import json

import pytest

from euchre_site.cli import main
from tests.engine.records import TRICKS, deal, record, with_trick


@pytest.fixture
def replay(tmp_path, monkeypatch, capsys):
    def run(data, *flags):
        path = tmp_path / "game.egn"
        if data is not None:
            path.write_bytes(data)
        monkeypatch.setattr("sys.argv", ["euchre", "replay", str(path), *flags])
        return main(), *capsys.readouterr()

    return run


def test_json_gives_each_hands_points_and_the_score_from_the_starting_one(replay):
    status, out, _ = replay(record(deal(), deal(tricks=TRICKS[:1]), score=(3, 6)), "--json")
    assert (status, json.loads(out)) == (0, {"hands": [{"points": [1, 0]}, {"points": [0, 0]}], "score": [4, 6]})


def test_the_plain_form_tells_the_game_by_name(replay):
    lines = replay(record(score=(9, 0)))[1].splitlines()
    assert "  Ann orders up the nine of hearts" in lines
    assert "  Trick 4: Ann 9C, Hank TC, June QC, Dale AC; Dale takes it" in lines
    assert lines[-3:] == ["  Ann and June win the game.", "", "Score: Ann and June 10, Hank and Dale 0"]


def test_an_illegal_record_exits_1_and_names_the_hand_trick_and_card(replay):
    status, out, err = replay(record(deal(tricks=with_trick(2, "Jd Jh Td Kh"))), "--json")
    assert (status, out) == (1, "")
    assert "Hand 1, trick 2: the jack of hearts (Jh) is already in trick 1." in err


def test_a_doubled_deal_is_replayed_with_a_warning(replay):
    status, out, err = replay(record(deal(), deal()), "--json")
    assert (status, json.loads(out)["score"]) == (0, [2, 0])
    assert "warning: Hand 2 is the same as hand 1" in err


def test_a_missing_file_gets_one_line(replay):
    status, _, err = replay(None)
    assert (status, err.count("\n")) == (1, 1)
    assert err.endswith("game.egn: No such file or directory\n")
