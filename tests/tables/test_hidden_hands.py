"""Nobody is sent a card that is not theirs, on a shared device either."""

import random
import re

import pytest
from msgspec.structs import replace

from engine.games import GAMES
from engine.play import legal
from tables.changes import playing
from tables.sockets.hot_seat import Reveal
from tests.support.guest import Guest, seat_guests, step
from tests.tables.cast import seen_by, table_of

CARD = re.compile(r"(?<![\w-])[2-9TJQKA][CDHS](?![\w-])")
GUESTS = ["ann", "bo", "cy", "di", "ed", "flo"]


def move(table, action=None):
    turn = table.turn
    return playing.act(table, table.seats[turn].person, turn, table.seq, action or legal(table.play)[0])


@pytest.mark.parametrize("game", [key for key, game in GAMES.items() if game.has_bots])
def test_two_unseen_cards_changing_places_changes_nothing_that_is_sent(game, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 0.0)  # a message counts the seconds waited
    rng = random.Random(game)
    table = table_of(*GUESTS[: GAMES[game].seats[0]], game=game)
    compared = 0
    while table.play.hand_number == 1 and not table.play.finished:
        play = table.play
        *hands, hidden = (list(cards) for cards in (*play.hands, play.hidden))
        other = hidden or hands[-1]  # where every card is dealt
        if hands[1] and other and hands[1][0] != other[0]:
            hands[1][0], other[0] = other[0], hands[1][0]
            swapped = replace(table, play=replace(play, hands=tuple(map(tuple, hands)), hidden=tuple(hidden)))
            assert seen_by("ann", swapped) == seen_by("ann", table)
            assert seen_by("watcher", swapped, revealed=1) == seen_by("watcher", table)
            assert seen_by("bo", swapped) != seen_by("bo", table) or (play.phase, play.turn) == ("name_blind", 1)
            compared += 1
        table = move(table, rng.choice(legal(play)))
    assert compared


def test_no_message_or_page_names_an_unseen_card_on_reconnect_either(server):
    guests = seat_guests(server, 4)
    watcher = Guest(server).open(guests[0].code)
    dealt = [set(guest.view["hand"]) for guest in guests] + [set()]
    step(guests, lambda legal: legal[1])
    for _ in range(6):
        step(guests)
    public = {guests[0].view["upcard"]} | {action[-2:] for _, action in guests[0].view["history"] if "play" in action}
    for own, reader in zip(dealt, [*guests, watcher], strict=True):
        reader.send("act", seat=0, seq=guests[0].view["seq"], action="jump")
        reader.open(reader.code)
        pages = [reader.http.get(path).text for path in ("/api/tables", f"/api/tables/{reader.code}/sheet")]
        assert set(CARD.findall(" ".join(reader.heard + pages))) <= own | public
    assert not CARD.findall(server.log.read_text())


@pytest.fixture
def device(server):
    shared = Guest(server).open(server.new_table())
    for name in ("Ann", "Bo", "Cy", "Di"):
        shared.do("sit", name=name)
    shared.do("start")
    return shared.until(lambda table: table["view"])


def test_a_shared_device_gets_a_hand_only_between_the_tap_and_the_move(device):
    assert set(CARD.findall(" ".join(device.heard))) == {device.view["upcard"]}
    turn, other_tab = device.view["turn"], device.second_tab()
    device.do("reveal", seat=turn)
    device.until(lambda table: table["view"]["seat"] == turn)
    assert len(device.view["hand"]) == 5
    device.act("pass")
    assert (device.view["seat"], device.view["hand"]) == (None, [])
    other_tab.until(lambda table: table["view"]["history"])
    assert set(CARD.findall(" ".join(other_tab.heard))) == {device.view["upcard"]}


def test_hiding_or_reloading_covers_the_hand(device):
    device.do("reveal", seat=1)
    device.until(lambda table: table["view"]["hand"]).do("hide")
    device.until(lambda table: not table["view"]["hand"]).do("reveal", seat=2)
    assert device.open(device.code).view["hand"] == []
    assert Guest(device.server).open(device.code).outcome("reveal", seat=2) == "not_your_seat"


def test_a_hand_stays_shown_from_the_dealers_call_through_the_discard():
    table = table_of(*GUESTS[:4])
    reveal = Reveal.of(table.play.dealer, table)
    for _ in range(3):
        table = move(table, "pass")
    table = move(table, f"trump {table.play.upcard[1]}")
    assert reveal.lasts(table)
    assert not reveal.lasts(move(table))


def test_a_hand_is_covered_even_if_the_socket_skipped_to_its_next_turn():
    table = table_of(*GUESTS[:4])
    reveal = Reveal.of(table.turn, table)
    for _ in range(4):
        table = move(table, "pass")
    assert table.turn == reveal.seat
    assert not reveal.lasts(table)


def test_a_hand_uncovered_out_of_turn_is_covered_by_the_next_deal():
    table = table_of(*GUESTS[:4])
    while sum(map(len, table.play.hands)) > 1:
        table = move(table)
    reveal = Reveal.of((table.turn + 1) % 4, table)
    assert reveal.lasts(table)
    assert not reveal.lasts(move(table))
