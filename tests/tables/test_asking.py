"""Latecomers, lost cookies and other people's links: everyone ends with their own hand, and only that."""

from tables.changes import lobby
from tables.changes.seat_moves import link_token
from tests.support.guest import seat_guests
from tests.tables.cast import Evening, evening_of


def labels(evening):
    return [seat and seat.label for seat in evening.table.seats]


def shared_lobby():
    evening = Evening(lobby.new_table("euchre", {}, "normal", "normal", hints=False), ["tablet"])
    return evening.do("tablet", "sit", name="Sam", companion=True).do("tablet", "sit", name="Ann", companion=False)


def test_both_seats_of_a_lost_phone_come_back_together_each_as_it_was():
    evening = shared_lobby().comes("cy").do("cy", "sit", name="Cy").do("cy", "start").goes("tablet").comes("new")
    evening.do("new", "ask", seat=0, whole_device=True)
    assert evening.seen_by("cy")["requests"][0]["seats"] == [0, 1]
    assert evening.allow("cy").seen_by("new")["mine"] == [0, 1]
    assert [seat.companion for seat in evening.table.seats[:2]] == [True, False]
    evening.do("tablet", "take_back", seat=0).do("tablet", "take_back", seat=1)
    assert [line.text for line in evening.table.gathering.talk[-3:]] == [
        "Sam and Ann's seats changed browsers.",
        "Sam's seat was taken back.",
        "Sam and Ann's seats were taken back.",
    ]


def test_in_an_empty_lobby_you_get_your_own_seat_back_unasked_but_never_in_a_game():
    evening = shared_lobby().goes("tablet").comes("new").do("new", "ask", seat=1, whole_device=True)
    assert (evening.seen_by("new")["mine"], labels(evening)) == ([0, 1], ["Sam", "Ann", None, None])
    assert [moved["can_take_back"] for moved in evening.seen_by("tablet")["moved"]] == [True, True]
    evening.do("new", "start").goes("new")
    assert evening.send("third", "ask", seat=1, whole_device=True) == "nobody_to_ask"


def test_a_page_left_open_by_someone_who_walked_off_does_not_keep_their_seat_from_them():
    evening = evening_of("ann", "bo", "cy").comes("new").do("new", "ask", seat=0)
    assert evening.seen_by("bo")["requests"][0]["waiting_for"] == [0]
    evening.do("ann", "stand_in", seat=0, stay_out=True).do("cy", "stand_in", seat=2, stay_out=True)
    assert evening.seen_by("bo")["requests"][0]["waiting_for"] == [1]
    assert evening.allow("bo").seen_by("new")["mine"] == [0]
    assert evening.seen_by("ann")["moved"] == [{"seat": 0, "can_take_back": True}]


def test_when_the_last_person_awaited_goes_the_others_can_still_settle_it():
    evening = evening_of("ann", "bo", "cy").goes("ann").do("new", "ask", seat=0).allow("bo")
    assert not evening.seen_by("bo")["requests"][0]["can_answer"]
    [request] = evening.goes("cy").seen_by("bo")["requests"]
    assert (evening.table.seats_of("new"), request["can_answer"]) == ([], True)
    assert evening.allow("bo").table.seats_of("new") == [0]


def test_two_claims_on_one_seat_have_different_words_which_a_rival_does_not_see():
    for _ in range(30):
        evening = evening_of("ann").do("one", "ask", seat=0).do("two", "ask", seat=0)
        first, second = [request["word"] for request in evening.seen_by("ann")["requests"]]
        assert first != second
        assert [request["word"] for request in evening.seen_by("two")["requests"]] == [None, second]


def test_a_join_form_for_a_seat_that_has_been_taken_is_no_claim_on_it():
    evening = evening_of("ann", "bo")
    assert evening.send("cy", "ask", seat=1, name="Bo", joining=True) == "seat_taken"
    assert evening.table.gathering.requests == ()


def test_someone_joining_on_the_only_phone_present_is_seated_from_the_next_hand():
    evening = evening_of("ann").do("ann", "ask", seat=2, name="Fay", joining=True)
    assert evening.table.gathering.requests == ()
    assert (labels(evening.play_hand())[2], evening.table.seats[2].companion) == ("Fay", True)


def test_a_second_promise_replaces_the_first_unless_it_is_for_a_companion():
    evening = evening_of("ann").comes("bo").do("bo", "ask", seat=1, name="Bo").allow("ann")
    evening.do("bo", "ask", seat=2, name="Robert").allow("ann")
    evening.do("bo", "ask", seat=3, name="Sam", companion=True).allow("ann")
    assert labels(evening.play_hand()) == ["Ann", "Hank", "Robert", "Sam"]


def test_asking_again_under_your_own_name_moves_you_and_a_bot_takes_your_old_seat():
    evening = evening_of("ann", "bo").do("bo", "ask", seat=2, name=" BO ")
    assert evening.seen_by("ann")["requests"][0]["beside"] == [1]
    assert labels(evening.allow("ann").play_hand()) == ["Ann", "Hank", "Bo", "Dale"]


def promised():
    return evening_of("ann", hands=3).comes("bo").do("bo", "ask", seat=2, name="Bo").allow("ann")


def test_a_latecomer_who_is_away_at_the_deal_is_not_dealt_in_until_they_are_back():
    evening = promised().goes("bo").play_hand()
    assert (labels(evening)[2], evening.seen_by("ann")["seats"][2]["next_away"]) == ("June", True)
    assert labels(evening.comes("bo").play_hand())[2] == "Bo"
    assert promised().goes("bo").play_hand().play_hand().play_hand().seen_by("bo")["joining"] is None


def test_a_promise_can_be_withdrawn_and_once_its_holder_is_away_cancelled_or_given_to_another():
    assert promised().do("bo", "withdraw").seen_by("bo")["joining"] is None
    evening = promised()
    assert evening.send("ann", "keep_bot", seat=2) == "not_away"
    assert evening.send("cy", "ask", seat=2, name="Cy") == "seat_taken"
    assert evening.goes("bo").do("ann", "keep_bot", seat=2).seen_by("bo")["joining"] is None
    evening = promised().goes("bo").comes("cy").do("cy", "ask", seat=2, name="Cy").allow("ann").comes("bo")
    assert labels(evening.play_hand())[2] == "Cy"


def test_a_link_opened_by_another_player_can_be_undone_by_its_owner():
    evening = evening_of("ann", "bo").do("ann", "private_link")
    evening.do("bo", "move_here", token=link_token(evening.table, "ann")).do("ann", "take_back", seat=0)
    assert [(seat.person, seat.companion) for seat in evening.table.seats[:2]] == [("ann", False), ("bo", False)]


def test_getting_a_seat_by_any_way_ends_a_claim_on_another():
    evening = evening_of("ann", "bo", "cy").goes("ann").do("new", "ask", seat=0).allow("bo", "cy")
    evening.do("bo", "private_link").do("ann", "move_here", token=link_token(evening.table, "bo"))
    assert evening.send("ann", "take_back", seat=0) == "not_your_seat"


def test_a_link_says_whose_seat_it_is_without_moving_it(server):
    ann, bo = seat_guests(server, 2)
    token = ann.do("private_link")["link"]["url"].partition("=")[2]
    assert bo.do("whose_link", token=token)["seats"] == [0]
    assert (bo.second_tab().table["mine"], bo.outcome("whose_link", token="0" * 32)) == ([1], "bad_link")
