"""The page never accuses an honest server, and vouches for no more than it saw."""

import json
import re
from random import Random

import pytest

from engine.games import GAMES
from tables.changes.cutting import CUTS_LISTED
from tables.changes.seat_moves import link_token
from tests.fair.devices import Night, judged
from tests.support.guest import cautious

HOUSE = {"farmers_hand": True, "ace_no_face": True, "partners_best": True, "joker": True}
TABLES = [(key, {}) for key in GAMES] + [("double-deck", {"seats": 6, "moon_cards": 3}), ("euchre", HOUSE)]


def keenly(rng):
    """Takes every chance of an action that moves cards about."""

    def choose(legal):
        rare = [action for action in legal if action.startswith(("swap", "redeal", "bid moon"))]
        return rng.choice(rare if rare and rng.random() < 0.7 else legal)

    return choose


def started(node, **options):
    night = Night(node, **{"hands": 2} | options)
    return night, night.device("ann", "Ann")


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_every_game_checks_out_on_a_steady_device_and_never_fails_on_a_fitful_one(node, game, options):
    rng, night = Random(game), Night(node, game, hands=3, **options)
    ann = night.device("ann", "Ann")
    fitful = night.device("bo", *["Bo", "Cy"][: len(night.table.seats) - 1])
    night.do("ann", "start").show()
    while night.table.status == "playing":
        night.step(keenly(rng))
        if rng.random() < 0.3:
            rng.choice([fitful.lock, fitful.wake, fitful.reload])()
        night.show()
    assert ann.findings()["title"] == "These deals check out"
    assert fitful.findings()["faults"] == []


@pytest.mark.parametrize(
    ("game", "options", "wanted"),
    [
        ("euchre", HOUSE, {"swap", "redeal", "give", "blind"}),
        ("lower", {}, {"redeal", "blind"}),
        ("double-deck", {"seats": 6}, {"give"}),
    ],
)
def test_a_hand_is_worked_back_from_any_moment_of_it(node, game, options, wanted):
    """A device that sees a hand just once, after swaps, pickups, gifts and plays, still has the cards as dealt."""
    rng, night, moments = Random(2), Night(node, game, hands=4, **options), set()
    for seat in range(len(night.table.seats)):
        night.do(f"person {seat}", "sit", name=f"Player {seat}")
    while wanted - set().union(*moments):
        assert night.do("person 0", "start").table.game_number < 99
        glimpses = []
        while (play := night.table.play).turn is not None:
            blind = play.phase == "name_blind"
            verbs = {action.split()[0] for _, action in play.history} - {"pass", "keep", "bid", "trump"}
            moment = frozenset(verbs | {word for word, so in [("blind", blind), ("redeal", play.redeals)] if so})
            for seat in range(len(play.hands)) if moment not in moments else ():
                glimpses.append((night.device(f"person {seat}"), blind and seat == play.turn))
                night.devices.clear()
            moments.add(moment)
            night.step(cautious if rng.random() < 0.3 else keenly(rng))
        for device, withheld in glimpses:
            [deal] = (evidence := device.evidence())["seen"]["deals"]
            assert len(deal["hands"]) == (0 if withheld else 1)
            assert judged(node, evidence)["faults"] == []


def test_a_hand_thrown_in_at_once_is_not_charged_to_the_deal_before(node):
    night, ann = started(node, ace_no_face=True)
    play = night.do("ann", "start").play(cautious, hands=1).table.play
    night.throw_in(play.hands[play.turn]).play(cautious)
    assert ann.findings()["title"] == "These deals check out"


def test_a_cut_follows_its_player_through_swaps_and_rematches(node):
    night, ann = started(node, hands=1)
    shared = night.device("bo", "Bo", "Cy")
    ann.lock()
    night.do("bo", "swap", seat=0, to=3).show().do("bo", "swap", seat=1, to=2).show()
    for swap_partners in False, True:
        night.do("bo", "start", swap_partners=swap_partners)
        ann.wake()
        night.play(cautious)
        assert [bool(cut) for cut in night.proof["cuts"]] == [bool(each.person) for each in night.table.seats]
        assert ann.findings()["verdict"] == shared.findings()["verdict"] == "sound"
        assert [cut["seat"] for cut in ann.evidence()["seen"]["cuts"]] == night.table.seats_of("ann")
        ann.lock()


def test_of_two_devices_only_the_one_that_cut_last_vouches(node):
    night, phone = started(node)
    phone.lock()
    tablet = night.device("ann")
    night.do("ann", "start")
    phone.wake()
    night.play(cautious)
    assert tablet.findings()["verdict"] == "sound"
    assert phone.findings()["title"] == "These deals match the seal"
    assert "another device" in phone.findings()["doubts"][0]


def test_another_players_flood_of_cuts_gets_nobody_accused(node):
    night = Night(node, hands=1).do("bo", "sit", name="Bo")
    for number in range(CUTS_LISTED + 9):
        night.do("bo", "cut", seat=0, seal=night.seen_by("bo")["seal"], text=f"{number:x}")
    assert len(night.table.gathering.cuts_heard) == CUTS_LISTED + 1
    phone, tablet = night.device("ann", "Ann"), night.device("ann")
    night.do("ann", "start").play(cautious)
    assert (phone.findings()["verdict"], tablet.findings()["verdict"]) == ("sealed", "sound")


def test_a_seat_freed_while_its_phone_is_locked(node):
    night, ann = started(node)
    night.device("bo", "Bo")
    ann.lock()
    night.do("bo", "free", seat=0).do("bo", "start")
    ann.wake()
    assert night.play(cautious).proof["cuts"][0] == ""
    assert (ann.findings()["verdict"], ann.findings()["faults"]) == ("unsure", [])


def test_a_latecomer_and_a_seat_moved_in_play_match_the_seal_but_did_not_cut(node):
    night, ann = started(node, hands=3)
    night.do("ann", "start").play(cautious, hands=1)
    late = night.device("bo")
    night.do("bo", "ask", seat=1, name="Bo").allow("ann").play(cautious, hands=1)
    other_phone = night.device("ann again")
    night.do("ann", "private_link").do("ann again", "move_here", token=link_token(night.table, "ann")).play(cautious)
    assert ann.findings()["verdict"] == "sound"
    for device in late, other_phone:
        assert device.findings()["title"] == "The deals you saw match the seal"
        assert "did not cut" in device.findings()["doubts"][0]


def test_a_player_who_changes_seats_in_play_leaves_a_bot_with_a_cut(node):
    night, ann = started(node, hands=3)
    bo = night.device("bo", "Bo")
    bo.lock()
    night.do("ann", "start").do("ann", "ask", seat=2, name="Ann").allow("bo").play(cautious, hands=1)
    assert night.table.seats_of("ann") == [2]
    bo.wake()
    night.play(cautious)
    assert ann.findings()["verdict"] == "sound"
    assert bo.findings()["doubts"] == [
        "This device missed the start, so it cannot say that every cut came from a person.",
        "This device saw its cards in 2 of 3 deals, and cannot vouch for the rest.",
    ]


def test_hands_that_a_stand_in_played_unseen_are_not_vouched_for(node):
    night, ann = started(node, hands=4)
    night.do("ann", "start").show().do("ann", "stand_in", seat=0, stay_out=True)
    ann.lock()
    night.play(cautious, hands=3)
    ann.reload()
    assert night.play(cautious).proof["deals"] == 4
    assert ann.findings()["title"] == "The deals you saw check out"
    assert ann.findings()["doubts"] == ["This device saw its cards in 2 of 4 deals, and cannot vouch for the rest."]


def test_an_abandoned_game_is_checked_as_far_as_it_went(node):
    night, ann = started(node)
    night.do("ann", "start").show().do("ann", "abandon").show()
    assert ann.findings()["title"] == "These deals check out"


def test_a_shared_device_stores_no_hand_nor_anything_that_would_open_one(node):
    night = Night(node)
    shared, keys = night.device("ann", "Ann", "Bo", "Cy", "Di"), []
    night.do("ann", "start").show()
    for action in "trump", "discard":
        night.step(lambda legal, action=action: next(each for each in legal if each.startswith(action)))
    for seat in range(4):
        shared.look(revealed=seat)
        keys.append(night.seen_by("ann", seat)["hand_key"])
    stored = shared.ask("stored")
    [deal] = json.loads(stored[f"deals {night.table.code} 1"].partition(" ")[2])["deals"]
    assert sorted(hand["seat"] for hand in deal["hands"]) == [0, 1, 2, 3]
    assert re.findall("[9TJQKA][CDHS]", "".join(stored.values())) == [night.table.play.upcard]
    assert len(set(keys)) == 4
    assert not any(key in text for key in keys for text in stored.values())
    assert night.seen_by("ann")["hand_key"] is None


def test_a_device_keeps_only_its_latest_games(node):
    night, ann = started(node)
    for _ in range(45):
        night.do("ann", "start").show().do("ann", "abandon").show()
    assert len(ann.ask("stored")) == 40
    assert ann.findings()["verdict"] == "sound"
