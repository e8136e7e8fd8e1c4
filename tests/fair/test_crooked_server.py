"""Each way of cheating is named, alike by the page and by `euchre verify`."""

import re

import pytest
from msgspec import convert

from engine.words import card_name
from tables.changes import cutting, playing
from tables.kinds.shuffling import in_deal
from tables.proofs.checking import check
from tables.proofs.evidence import Evidence
from tests.fair import crooked
from tests.fair.devices import Night
from tests.support.guest import cautious


def play_as(node, monkeypatch, name, **options):
    monkeypatch.setattr(cutting, "close_the_cuts", crooked.close_the_cuts)
    monkeypatch.setattr(cutting, "next_pack", crooked.next_pack)
    night = Night(node, hands=2, **options)
    device = night.device("ann", name)
    night.device("bo", "Bo")
    night.do("ann", "start").play(cautious)
    return night, device


@pytest.mark.parametrize(
    ("cheat", "said"),
    [
        ("Another secret", "secret is not the one that it sealed"),
        ("Dropped cut", "accepted a cut from this device, and left it out"),
        ("Changed cut", "accepted a cut from this device, and left it out"),
        ("Invented cut", "a cut for seat 4, where a bot sat"),
        ("Traded cuts", "cut for seat 1 was moved to seat 2"),
        ("Swapped card", r"seat 1 (was dealt the \w+ of \w+, but the proof gives the \w+ of \w+\.|had)"),
        ("Swapped for a bot", r"seat 3 had the \w+ of \w+, which"),
        ("Swapped upcard", "was turned up, but"),
        ("Chosen dealer", r"seat \d dealt, but"),
    ],
)
def test_a_cheat_is_named_and_nothing_else_is(node, monkeypatch, cheat, said):
    findings = play_as(node, monkeypatch, cheat)[1].findings()
    assert findings["verdict"] == "differs"
    assert [fault for fault in findings["faults"] if not re.search(said, fault)] == []


def test_a_reordered_pack_is_caught_whether_or_not_the_proof_owns_up(node, monkeypatch):
    night, device = play_as(node, monkeypatch, "Reordered pack")
    assert any("seat 1 was dealt" in fault for fault in device.findings()["faults"])
    night.proof["pack"] = night.proof["pack"][::-1]
    [fault] = device.findings()["faults"]
    assert "not in the stated order" in fault


def test_a_second_seal_for_one_game_is_not_believed_and_gets_no_fresh_cut(node):
    night = Night(node, hands=1)
    device = night.device("ann", "Ann")
    cut = night.table.seats[0].cut
    night.change(lambda table: crooked.replace(table, next_secret="ab" * 32)).show()
    assert night.do("ann", "start").play(cautious).proof["cuts"][0] == cut
    assert device.findings()["faults"] == ["The server’s secret is not the one that it sealed."]


def test_a_wrong_key_for_the_pages_note_is_not_taken_for_a_missed_hand(node, monkeypatch):
    monkeypatch.setattr("tables.protocol.broadcast.hand_key", lambda *_: "ab" * 16)
    assert "does not open" in play_as(node, monkeypatch, "Ann")[1].findings()["faults"][0]


def test_solitaires_deck_must_come_in_order(node, monkeypatch):
    def stacked(shuffle, deal, pack):
        cards = in_deal(shuffle, deal, pack)
        return cards[:6] + cards[:5:-1]

    night = Night(node, "solitaire", hands=1)
    device = night.device("ann", "Ann")
    with monkeypatch.context() as patch:
        patch.setattr(crooked.shuffling, "in_deal", stacked)
        night.do("ann", "start").play(cautious)
    assert device.findings()["faults"] == ["In hand 1, the deck’s cards did not come in the proof’s order."]


def test_a_deal_that_is_passed_over_as_if_redealt_is_not_taken_for_a_missed_one(node, monkeypatch):
    deal = playing._deal
    monkeypatch.setattr(playing, "_deal", lambda table, play: deal(table, crooked.replace(play, redeals=(3,))))
    findings = play_as(node, monkeypatch, "Ann")[1].findings()
    assert findings["verdict"] == "differs"
    assert findings["faults"][0].startswith("In hand 1, ")


def test_a_hand_shown_for_a_new_deal_must_be_the_one_dealt(node):
    night = Night(node, hands=1, ace_no_face=True)
    device = night.device("ann", "Ann")
    play = night.do("ann", "start").show().table.play
    night.throw_in((*play.hands[play.turn][1:], play.hidden[0])).play(cautious)
    stray = f"seat {play.turn + 1} had the {card_name(play.hidden[0])}"
    assert check(convert(device.evidence(), Evidence)).faults == [
        f"In hand 1, {stray}, which the proof does not give it."
    ]
    assert device.findings()["verdict"] == "differs"
