"""A database in format 2, with people, parties and a club in it, must open whole for ever. Never edit `format_2/`."""

from functools import partial

import pytest

from tables.kinds.shuffling import in_deal, seal_of
from tables.state import Shuffle
from tests.clubs.members import Clubber
from tests.clubs.results import enter, ids_in, lines
from tests.faults.conftest import database, postgres
from tests.history.looking_back import game_of, read
from tests.parties.guests import PartyGuest
from tests.support.guest import cautious
from tests.support.server import Server
from tests.tables import released
from tests.tables.released import COOKIES, includes, restore, returning, seen_at

__all__ = ["database", "postgres"]

ANNS_LAPTOP = "c" * 40
seen = partial(released.seen, version=2)


@pytest.fixture(scope="module")
def server(tmp_path_factory, database):
    with restore(Server(tmp_path_factory.mktemp("format-2"), **database), version=2) as restored:
        yield restored


def at(server, table, cookie=COOKIES[0]):
    return returning(server, cookie).open(seen("tables")[table]["code"])


def at_party(server, party, cookie=COOKIES[0]):
    return returning(server, cookie, PartyGuest).open(seen("parties")[party]["code"])


def test_everything_is_as_it_was_left_on_the_linked_browser(server):
    """First, since the others play on."""
    ann = returning(server, ANNS_LAPTOP)
    for path, then in seen("replies").items():
        assert includes(now := read(ann, path), then), (path, now)
    for name, then in seen("tables").items():
        assert includes(now := seen_at(ann, then.pop("code")), then), (name, now)
    for name, then in seen("parties").items():
        assert includes(now := at_party(server, name, ANNS_LAPTOP).party, then), (name, now)


def test_a_sealed_game_is_dealt_on_from_its_secret_and_cut(server):
    ann = at(server, "sealed game")
    at(server, "sealed game", COOKIES[1]).do("stand_in", seat=1)
    ann.play_out()
    proof = read(ann, f"{game_of(ann)}/proof")
    assert (seal_of(proof["secret"]), proof["cuts"]) == (seen("seal"), ["c0ffee", "", "", ""])
    due = in_deal(Shuffle(proof["secret"], tuple(proof["cuts"])), 2, proof["pack"])[:5]
    assert sorted(read(ann, f"{game_of(ann)}/hands/2")[0]["hands"][0]) == sorted(due)


def test_a_companion_plays_on_in_a_bid_game(server):
    ann = at(server, "bid game")
    assert (ann.view["hand"], ann.table["seats"][ann.view["turn"]]["companion"]) == ([], True)
    ann.do("reveal", seat=ann.view["turn"])
    ann.act(cautious(ann.until(lambda table: table["view"]["legal"]).view["legal"]))


def test_a_round_on_phones_is_played_out_and_scores_itself(server):
    host, ann = at_party(server, "phones"), at(server, "party's table")
    ann.play_out()
    [table] = host.until(lambda party: party["round_over"]).party["tables"]
    assert table["points"] == ann.view["scores"][:2]


def test_a_score_that_awaited_an_opponent_is_agreed_and_the_next_round_is_seated(server):
    host, bo = at_party(server, "real cards"), at_party(server, "real cards", COOKIES[1])
    [table] = [each for each in host.party["tables"] if each["entries"]]
    bo.do("score", round=2, table=table["number"], points=table["entries"][0]["points"])
    assert len(host.until(lambda party: party["round_over"]).start_round()) == 2


def test_the_club_adds_a_result_to_its_standings(server):
    ann = returning(server, kind=partial(Clubber, club=seen("club")))
    games, wins = lines(ann)["Hank"]
    ids = ids_in(ann)
    enter(ann, ids[2:4], ids[:2])
    assert lines(ann)["Hank"] == (games + 1, wins + 1)
