import json
import re

import pytest

from tests.history.looking_back import finished_game, game_of, read, refusal, replay_as, upload
from tests.support.guest import Guest


def test_a_downloaded_game_opens_again_with_the_same_hands_however_it_was_saved(server):
    ann = finished_game(server, hands=2)
    download = ann.http.get(f"/t/{ann.code}/game.egn")
    assert download.headers["Content-Disposition"].startswith("attachment")
    assert ann.code not in download.text + download.headers["Content-Disposition"]

    stored = read(ann, game_of(ann))
    for record in (download.content, download.text.encode("utf-8-sig"), download.text.encode("utf-16")):
        story = upload(ann, record).json()
        assert (story["names"], story["warnings"]) == (stored["names"], [])
        assert [hand["summary"] for hand in story["hands"]] == [hand["summary"] for hand in stored["hands"]]
        assert [side["won"] for side in story["standings"]] == [side["won"] for side in stored["standings"]]
        opened, played = upload(ann, record, "/hands/2").json(), read(ann, f"{game_of(ann)}/hands/2")
        for frame in (*opened, *played):
            frame["unseen"].sort()  # EGN does not keep their order
        assert opened == played


def test_the_record_is_of_the_latest_game_of_euchre_or_says_why_it_cannot_be(server):
    ann = finished_game(server)
    euchre = read(ann, f"/t/{ann.code}/game.egn")
    replay_as(ann, "buck")
    assert read(ann, f"/t/{ann.code}/game.egn") == read(ann, f"/t/{ann.code}/games/1/game.egn") == euchre

    bo = finished_game(server, game="buck")
    for reply in (ann.http.get(f"/t/{ann.code}/games/2/game.egn"), bo.http.get(f"/t/{bo.code}/game.egn")):
        assert refusal(reply) == (422, "no_record")
        assert "Buck Euchre" in reply.json()["error"]["message"]


def test_a_name_of_ten_family_emoji_is_cut_to_fit_the_record(server):
    family = "\N{MAN}\u200d\N{WOMAN}\u200d\N{GIRL}\u200d\N{BOY}"
    ann = Guest(server).open(server.new_table(options={"hands": 1}))
    ann.do("sit", name=family * 10, seat=0)
    ann.do("start")
    ann.play_out()
    assert read(ann, f"/t/{ann.code}/game.egn")["metadata"]["players"][0] == family * 9


def test_a_record_with_a_hand_twice_opens_with_a_warning(server):
    ann = finished_game(server)
    record = read(ann, f"/t/{ann.code}/game.egn")
    del record["metadata"]["ruleset"]
    record["deals"] *= 2
    assert upload(ann, json.dumps(record)).json()["warnings"] == ["Hand 2 is the same as hand 1, and both are counted."]


def test_a_record_whose_players_share_a_name_still_has_four_of_them(server):
    ann = finished_game(server, hands=2)
    record = read(ann, f"/t/{ann.code}/game.egn")
    record["metadata"]["players"] = ["Pat"] * 4
    assert [hand["seating"] for hand in upload(ann, json.dumps(record)).json()["hands"]] == [[0, 1, 2, 3]] * 2


@pytest.mark.parametrize("record", [b"", b'{"fileType": "Euchre Ga', b"\x89PNG\r\n", b"[" * 100_000, b"[]"], ids=len)
def test_a_file_that_is_no_record_is_refused_in_plain_words(server, record):
    reply = upload(Guest(server), record)
    assert refusal(reply) == (422, "bad_record")
    assert not re.search(r"Expect|Invalid|Unterminated|codec|`", reply.json()["error"]["message"])


def test_a_record_past_the_size_limit_is_refused(server):
    assert refusal(upload(Guest(server), b" " * (2**20 + 1))) == (413, "too_large")


def test_a_record_that_gives_no_cards_can_be_stepped_through_but_not_reviewed(server):
    ann = finished_game(server)
    record = read(ann, f"/t/{ann.code}/game.egn")
    [deal] = record["deals"]
    del deal["initialState"]["playerCards"], deal["phases"][1:]
    deal["phases"][0].pop("discard", None)
    bidding_only = json.dumps(record)

    [hand] = upload(ann, bidding_only).json()["hands"]
    assert (hand["summary"], hand["known"]) == (None, [])
    assert upload(ann, bidding_only, "/hands/1").json()[0]["hands"] == [["??"] * 5] * 4
    assert refusal(upload(ann, bidding_only, "/hands/1/review/0")) == (422, "cards_unknown")
    assert refusal(upload(ann, bidding_only, "/hands/0")) == (404, "no_such_hand")
