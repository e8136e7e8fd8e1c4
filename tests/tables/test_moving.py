"""Taking a seat to another browser, without giving anyone a way to steal it."""

from urllib.parse import urlsplit

import pytest
from msgspec.structs import replace

from tables.changes import lobby, seat_moves, seat_requests
from tables.changes.presence import take_attendance
from tests.support.guest import Guest, seat_guests
from tests.tables.cast import table_of
from web.refusals import Refusal


@pytest.fixture
def guests(server):
    return seat_guests(server, 4)


def token_of(guest, **fields):
    return urlsplit(guest.do("private_link", **fields)["link"]["url"]).fragment.removeprefix("move=")


def stranger(guest):
    return Guest(guest.server).open(guest.code)


def lock_phone(guest, witness):
    guest.hang_up()
    witness.until(lambda table: table["seats"][guest.table["mine"][0]]["away_for"] is not None)


def ask(guest, seat):
    guest.do("ask", seat=seat)
    return guest.until(lambda table: table["requests"]).table["requests"][0]["request"]


def test_a_private_link_moves_the_seat_once_and_everyone_is_told(guests):
    ann, bo, *_ = guests
    hand, token, new = ann.view["hand"], token_of(ann), stranger(ann)
    assert token_of(ann) == token
    assert ann.outcome("move_here", token=token) == "own_link"
    new.do("move_here", token=token)
    assert new.until(lambda table: table["mine"]).view["hand"] == hand
    assert ann.until(lambda table: not table["mine"]).view["hand"] == []
    assert ann.table["moved"] == [{"seat": 0, "can_take_back": False}]
    assert ann.outcome("take_back", seat=0) == "not_your_seat"
    assert bo.until(lambda _: bo.talk).talk[-1]["text"] == "Ann's seat changed browsers."
    assert stranger(ann).outcome("move_here", token=token) == "bad_link"
    assert token not in ann.server.log.read_text() + " ".join(bo.heard)

    ann.do("move_here", token=token_of(new))
    assert stranger(ann).outcome("move_here", token=token) == "bad_link"


def test_a_replaced_link_is_dead(guests):
    old, new = token_of(guests[0]), token_of(guests[0], replace=True)
    other = stranger(guests[0])
    assert [other.outcome("move_here", token=token) for token in (old, "", new)] == ["bad_link", "bad_link", "ok"]


def test_a_holder_who_is_present_decides_alone(guests):
    ann, bo, *_ = guests
    new = stranger(ann)
    request = ask(new, 0)
    assert bo.outcome("answer", request=request, yes=True) == "not_yours_to_answer"
    assert new.view["hand"] == []
    ann.do("answer", request=request, yes=True)
    assert new.until(lambda table: table["mine"]).table["mine"] == [0]


def test_an_opponent_cannot_steal_a_locked_phones_seat_alone(guests):
    ann, bo, cy, di = guests
    lock_phone(ann, bo)
    assert bo.outcome("ask", seat=0) == "already_seated"
    thief = stranger(ann)
    request = ask(thief, 0)
    bo.do("answer", request=request, yes=True)
    di.do("answer", request=request, yes=True)
    lock_phone(cy, bo)
    assert thief.second_tab().table["mine"] == []
    cy.open(cy.code).do("answer", request=request, yes=False)
    assert thief.until(lambda table: not table["requests"]).view["hand"] == []
    assert bo.outcome("answer", request=request, yes=True) == "no_such_request"


def test_a_seat_that_others_moved_can_be_taken_back_however_far_it_went(guests):
    ann, *others = guests
    hand = ann.view["hand"]
    lock_phone(ann, others[0])
    holder = stranger(ann)
    request = ask(holder, 0)
    for guest in others:
        guest.do("answer", request=request, yes=True)
    assert holder.until(lambda table: table["mine"]).view["hand"] == hand
    for _ in range(10):
        token, holder = token_of(holder), stranger(ann)
        holder.do("move_here", token=token)
    assert [table["code"] for table in ann.http.get("/api/tables").json()] == [ann.code]
    assert ann.open(ann.code).table["moved"] == [{"seat": 0, "can_take_back": True}]
    ann.do("take_back", seat=0)
    assert (ann.until(lambda table: table["mine"]).view["hand"], ann.table["moved"]) == (hand, [])
    assert holder.outcome("take_back", seat=0) == "not_your_seat"
    holder.do("dismiss", seat=0)
    assert holder.second_tab().table["moved"] == []


def test_with_nobody_present_only_the_private_link_works(server):
    [ann] = seat_guests(server, 1)
    new = stranger(ann)
    lock_phone(ann, new)
    reply = new.send("ask", seat=0)
    assert (reply["code"], "private link" in reply["message"]) == ("nobody_to_ask", True)


def test_a_shared_devices_seats_can_be_asked_for_one_after_the_other(server):
    tablet = Guest(server).open(server.new_table(pace="slow"))
    tablet.do("sit", name="Ann")
    tablet.do("sit", name="Bo")
    tablet.do("start")
    new = stranger(tablet)
    for seat in (0, 1):
        tablet.do("answer", request=ask(new, seat), yes=True)
        new.until(lambda table, seat=seat: seat in table["mine"])
    assert (new.table["mine"], new.view["hand"]) == ([0, 1], [])


def test_a_browser_that_takes_a_new_seat_cannot_take_back_its_old_one():
    table = seat_requests.ask(take_attendance(table_of("tablet", "bo"), "web", ["bo"], now=0), "phone", 0, None, now=0)
    table = replace(seat_requests.answer(table, "bo", table.gathering.requests[0].number, True, now=1), play=None)
    assert seat_moves.take_back(table, "tablet", 0).seats_of("tablet") == [0]
    with pytest.raises(Refusal):
        seat_moves.take_back(lobby.sit(table, "tablet", "Cy", 3), "tablet", 0)


def test_a_request_is_not_pushed_out_by_others_but_does_lapse():
    table = table_of("ann")
    for number in range(seat_requests.MOST_REQUESTS):
        table = seat_requests.ask(table, f"browser {number}", 0, None, now=0)
    with pytest.raises(Refusal, match="already waiting"):
        seat_requests.ask(table, "another", 0, None, now=1)
    late = seat_requests.answer(
        table, "ann", table.gathering.requests[0].number, True, now=seat_requests.REQUEST_SECONDS
    )
    assert late.seats_of("ann") == [0]
    assert len(seat_requests.ask(table, "another", 0, None, now=seat_requests.REQUEST_SECONDS).gathering.requests) == 1


def test_a_player_cannot_grant_themselves_a_bots_seat_over_the_others_heads():
    table = seat_requests.ask(table_of("ann", "bo"), "ann", 3, "Cy", now=0)
    assert seat_requests.deciders(table, table.gathering.requests[0]) == {"bo"}
