"""Every message, from someone who has no say in it, at each stage of an evening."""

import pytest

from tables.changes import lobby
from tables.protocol.incoming import SHAPES
from tests.tables.cast import Evening, evening_of

FOR_ANYONE_SEATED = {
    "start": {},
    "abandon": {},
    "settings": {"pace": "instant"},
    "swap": {"seat": 0, "to": 1},
    "set_bot": {"seat": 3, "level": "easy"},
    "free": {"seat": 0},
    "lobby": {},
    "say": {"text": "Hello"},
    "react": {"reaction": "nice"},
    "stand_in": {"seat": 1},
    "nudge": {"seat": 1},
    "keep_waiting": {},
    "keep_bot": {"seat": 3},
    "private_link": {},
}
FOR_THE_SEATS_HOLDER = {
    "act": {"seq": 1, "action": "pass"},
    "rename": {"name": "Mine now"},
    "set_face": {"face": ""},
    "take_over": {},
    "take_back": {},
}
FOR_THE_LOBBY = {kind: FOR_ANYONE_SEATED[kind] for kind in ("swap", "set_bot", "free")} | {"settings": {"hints": True}}
# Open to anyone, or answered by the socket. Each has tests of its own.
ELSEWHERE = {"sit", "ask", "answer", "withdraw", "dismiss", "move_here", "whose_link", "reveal", "hide", "hint", "cut"}


def in_the_lobby():
    evening = Evening(lobby.new_table("euchre", {}, "normal", "normal", hints=False), ["ann", "bo"])
    return evening.do("ann", "sit", name="Ann").do("bo", "sit", name="Bo")


def in_play():
    return evening_of("ann", "bo").until_turn_of(1).wait(60)


def after_the_game():
    return evening_of("ann", "bo", hands=1).play_hand()


def test_every_message_is_accounted_for():
    assert {*FOR_ANYONE_SEATED, *FOR_THE_SEATS_HOLDER, *ELSEWHERE} == set(SHAPES)


@pytest.mark.parametrize("stage", [in_the_lobby, in_play, after_the_game])
def test_a_watcher_changes_nothing(stage):
    evening = stage().comes("watcher")
    answers = {kind: evening.send("watcher", kind, **fields) for kind, fields in FOR_ANYONE_SEATED.items()}
    assert answers == dict.fromkeys(FOR_ANYONE_SEATED, "not_seated")


@pytest.mark.parametrize("stage", [in_the_lobby, in_play, after_the_game])
@pytest.mark.parametrize("who", ["ann", "watcher"])
def test_only_its_holder_speaks_for_a_seat(stage, who):
    evening = stage().comes(who)
    answers = {kind: evening.send(who, kind, seat=1, **fields) for kind, fields in FOR_THE_SEATS_HOLDER.items()}
    assert answers == dict.fromkeys(FOR_THE_SEATS_HOLDER, "not_your_seat")


@pytest.mark.parametrize("stage", [in_play, after_the_game])
def test_seats_and_rules_change_only_in_the_lobby(stage):
    evening = stage()
    answers = {kind: evening.send("ann", kind, **fields) for kind, fields in FOR_THE_LOBBY.items()}
    assert answers == dict.fromkeys(FOR_THE_LOBBY, "not_in_lobby")


def test_a_nudge_lets_a_bot_in_only_for_the_one_who_was_nudged():
    evening = evening_of("ann", "bo", "cy").until_turn_of(1).wait(60).do("ann", "nudge", seat=1).wait(30)
    assert [evening.send("ann", "stand_in", seat=seat) for seat in (2, 1)] == ["not_away", "ok"]
