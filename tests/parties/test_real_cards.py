"""An evening with real cards, through the server."""

import csv
import io

import pytest

from tests.parties.guests import PartyGuest, board, hosted, joined, visitor


@pytest.fixture
def host(server):
    return hosted(server, cards="real")


def seated(party):
    return sorted(player for table in party["tables"] for player in table["seats"])


@pytest.mark.parametrize("format_", ["progressive", "ladder", "pairs"])
def test_an_evening_with_a_late_arrival_an_early_leaver_and_a_wrong_score(server, format_):
    host = hosted(server, cards="real", format=format_, rounds=4, bye_points=7).add(14)
    screen, expected = board(host), dict.fromkeys(range(1, 16), 0)
    for number in range(1, 5):
        tables = host.start_round()
        present = set(range(1, 15 + (number > 2))) - ({3} if number > 3 else set())
        assert sorted([*seated(host.party), *host.party["byes"]]) == sorted(present)
        if number == 2:
            host.do("add", name="Late")
        if number == 3:
            host.do("leave", player=3)
        host.score_all((5, 3))
        for table in tables:
            for seat, player in enumerate(table["seats"]):
                expected[player] += (5, 3)[seat % 2]
        for player in host.party["byes"]:
            expected[player] += 7
    assert host.outcome("start_round", round=5) == "no_more_rounds"
    host.do("finish")
    assert host.points == expected

    [ann, bo, cy, di] = host.get("/rounds").json()["rounds"][0]["tables"][0]["seats"]
    host.do("score", round=1, table=1, points=[30, 0], loners=[0, 0, 2, 0])
    expected |= {ann: expected[ann] + 25, cy: expected[cy] + 25, bo: expected[bo] - 3, di: expected[di] - 3}
    screen.until(lambda _: screen.points == expected)
    assert set(screen.party["prizes"]["podium"][:2]) == {ann, cy} and screen.party["prizes"]["loners"] == [cy]


def test_two_different_scores_are_shown_to_both_until_one_is_changed(host):
    guests = joined(host, 5)
    [table] = host.start_round()
    ann, bo, cy, _ = (guests[player] for player in table["seats"])
    score = {"round": 1, "table": 1}
    assert guests[host.party["byes"][0]].outcome("score", **score, points=[9, 2]) == "not_your_table"
    ann.do("score", **score, points=[9, 2], loners=[1, 0, 0, 0])
    cy.do("score", **score, points=[9, 2], loners=[1, 0, 0, 0])
    bo.do("score", **score, points=[8, 2])
    for guest in (ann, bo):
        [shown] = guest.afresh()["tables"]
        assert shown["points"] is None
        assert {entry["player"]: entry["points"] for entry in shown["entries"]} == {cy.me: [9, 2], bo.me: [8, 2]}
    bo.do("score", **score, points=[9, 2])
    [shown] = bo.party["tables"]
    assert (shown["points"], shown["loners"], shown["entries"]) == ([9, 2], [1, 0, 0, 0], [])
    assert ann.outcome("score", **score, points=[10, 2]) == "already_scored"


def test_a_message_sent_again_does_nothing_however_much_later(host):
    first = [("add", {"name": "Ann"}), ("start_round", {"round": 1}), ("take_back", {"round": 1})]
    host.add(4)
    for kind, fields in first:
        host.do(kind, id=kind, **fields)
    host.do("start_round", id="start_round", round=1)
    assert host.party["round"] == 0
    host.start_round()
    host.do("score", id="score", round=1, table=1, points=[1, 2])
    host.score_all((5, 3))
    for number in range(40):
        host.do("settings", name=f"Friday {number}")
    before = host.afresh()
    for kind, fields in [*first, ("score", {"round": 1, "table": 1, "points": [1, 2]})]:
        host.do(kind, id=kind, **fields)
    assert host.afresh() == before


def test_the_host_can_swap_take_back_bring_back_and_add_a_round(server):
    host = hosted(server, cards="real", rounds=1).add(6)
    host.do("remove", player=6)
    [table], [out] = host.start_round(), host.party["byes"]
    host.do("swap", player=table["seats"][0], other=out)
    assert (host.party["tables"][0]["seats"][0], host.party["byes"]) == (out, table["seats"][:1])
    assert host.outcome("remove", player=out) == "has_played"
    host.score_all()
    assert host.outcome("take_back", round=1) == host.outcome("swap", player=1, other=2) == "round_begun"
    host.do("clear_score", round=1, table=1)
    host.do("take_back", round=1)
    assert host.party["status"] == "lobby"

    host.do("leave", player=1)
    host.start_round()
    assert seated(host.party) == [2, 3, 4, 5]
    host.score_all()
    host.do("finish")
    assert host.outcome("add", name="Late") == "party_over"
    host.do("reopen")
    host.do("settings", rounds=2)
    host.do("bring_back", player=1)
    host.do("rename", player=1, name=" player 2 ")
    host.start_round()
    assert 1 in seated(host.party) and host.names[0] == "player 2 (2)"


def test_a_couple_say_so_and_the_host_can_pair_anyone(server):
    host = hosted(server, cards="real", format="pairs")
    guests = joined(host, 4)
    guests[1].do("pair", player=1, partner=4)
    assert guests[2].outcome("pair", player=2, partner=4) == "has_partner"
    [table] = host.start_round()
    assert sorted(sorted(table["seats"][side::2]) for side in (0, 1)) == [[1, 4], [2, 3]]
    host.do("pair", player=1, partner=2)
    assert [player.get("partner") for player in host.party["players"]] == [2, 1, None, None]


def test_the_timer_starts_with_the_round_and_can_be_rung(server):
    host = hosted(server, cards="real", minutes=20).add(4)
    guest = visitor(host)
    host.start_round()
    assert 1100 < guest.until(lambda party: party["timer"]).party["timer"]["left"] <= 1200
    host.do("timer", seconds=0)
    guest.until(lambda party: party["timer"]["left"] <= 0)
    host.score_all()
    assert host.party["timer"] is None


def test_a_second_host_comes_by_a_private_link_that_can_be_replaced(host):
    link, helper = host.do("host_link")["link"], visitor(host)
    assert link["url"].startswith(f"{host.server.url}/p/{host.code}#host=") and host.do("host_link")["link"] == link
    token = link["url"].partition("#host=")[2]
    assert helper.outcome("become_host", token="") == "bad_link"
    helper.do("become_host", token=f" {token.upper()}.")
    helper.do("host_link", id="mine")
    assert helper.party["host"] and [each["host"] for each in helper.http.get("/api/parties").json()] == [True]
    host.do("host_link", replace=True)
    assert helper.outcome("add", name="Ann") == helper.outcome("host_link", id="mine") == "not_host"
    assert helper.outcome("become_host", token=token) == "bad_link"
    assert helper.http.get("/api/parties").json() == []


def test_a_name_is_claimed_with_the_hosts_yes_and_the_old_browser_is_told(host):
    [old] = joined(host, 1).values()
    host.add(3).start_round()
    host.score_all()
    new, other = visitor(host), visitor(host)
    new.do("join", name="Guest 1")
    for claimant in (new, other):
        claimant.do("claim", player=1)
    words = [claim["word"] for claim in host.afresh()["claims"]]
    assert words == [new.party["my_claim"]["word"], other.party["my_claim"]["word"]] and words[0] != words[1]
    assert old.afresh()["claims"] == [] and old.me == 1
    host.do("answer", claim=new.party["my_claim"]["claim"], yes=True)
    assert new.afresh()["me"] == 1 and len(new.names) == 4 and new.points[1] in (3, 5)
    assert (old.afresh()["me"], old.party["replaced"]) == (None, 1)
    assert other.afresh()["my_claim"]["refused"] and old.outcome("leave", player=1) == "not_host"
    assert new.outcome("claim", player=2) == "already_playing"


def test_a_party_is_on_the_home_pages_of_its_host_and_guests_only(host):
    [guest] = joined(host, 1).values()
    for reader, is_host in ((host, True), (guest, False)):
        [listed] = reader.http.get("/api/parties").json()
        assert (listed["code"], listed["name"], listed["players"], listed["host"]) == (host.code, "Friday", 1, is_host)
    assert visitor(host).http.get("/api/parties").json() == []
    assert guest.http.get("/api/me").json()["name"] == "Guest 1"


def test_a_code_is_read_however_it_is_typed(host):
    code, http = host.code, PartyGuest(host.server).http
    typed = f"{code[:4]} {code[4:]}".lower()
    for part in ("", "/board", "/print"):
        assert http.get(f"/p/{code}{part}").status_code == 200
        assert http.get(f"/P/{typed}{part}.").headers["Location"] == f"/p/{code}{part}"
    for text in (typed, f"{host.server.url}/p/{code}/board"):
        assert http.get("/api/find", params={"code": text}).json()["url"] == f"{host.server.url}/p/{code}"
    assert http.get(f"/api/parties/{typed}").json()["qr"].startswith("data:image/svg")
    assert http.get("/p/AAAAAAAAA").status_code == 404
    assert PartyGuest(host.server, http.cookies).connect("AAAAAAAAA").reply()["code"] == "unknown_party"


def test_a_pasted_list_is_shown_to_the_host_before_it_is_added(host):
    host.do("add", name="Ann")
    paste = {"url": f"/api/parties/{host.code}/names", "json": {"text": "Names\n1. ann\n2. Bo"}}
    shown = host.http.post(**paste).json()
    assert [line["verdict"] for line in shown["lines"]] == ["heading", "in_party", "new"] and shown["room_for"] == 199
    assert len(host.afresh()["players"]) == 1
    assert visitor(host).http.post(**paste).status_code == 403


def test_names_stay_text_in_a_spreadsheet(server):
    plain = ["山田 太郎", "ليلى", 'Al "Doc", Jr', "Ann;=1+1", "May", "Player 2", "🐙"]
    risky = ["=1+1", "+1", "-Bo", "@SUM(A1)", "＝2+2", "007", "1/2", "TRUE", "May 5", "$5"]
    host = hosted(server, cards="real", name='Fête "du" jour/1')
    host.do("add_many", names=plain + risky)
    host.start_round()
    host.score_all((5, 2))
    reply = visitor(host).http.get(f"/p/{host.code}/results.csv")
    assert reply.content.startswith(b"\xef\xbb\xbf") and reply.headers["Content-Type"] == "text/csv; charset=utf-8"
    assert reply.headers["Content-Disposition"] == "attachment; filename*=utf-8''f%C3%AAte-du-jour1-results.csv"
    text = reply.content.decode("utf-8-sig")
    heading, *rows = csv.reader(io.StringIO(text))
    assert heading == ["Name", "Rank", "Points", "Loners", "Round 1"]
    assert {row[0] for row in rows} == {*plain, *(f"'{name}" for name in risky)}
    assert [row[1:] for row in rows] == (
        [["1", "5", "0", "5"]] * 8 + [["9", "3.5", "0", "3.5"]] + [["10", "2", "0", "2"]] * 8
    )
    assert not any(cell.startswith("=") for row in csv.reader(io.StringIO(text), delimiter=";") for cell in row)


def test_the_page_keeps_a_partys_name_as_text(server):
    host = hosted(server, name='<b>"Fun"</b> {name}')
    page = host.http.get(f"/p/{host.code}").text
    assert "&lt;b&gt;&quot;Fun&quot;&lt;/b&gt; {name}" in page and "<b>" not in page


def test_partners_who_enter_different_scores_both_see_the_difference(host):
    guests = joined(host, 4)
    [table] = host.start_round()
    ann, bo, cy, _ = (guests[player] for player in table["seats"])
    ann.do("score", round=1, table=1, points=[9, 5])
    cy.do("score", round=1, table=1, points=[7, 5])
    cy.do("score", round=1, table=1, points=[8, 5])
    [shown] = ann.afresh()["tables"]
    assert [(entry["player"], entry["points"]) for entry in shown["entries"]] == [(ann.me, [9, 5]), (cy.me, [8, 5])]
    bo.do("score", round=1, table=1, points=[9, 5])
    assert bo.party["tables"][0]["points"] == [9, 5]
    assert host.outcome("stop_table", round=1, table=1) == "real_cards"


def couples(tables):
    return sorted(sorted(table["seats"][side::2]) for table in tables for side in (0, 1))


@pytest.mark.parametrize("chosen", [False, True])
def test_pairs_are_together_again_when_both_are_back(server, chosen):
    host = hosted(server, cards="real", format="pairs").add(6)
    for player in (1, 3) if chosen else ():
        host.do("pair", player=player, partner=player + 1)
    host.start_round()
    host.score_all()
    for player in (2, 4):
        host.do("leave", player=player)
    assert couples(host.start_round()) == [[1, 3], [5, 6]]
    host.score_all()
    for player in (2, 4):
        host.do("bring_back", player=player)
    host.start_round()
    assert [player["partner"] for player in host.party["players"]] == [2, 1, 4, 3, 6, 5]
    assert all(couple in ([1, 2], [3, 4], [5, 6]) for couple in couples(host.party["tables"]))


def test_taking_back_a_round_parts_only_the_pairs_that_it_made(server):
    host = hosted(server, cards="real", format="pairs").add(4)
    host.do("pair", player=1, partner=3)
    host.start_round()
    host.do("take_back", round=1)
    assert [player.get("partner") for player in host.party["players"]] == [3, None, 1, None]
