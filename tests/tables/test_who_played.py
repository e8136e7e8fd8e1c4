"""Each hand keeps who played it, and a tally line belongs to a person, a companion or a bot."""

from engine.play import legal
from tables.changes import lobby, playing, seat_moves, stand_ins, waiting
from tests.history.looking_back import finished_game, read
from tests.support.guest import Guest, cautious, seat_guests
from tests.tables.cast import seen_by, table_of


def sheet(guest, query=""):
    hands = read(guest, f"/api/tables/{guest.code}/sheet{query}")["hands"]
    return [[(player["name"], player["role"]) for player in hand["players"]] for hand in hands]


def played_out(table):
    while table.status == "playing":
        table = playing.act(table, table.seats[table.turn].person, table.turn, table.seq, cautious(legal(table.play)))
    return table


def games(table):
    return sorted((line["name"], line["bot"], line["games"]) for line in seen_by("ann", table)["tally"])


def test_taking_a_bots_seat_after_the_game_changes_nothing_that_is_told_of_it(server):
    ann = finished_game(server)
    before = sheet(ann)
    bo = Guest(server).open(ann.code)
    bo.do("sit", name="Bo", seat=2)
    ann.do("rename", seat=0, name="Nan")
    assert sheet(bo) == before == [[("Ann", "person"), ("Hank", "bot"), ("June", "bot"), ("Dale", "bot")]]
    bo.open(ann.code)
    assert [player["name"] for player in bo.table["last_players"]] == ["Ann", "Hank", "June", "Dale"]
    assert (bo.table["last_mine"], ann.second_tab().table["last_mine"]) == ([], [0])
    assert read(bo, "/api/history/0")["games"] == []
    assert [len(read(guest, "/api/tables")[0]["scores"]) for guest in (ann, bo)] == [2, 0]
    bo.do("start")
    assert (sheet(bo, "?game=1"), bo.second_tab().table["game_number"]) == (before, 2)
    assert bo.http.get(f"/api/tables/{bo.code}/sheet?game=banana").json()["error"]["code"] == "malformed"


def test_a_hand_in_which_a_bot_moved_for_someone_is_a_stand_ins_even_if_the_table_was_closed_since(server):
    [ann] = seat_guests(server, 1, options={"hands": 3})
    ann.await_turn()
    hand = ann.view["hand_number"]
    while ann.await_turn() and ann.view["hand_number"] == hand:
        ann.act(cautious(ann.view["legal"]))
    ann.do("stand_in", seat=0)
    ann.until(lambda table: table["status"] == "finished")
    roles = [players[0][1] for players in sheet(ann)]
    assert roles[:hand] == ["person"] * hand
    assert "stand_in" in roles or hand == 3
    history = read(ann, "/api/history/0")
    assert (history["finished"], history["hands"]) == (1, roles.count("person"))


def test_a_client_that_does_not_say_who_is_a_companion_seats_them_as_they_sat_before():
    table = lobby.new_table("two-hand", {"hands": 1}, "normal", "normal", hints=False)
    table = lobby.sit(lobby.sit(table, "ann", "Ann", 0), "ann", "Kid", 1)
    table = lobby.back_to_lobby(played_out(playing.start(table, "ann")), "ann")
    one_again = lobby.sit(lobby.free(table, "ann", 0), "ann", "ann", 0)
    emptied = lobby.free(lobby.free(table, "ann", 0), "ann", 1)
    other_order = lobby.sit(lobby.sit(emptied, "ann", "Kid", 1), "ann", "Ann", 0)
    for again in (one_again, other_order):
        assert [each.companion for each in again.seats] == [False, True]
        assert [count for _, _, count in games(played_out(playing.start(again, "ann")))] == [2, 2]


def test_one_move_by_a_stand_in_marks_that_hand_alone():
    table = table_of("ann", "bo", "cy", "di", hands=2)
    seat = table.turn
    person = table.seats[seat].person
    table = playing.act(waiting.stand_in(table, person, seat, now=0), None, seat, table.seq, "pass")
    table = stand_ins.take_over(table, person, seat)
    table = played_out(table)
    first, second = [step.scored.players for step in table.unsaved if step.scored]
    assert [player.role for player in first] == ["stand_in" if each == seat else "person" for each in range(4)]
    assert {player.role for player in second} == {"person"}


def test_a_person_with_a_bots_name_does_not_inherit_its_wins():
    table = played_out(table_of("ann", hands=1))
    table = played_out(playing.start(lobby.sit(table, "june", "June", 2), "ann"))
    assert games(table) == [
        ("Ann", False, 2),
        ("Dale", True, 2),
        ("Hank", True, 2),
        ("June", False, 1),
        ("June", True, 1),
    ]


def test_each_companion_keeps_a_line_whichever_seat_they_take_and_takes_it_to_their_own_phone():
    table = lobby.new_table("two-hand", {"hands": 1}, "normal", "normal", hints=False)
    table = played_out(playing.start(lobby.sit(lobby.sit(table, "ann", "Ann", 0), "ann", "Sam", 1), "ann"))
    table = lobby.free(lobby.back_to_lobby(table, "ann"), "ann", 1)
    table = played_out(playing.start(lobby.sit(table, "ann", "Tess", 1), "ann"))
    table = lobby.swap(lobby.free(lobby.back_to_lobby(table, "ann"), "ann", 1), "ann", 0, 1)
    table = played_out(playing.start(lobby.sit(table, "ann", "SAM", 0), "ann"))
    assert games(table) == [("Ann", False, 3), ("SAM", False, 2), ("Tess", False, 1)]

    table = played_out(playing.start(seat_moves.hand_over(table, [0], "sam", may_take_back=False), "ann"))
    assert games(table) == [("Ann", False, 4), ("SAM", False, 3), ("Tess", False, 1)]
    assert not table.seats[0].companion
