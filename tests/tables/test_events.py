"""Each socket is sent the events since its last message, as its own seat may see them."""

import json

from tables.changes import playing
from tables.protocol.broadcast import Broadcast
from tables.state import STEPS_REMEMBERED
from tests.support.guest import Guest, seat_guests, step
from tests.tables.cast import table_of
from tests.tables.test_hidden_hands import move


def heard_events(guest):
    return [message["events"] for message in map(json.loads, guest.heard) if message["type"] == "table"]


def events_for(person, table, before, revealed=None):
    return json.loads(Broadcast(table).for_person(person, revealed, before)[0])["events"]


def test_every_card_of_a_hand_arrives_once_and_in_order_and_only_the_dealer_hears_the_discard(server):
    guests = seat_guests(server, 4)
    watcher, dealer = Guest(server).open(guests[0].code), guests[0].view["dealer"]
    step(guests, lambda legal: legal[1])
    actions = []
    while guests[0].view["hand_number"] == 1:
        step(guests, lambda legal: actions.append(legal[0]) or legal[0])
    watcher.until(lambda table: table["view"]["hand_number"] == 2)
    for seat, guest in enumerate([*guests, watcher]):
        first, *later = heard_events(guest)
        events = [event for batch in later for event in batch or []]
        assert first is None
        assert [f"play {event['card']}" for event in events if event["type"] == "played"] == actions[1:]
        discards = [event["card"] for event in events if event["type"] == "discarded"]
        assert discards == [actions[0][-2:] if seat == dealer else None]
        assert [event["type"] for event in events[-2:]] == ["scored", "dealt"]


def test_a_socket_that_fell_far_behind_is_sent_no_events_and_one_that_missed_nothing_an_empty_list():
    table = table_of("ann", "bo", "cy", "di")
    start = (table.seq, 0)
    assert events_for("ann", table, start) == []
    table = move(table, f"trump {table.play.upcard[1]}")
    for _ in range(STEPS_REMEMBERED - 1):
        table = move(table)
    assert events_for("ann", table, start)[0]["type"] == "said"
    assert events_for("ann", move(table), start) is None


def test_a_seat_that_has_only_just_come_to_a_socket_keeps_its_earlier_secrets():
    table = table_of("ann", "bo", "cy", "di")
    table = move(table, f"trump {table.play.upcard[1]}")
    dealer, seq = table.play.dealer, table.seq
    person = ["ann", "bo", "cy", "di"][dealer]
    table = move(table)
    assert events_for(person, table, (seq, dealer))[0]["card"]
    assert events_for(person, table, (seq, None))[0]["card"] is None


def test_a_rematch_does_not_replay_the_last_games_steps_to_whoever_has_the_seat_now():
    table = table_of("ann", "bo", "cy", "di", hands=4)
    while table.status == "playing":
        table = move(table)
    again = playing.start(table, "ann", swap_partners=True)
    assert [event["type"] for event in events_for("ann", again, (table.seq, 0))] == ["dealt"]
    assert events_for("ann", again, (table.seq - 1, 0)) is None
