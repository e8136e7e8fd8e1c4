"""The same cards at every table, and nothing of one shown to another until the round is over."""

import json
import re

import pytest
from django.urls import get_resolver

from tests.parties.guests import board, eager, hosted, joined, play, sit_down, visitor
from tests.support.guest import Guest

CARD = re.compile(r'"[9TJQKA][CDHS]"')
# These name a table, and say nothing of its play.
HARMLESS = {
    "/api/tables/CODE",
    "/api/tables/CODE/rules",
    "/api/tables/CODE/hide",
    "/api/tables/CODE/club",
    "/t/CODE/games/1/hands/1/again/1",  # only the empty page
}


def routes(patterns=None, prefix="/"):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(each.pattern)
        yield from routes(each.url_patterns, route) if hasattr(each, "url_patterns") else [route]


def table_routes():
    """From the URL table, so that a route added later is held to this too."""
    found = {re.sub(r"<int:\w+>", "1", route).replace("<typed>", "CODE") for route in routes() if "<typed>" in route}
    return sorted(route for route in found - HARMLESS if route.startswith(("/api/tables/", "/t/")))


def can_open(guest, code, query=""):
    message = Guest(guest.server, guest.http.cookies).connect(code + query).read()
    assert message["type"] == "table" or message["code"] == "duplicate_closed"
    return message["type"] == "table"


def alone(legal):
    return next((action for action in legal if "alone" in action), None) or eager(legal)


@pytest.fixture
def room(server):
    host = hosted(server, duplicate=True, hands=2)
    guests = joined(host, 8)
    return host, guests, host.start_round()


def test_a_table_is_closed_to_everyone_else_until_the_round_is_over(room):
    host, guests, tables = room
    first, second = (sit_down(guests, table) for table in tables)
    code, rival, screen = tables[0]["code"], guests[tables[1]["seats"][0]], board(host)
    outsiders, addresses = [rival, host, visitor(host)], [route.replace("CODE", code) for route in table_routes()]
    assert len(addresses) >= 7
    play(first)
    for reader in (*outsiders, screen):
        reader.until(lambda party: party["round"] and party["tables"][0]["done"])
        assert {reader.http.get(address).status_code for address in addresses} == {403}
        assert not can_open(reader, code) and not can_open(reader, code, "?screen")
        assert reader.get("/rounds/1/hands").status_code == 403
        assert not CARD.search("".join(reader.heard))
        [listed] = reader.get("/rounds").json()["rounds"]
        assert not listed["earned"] and listed["tables"] == reader.party["tables"]
        assert {(table["points"], table["loners"]) for table in listed["tables"]} == {(None, None)}
        assert {(line["points"], line["loners"], line["rank"]) for line in reader.party["standings"]} == {(0, 0, 1)}
        assert reader.http.get(f"/p/{host.code}/results.csv").text.count(',1,0,0,""') == 8
    assert not can_open(first[0], tables[1]["code"]), "having finished opens no other table"
    assert first[0].http.get(f"/t/{code}/game.egn").status_code == 200

    play(second)
    for reader in outsiders:
        assert can_open(reader, code)
        # Shared packs have no sealed shuffle, and so no proof. A move is tried again only by whoever made it.
        for each in (address for address in addresses if "review" not in address):
            assert reader.http.get(each).status_code == (404 if each.endswith(("/proof", "/again/1")) else 200), each


def test_standings_go_by_matchpoints_and_each_hand_shows_every_table(room):
    host, guests, tables = room
    dealt, margins = [], []
    for table, choose in zip(tables, (eager, alone), strict=True):
        players, hands = sit_down(guests, table), []
        for number in (1, 2):
            view = players[0].view
            hands.append((view["dealer"], view["upcard"], [sorted(player.view["hand"]) for player in players]))
            play(players, choose, until=lambda told, number=number: told["view"]["hand_number"] > number)
        sheet = players[0].http.get(f"/api/tables/{table['code']}/sheet").json()["hands"]
        dealt.append(hands)
        margins.append([hand["points"][0] - hand["points"][1] for hand in sheet])
    assert dealt[0] == dealt[1] and dealt[0][0][2] != dealt[0][1][2]

    won = [0.5 if ours == theirs else int(ours > theirs) for ours, theirs in zip(*margins, strict=True)]
    host.until(lambda party: party["round_over"])
    assert [host.points[player] for table in tables for player in table["seats"][:2]] == (
        [sum(won), 2 - sum(won), 2 - sum(won), sum(won)]
    )
    hands = host.get("/rounds/1/hands").json()["hands"]
    assert [(hand["dealer"], hand["upcard"], list(map(sorted, hand["cards"]))) for hand in hands] == dealt[0]
    assert [hand["results"][0]["matchpoints"][0] for hand in hands] == won
    for result in (result for hand in hands for result in hand["results"]):
        assert result["alone"] == (result["table"] == 2)
        assert (result["tricks"] >= 3) == (result["points"][result["maker"] % 2] > 0)

    later = host.start_round()
    assert can_open(host, tables[0]["code"]) and not can_open(host, later[0]["code"])
    assert [sorted(player.view["hand"]) for player in sit_down(guests, later[0])] != dealt[0][0][2]


def test_claiming_names_opens_no_second_table(room):
    host, guests, (first, second) = room

    old, new = guests[first["seats"][0]], visitor(host)
    claim(host, new, old.me)
    assert can_open(new, first["code"]) and not can_open(new, second["code"])
    claim(host, old, second["seats"][0])
    assert can_open(old, first["code"]) and not can_open(old, second["code"])
    host.do("claim", player=second["seats"][1])
    assert host.me == second["seats"][1] and not can_open(host, second["code"])


def test_swapping_two_players_deals_every_table_new_cards(room):
    host, guests, tables = room
    seen = [player.view["hand"] for player in sit_down(guests, tables[0])]
    host.do("swap", player=tables[0]["seats"][0], other=tables[0]["seats"][1])
    first, second = ([player.view["hand"] for player in sit_down(guests, table)] for table in host.party["tables"])
    assert first == second != seen


def test_a_table_that_the_host_scores_plays_no_more_and_gets_the_average(room):
    host, guests, tables = room
    play(sit_down(guests, tables[0]))
    host.do("score", round=1, table=2, points=[0, 0])
    assert host.party["round_over"] and set(host.points.values()) == {1}
    assert sit_down(guests, tables[1])[0].table["status"] == "lobby"
    assert json.dumps(host.get("/rounds/1/hands").json()).count('"played": false') == 2


def claim(host, claimant, player):
    claimant.do("claim", player=player)
    host.do("answer", claim=claimant.party["my_claim"]["claim"], yes=True)


def answers(guest, code):
    """Of every route that tells of a table's play."""
    return {guest.http.get(route.replace("CODE", code)).status_code for route in table_routes()}


def test_claiming_a_name_at_a_finished_table_opens_nothing(room):
    host, guests, (first, _) = room
    play(sit_down(guests, first))
    new, player = visitor(host), first["seats"][0]
    for claimant in (new, guests[player]):
        claim(host, claimant, player)
        assert answers(new, first["code"]) == {403} and not can_open(new, first["code"])
    assert guests[player].http.get(f"/t/{first['code']}/game.egn").status_code == 200


def test_a_claim_opens_the_finished_hands_only_with_the_seat(room):
    host, guests, (first, _) = room
    players, new, code = sit_down(guests, first), visitor(host), first["code"]
    play(players, until=lambda told: told["view"]["hand_number"] == 2)
    claim(host, new, first["seats"][0])
    assert answers(new, code) == {403} and not can_open(new, code, "?screen")
    asker = new.at_table(code)
    play(players, until=lambda told: told["view"]["taken"])
    asker.until(lambda told: told["view"]["seq"] == players[0].view["seq"])
    assert not CARD.search("".join(asker.heard)) and not any(asker.view["scores"]) and not asker.view["trump"]
    asker.do("ask", seat=0)
    [request] = players[0].until(lambda told: told["requests"]).table["requests"]
    players[0].do("answer", request=request["request"], yes=True)
    assert asker.until(lambda told: told["mine"] == [0]).view["hand"]
    for reader in (new, players[0]):
        assert reader.http.get(f"/api/tables/{code}/games/1/hands/1").status_code == 200


def test_a_claimant_who_loses_the_name_is_put_out_and_gets_no_other_table(room):
    host, guests, (first, second) = room
    players, new, player = sit_down(guests, first), visitor(host), first["seats"][0]
    claim(host, new, player)
    watcher = new.at_table(first["code"])
    claim(host, guests[player], player)
    play(players, until=lambda told: told["view"]["hand_number"] == 2)
    assert watcher.reply()["code"] == "duplicate_closed" and not can_open(new, first["code"])
    claim(host, new, second["seats"][0])
    assert not can_open(new, first["code"]) and not can_open(new, second["code"])


def test_a_name_passed_on_opens_no_table_but_its_own(room):
    host, guests, (first, second) = room
    old, new = guests[first["seats"][0]], visitor(host)
    claim(host, visitor(host), old.me)
    claim(host, old, second["seats"][0])
    claim(host, new, second["seats"][0])
    assert not can_open(new, first["code"])


def test_a_closed_table_offers_no_private_link_and_leads_to_its_party(room):
    host, guests, (first, _) = room
    player = sit_down(guests, first)[0]
    assert "seat_link" not in player.table["kind"]["can"] and player.outcome("private_link") == "at_a_party"
    assert visitor(host).http.get(f"/api/tables/{first['code']}").json()["page"] == f"/p/{host.code}"
