"""Games at a club's tables and parties."""

import pytest

from clubs.results.from_tables import seated_members
from engine.games import GAMES
from tables.state import Player
from tests.clubs.members import Clubber, club_of
from tests.clubs.results import at_party, lines, names, play_alone, results
from tests.parties.guests import play, sit_down


@pytest.mark.parametrize("game", GAMES)
def test_every_game_counts_with_its_own_sides(server, game):
    [ann] = club_of(server, 1)
    fields = {field.key: field.choices for field in GAMES[game].fields}
    play_alone(ann, game=game, options={"hands": min(filter(None, fields["hands"]))} if "hands" in fields else {})
    [result] = results(ann)
    sides = GAMES[game].sides(GAMES[game].defaults)
    assert names(result) == [["bot" if seat else "Ann" for seat in side] for side in sides]
    assert [side["score"] for side in result["sides"]] == [ann.view["scores"][side[0]] for side in sides]
    assert lines(ann, "games", "wins", "rating") == {"Ann": (1, int(0 in ann.view["winners"]), None)}


def test_a_game_among_people_is_rated_and_an_abandoned_one_is_only_listed(server):
    ann, bo, cy = club_of(server, 3)
    code, players = ann.new_table(options={"hands": 1}), [ann, bo, cy, Clubber(server)]
    for seat, player in enumerate(players):
        player.open(code).do("sit", name=f"Not my name {seat}", seat=seat)
    ann.do("start")
    play([player.until(lambda table: table["view"]) for player in players])
    standings, winners = ann.page["standings"], ann.view["winners"]
    rated = {name: (1014 if seat in winners else 986,) for seat, name in enumerate(["Ann", "Bo", "Cy"])}
    assert lines(ann, "rating") == rated
    ann.do("start")
    for player in players:
        player.do("abandon")
    played, abandoned = results(ann)
    assert names(played) == names(abandoned) == [["Ann", "Cy"], ["Bo", "guest"]]
    assert (played["abandoned"], abandoned["abandoned"], ann.page["standings"]) == (False, True, standings)


def test_a_seat_is_the_members_who_played_most_of_it_and_a_shared_phone_goes_by_name():
    class Roll:
        of_person, called = {"ann": 1, "bo": 2, "cy": 3}.get, {"Ann": 1, "Grandpa": 4}.get

    def seat(*hands):
        return [Player(name, None, role, person, bool(name), None) for person, name, role in hands]

    ann, bo, cy = ((person, "", "person") for person in ("ann", "bo", "cy"))
    seats = [
        seat(*[("bo", "Ann", "person")] * 3),  # she is at this table on her own phone
        seat(ann, ("ann", "", "stand_in"), (None, "", "bot")),
        seat(cy, bo, bo),
        seat(*[("ann", "Grandpa", "person")] * 3),
        seat(*[("stranger", "Grandpa", "person")] * 3),
        seat(*[("cy", "", "stand_in")] * 3),
    ]
    assert seated_members(Roll, list(zip(*seats, strict=True))) == {1: 1, 2: 2, 3: 4}


def test_a_party_with_real_cards_counts_and_follows_its_corrections(server):
    ann, bo, _ = club_of(server, 3)
    code = ann.new_party(cards="real")
    host = at_party(ann, code, "Annie")
    at_party(bo, code, "Bo")
    host.do("add_many", names=[" cy", "Visitor"])
    [table] = host.start_round()
    by_seat = [{1: "Ann", 2: "Bo", 3: "Cy", 4: "guest"}[player] for player in table["seats"]]

    def standing(*, winners, loner=None):
        return {n: (1, int(at % 2 == winners), int(at == loner)) for at, n in enumerate(by_seat) if n != "guest"}

    host.do("score", round=1, table=1, points=[8, 3], loners=[1, 0, 0, 0])
    assert lines(ann, "games", "wins", "loners") == standing(winners=0, loner=0)
    host.do("clear_score", round=1, table=1)
    assert results(ann) == []
    host.score_all((8, 3))
    [first] = results(ann)
    host.do("finish")
    host.score_all((3, 8))
    assert lines(ann, "games", "wins", "loners") == standing(winners=1)
    bo.http.post("/api/me/forget", json={"sure": True}).raise_for_status()
    ann.did(f"/results/{first['id']}/strike")
    host.score_all((4, 8))
    [last] = results(ann)
    assert (last["id"], last["struck"], last["sides"][0]["score"], last["round"]) == (first["id"], True, 4, 1)
    assert names(last) == [[name.replace("Bo", "Former player") for name in by_seat[side::2]] for side in (0, 1)]
    host.do("rename", player=3, name="Somebody else")
    assert "Cy" not in str(names(results(ann)[0]))


def test_a_duplicate_round_on_phones_is_listed_only_once_it_is_over_and_only_once(server):
    members = club_of(server, 8)
    code = members[0].new_party(hands=1, rounds=2, duplicate=True)
    guests = {guest.me: guest for guest in (at_party(each, code, f"Guest {n}") for n, each in enumerate(members))}
    first, second = (host := guests[1]).start_round()
    play(sit_down(guests, first))
    assert results(members[0]) == []
    play(sit_down(guests, second))
    played = lines(members[0])
    assert sorted(played.values()) == [(1, 0)] * 4 + [(1, 1)] * 4
    host.start_round()
    host.do("finish")
    assert lines(members[0]) == played and len(results(members[0])) == 2
