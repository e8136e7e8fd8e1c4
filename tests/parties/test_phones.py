"""A party whose cards the server deals."""

from tests.parties.guests import board, hosted, joined, play, sit_down, visitor
from tests.support.guest import step


def in_hand(number):
    return lambda table: table["view"]["hand_number"] == number


def test_a_phone_is_sent_to_its_table_and_back_and_the_score_counts_itself(server):
    host = hosted(server, hands=2, options={"canadian_loner": True})
    guests = joined(host, 4)
    [table] = host.start_round()
    assert {guest.until(lambda party: party["round"]).party["my_table"] for guest in guests.values()} == {table["code"]}
    players = sit_down(guests, table)
    told = players[0].table
    assert [player.table["mine"] for player in players] == [[0], [1], [2], [3]]
    assert [seat["label"] for seat in told["seats"]] == [f"Guest {player}" for player in table["seats"]]
    assert (told["kind"]["page"], told["kind"]["title"]) == (f"/p/{host.code}", "Round 1, table 1")
    assert told["settings"]["options"]["canadian_loner"] and not told["can_hint"]
    assert players[0].outcome("abandon") == "at_a_party"
    assert len(players[0].http.get("/api/tables").json()) == 1

    scores = play(players)
    guests[1].until(lambda party: party["round_over"])
    assert guests[1].party["my_table"] is None and guests[1].points == dict(zip(table["seats"], scores, strict=True))
    assert players[0].outcome("start") == players[0].outcome("lobby") == "at_a_party"
    assert players[0].http.get("/api/tables").json() == []
    assert [game["code"] for game in players[0].http.get("/api/history/0").json()["games"]] == [table["code"]]

    host.do("score", round=1, table=1, points=[8, 0])
    host.start_round()
    assert host.points == dict(zip(table["seats"], [8, 0, 8, 0], strict=True))


def test_bots_fill_the_table_and_play_for_names_with_no_phone(server):
    host = hosted(server, hands=1).add(5)
    tables = host.start_round()
    assert sorted(seat is None for table in tables for seat in table["seats"]) == [False] * 5 + [True] * 3
    host.until(lambda party: party["round_over"])
    assert not host.party["byes"] and all(sum(table["points"]) for table in host.party["tables"])


def test_the_host_sees_who_is_away_and_puts_a_bot_in(server):
    host = hosted(server, hands=1)
    guests = joined(host, 2)
    [table] = host.start_round()
    here = guests[1].at_table(table["code"])
    for reader in (host, board(host)):
        reader.until(lambda _, reader=reader: reader.progress and reader.progress["tables"][0]["away"] == [2])
    host.do("bot_in", player=2)
    host.until(lambda _: host.progress["tables"][0]["stood_in"] == [2])
    here.play_out()
    guests[1].until(lambda party: party["round_over"])
    assert host.outcome("bot_in", player=2) == "not_playing" and guests[1].progress is None


def test_nobody_can_take_a_bots_seat_and_so_see_a_second_hand(server):
    host = hosted(server)
    guests = joined(host, 1)
    [table] = host.start_round()
    for player in (guests[1].at_table(table["code"]), host.at_table(table["code"])):
        assert player.outcome("ask", seat=table["seats"].index(None), name="Eve") == "at_a_party"


def test_a_slow_table_ends_after_its_hand(server):
    host = hosted(server)
    guests = joined(host, 4)
    [table] = host.start_round()
    players = sit_down(guests, table)
    play(players, until=in_hand(2))
    host.do("end_table", round=1, table=1)
    scores = play(players)
    assert players[0].view["hand_number"] == 2
    assert host.until(lambda party: party["round_over"]).party["tables"][0]["points"] == scores[:2]
    record = players[0].http.get(f"/t/{table['code']}/game.egn")
    assert '"num_deals":2' in record.text.replace(" ", "")
    assert guests[1].at_table(table["code"]).finished


def test_finishing_the_party_closes_its_tables_and_counts_their_finished_hands(server):
    host = hosted(server)
    guests = joined(host, 4)
    [table] = host.start_round()
    players = sit_down(guests, table)
    scores = play(players, until=in_hand(2))
    step(players)
    host.do("finish")
    assert host.party["tables"][0]["points"] == scores[:2]
    players[0].until(lambda told: told["status"] == "lobby")
    assert players[0].outcome("start") == "at_a_party" and guests[1].afresh()["my_table"] is None


def test_a_round_can_be_swapped_or_taken_back_until_someone_has_played(server):
    host = hosted(server)
    guests = joined(host, 12)
    first, second, third = host.start_round()
    moved, waiting = first["seats"][0], sit_down(guests, first)
    host.do("swap", player=moved, other=second["seats"][1])
    waiting[1].until(lambda told: told["status"] == "lobby")
    assert host.party["tables"][2] == third
    assert guests[moved].at_table(guests[moved].afresh()["my_table"]).table["mine"] == [1]
    assert [each["code"] for each in guests[moved].http.get("/api/tables").json()] == [host.party["tables"][1]["code"]]

    host.do("take_back", round=1)
    assert guests[moved].afresh()["my_table"] is None and guests[moved].http.get("/api/tables").json() == []
    tables = host.start_round()
    step(sit_down(guests, tables[2]))
    assert host.outcome("take_back", round=1) == "round_begun"
    assert host.outcome("swap", player=tables[0]["seats"][0], other=tables[2]["seats"][0]) == "round_begun"
    assert host.afresh()["tables"] == tables and sit_down(guests, tables[0])[0].table["status"] == "playing"


def test_a_claimed_name_moves_no_hand_until_the_table_agrees(server):
    host = hosted(server)
    guests = joined(host, 2)
    [table] = host.start_round()
    seat, other, new = table["seats"].index(1), guests[2].at_table(table["code"]), visitor(host)
    new.do("claim", player=1)
    host.do("answer", claim=new.party["my_claim"]["claim"], yes=True)
    watcher = new.at_table(new.afresh()["my_table"])
    assert watcher.table["mine"] == [] and not watcher.view["hand"]
    watcher.do("ask", seat=seat)
    [request] = other.until(lambda told: told["requests"]).table["requests"]
    other.do("answer", request=request["request"], yes=True)
    watcher.until(lambda told: told["mine"] == [seat])
    host.score_all()
    [table] = host.start_round()
    assert new.at_table(table["code"]).table["mine"] and guests[1].afresh()["my_table"] is None


def test_a_table_that_is_stopped_keeps_the_points_it_has_won(server):
    host = hosted(server)
    guests = joined(host, 4)
    [table] = host.start_round()
    players = sit_down(guests, table)
    scores = play(players, until=in_hand(3))
    assert guests[1].outcome("stop_table", round=1, table=1) == "not_host"
    host.do("stop_table", round=1, table=1)
    assert host.party["round_over"] and host.party["tables"][0]["points"] == scores[:2] != [0, 0]
    players[0].until(lambda told: told["status"] == "lobby")
    assert host.outcome("take_back", round=1) == "round_begun"
    host.do("score", round=1, table=1, points=[7, 1])
    host.do("stop_table", round=1, table=1)
    assert host.party["tables"][0]["points"] == [7, 1]


def test_the_party_says_whom_a_bot_finished_for(server):
    host = hosted(server, hands=1)
    guests = joined(host, 4)
    [table] = host.start_round()
    eldest = table["seats"][sit_down(guests, table)[0].view["turn"]]
    for player in sorted(guests, key=eldest.__eq__):  # last, so that the hand cannot end before all four are in
        host.do("bot_in", player=player)
    stood_in = set(host.until(lambda party: party["round_over"]).party["tables"][0]["stood_in"])
    assert {eldest} < stood_in <= set(guests) and len(stood_in) >= 3  # a loner's partner may have had no move
    [table] = host.start_round()
    play(sit_down(guests, table))
    assert host.until(lambda party: party["round_over"]).party["tables"][0]["stood_in"] == []


def test_a_swap_gives_no_browser_a_second_hand(server):
    host = hosted(server)
    guests = joined(host, 8)
    first, second = host.start_round()
    old, new = guests[first["seats"][0]], visitor(host)
    new.do("claim", player=old.me)
    host.do("answer", claim=new.party["my_claim"]["claim"], yes=True)
    old.do("join", name="New")
    assert host.outcome("swap", player=old.me, other=second["seats"][0]) == "cannot_swap"
    assert host.afresh()["tables"] == [first, second]


def test_a_round_with_no_finished_hand_is_dropped_at_the_finish(server):
    host = hosted(server, hands=1)
    guests = joined(host, 4)
    [table] = host.start_round()
    play(sit_down(guests, table))
    before = host.until(lambda party: party["round_over"]).party
    players = sit_down(guests, host.start_round()[0])
    step(players)
    host.do("finish")
    players[0].until(lambda told: told["status"] == "lobby")
    host.do("reopen")
    assert host.afresh() == before
    host.start_round()
    host.do("stop_table", round=2, table=1)
    host.do("take_back", round=2)
    assert host.afresh() == before


def test_a_seat_at_a_party_moves_by_its_private_link(server):
    host = hosted(server)
    guests = joined(host, 4)
    [table] = host.start_round()
    token = sit_down(guests, table)[0].do("private_link")["link"]["url"].partition("#move=")[2]
    other = visitor(host).at_table(table["code"])
    other.do("move_here", token=token)
    other.until(lambda told: told["mine"] == [0])
