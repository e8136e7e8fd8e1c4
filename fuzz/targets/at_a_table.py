"""A table for the `messages` target. Changes go through it as they do through a room."""

import json
from collections import Counter
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from fuzz.targets.scene import Story
from tables.changes import lobby, playing
from tables.changes.seat_moves import link_owner, link_token
from tables.kinds.shuffling import seal_of
from tables.protocol.broadcast import Broadcast
from tables.protocol.incoming import WhoseLink, carry_out, read_message
from tables.state import NOBODY, Gathering, Occupant, Settings, TableState
from tests.tables.cast import Evening

# The game, who is seated, and whether it has begun.
STARTS = {
    "empty lobby": ("euchre", "", False),
    "lobby": ("euchre", "ann bo", False),
    "game": ("euchre", "ann bo", True),
    "full game": ("euchre", "ann bo cy di", True),
    "shared phone": ("pepper", "ann ann bo", True),
    "solitaire": ("solitaire", "ann", True),
}
STORIES: list[Story] = [
    [
        ("cy", "sit", {"name": "Cy", "seat": 2, "face": "fox", "companion": False}),
        ("ann", "sit", {"name": "Ann"}),
        ("ann", "set_bot", {"seat": 3, "level": "easy"}),
        ("ann", "swap", {"seat": 0, "to": 3}),
        ("ann", "free", {"seat": 0}),
    ],
    [
        ("ann", "settings", {"game": "six-hand", "options": {"hands": 1}, "bots": "easy", "pace": "slow"}),
        ("ann", "settings", {"game": "two-hand", "hints": True, "change_options": {"target": 5, "joker": True}}),
        ("ann", "cut", {"seat": "$mine", "seal": "$seal", "text": "ab"}),
        ("ann", "start", {"swap_partners": True, "bots_for_away": True, "after_game": 0}),
    ],
    [
        ("ann", "rename", {"seat": "$mine", "name": "Bo"}),
        ("ann", "set_face", {"seat": 0, "face": "fox"}),
        ("bo", "say", {"text": "Hello"}),
        ("bo", "react", {"reaction": "nice"}),
        ("ann", "reveal", {"seat": 0}),
    ],
    [
        *((who, "act", {"seat": "$turn", "seq": "$seq", "action": "pass"}) for who in ("ann", "bo")),
        ("ann", "", {"play": 60}),
        ("ann", "lobby", {}),
    ],
    [
        ("ann", "", {"wait": 70}),
        ("ann", "nudge", {"seat": "$turn"}),
        ("bo", "keep_waiting", {}),
        ("bo", "", {"then_leaves": True}),
        ("ann", "", {"wait": 70}),
        ("ann", "stand_in", {"seat": 1, "stay_out": True}),
        ("bo", "take_over", {"seat": 1}),
    ],
    [("ann", "abandon", {"yes": True}), ("bo", "abandon", {}), ("ann", "start", {})],
    [
        ("ann", "private_link", {"replace": True}),
        ("bo", "whose_link", {"token": "$token"}),
        ("bo", "move_here", {"token": "$token"}),
        ("ann", "take_back", {"seat": 0}),
        ("bo", "dismiss", {"seat": 0}),
    ],
    [
        ("ed", "ask", {"seat": 3, "name": "Ed", "face": "fox", "joining": True, "companion": False}),
        ("ann", "answer", {"request": "$request", "yes": True}),
        ("ann", "keep_bot", {"seat": 3}),
    ],
    [
        ("ed", "ask", {"seat": 0, "whole_device": True}),
        ("ann", "answer", {"request": "$request", "yes": True}),
        ("ed", "withdraw", {}),
    ],
]


@cache
def _start(name: str) -> TableState:
    game, people, begun = STARTS[name]
    table = replace(lobby.new_table(game, {"hands": 2}, "normal", "normal", hints=False), next_secret="0" * 64)
    for person in people.split():
        table = lobby.sit(table, person, person.title(), None)
    return playing.start(table, "ann") if begun else table


class AtATable:
    def __init__(self, name: str) -> None:
        self.evening = Evening(_start(name), _start(name).people)

    def known_to(self, person: str) -> dict[str, object]:
        table: TableState = self.evening.table
        requests, links = table.gathering.requests, table.gathering.link_salts
        return {
            "seq": table.seq,
            "turn": table.turn,
            "mine": next(iter(table.seats_of(person)), 0),
            "seal": seal_of(table.next_secret),
            "request": requests[-1].number if requests else 0,
            "token": link_token(table, min(links)) if links else "",
        }

    def carry_out(self, person: str, fields: dict[str, Any]) -> None:
        message, evening = read_message(fields), self.evening.comes(person)
        if isinstance(message, WhoseLink):
            link_owner(evening.table, person, message.token)
        elif message.type not in ("reveal", "hide", "hint"):  # which are the socket's own business
            evening.change(lambda table: carry_out(message, person, str(table.version), table, evening.now))

    def pass_time(self, seconds: int, moves: int) -> None:
        self.evening.wait(seconds)
        for _ in range(moves):
            if self.evening.table.status == "playing":
                self.evening.move()

    def leaves(self, person: str) -> None:
        self.evening.goes(person)

    def check(self, person: str) -> None:
        table: TableState = self.evening.table
        stored = table.settings, table.gathering, table.seats
        text = json.dumps(msgspec.to_builtins(stored), allow_nan=False)
        assert "\\u0000" not in text.replace("\\\\", ""), "PostgreSQL cannot store it"
        assert msgspec.json.decode(text, type=tuple[Settings, Gathering, tuple[Occupant | None, ...]]) == stored
        assert len(table.seats) == table.settings.size
        assert table.status != "playing" or (all(table.seats) and (table.due_at is None) == (table.level_due is None))
        assert max(Counter(each.label for each in table.seats if each).values(), default=1) == 1
        own = Counter(each.person for each in table.seats if each and each.person and not each.companion)
        assert max(own.values(), default=1) == 1
        broadcast = Broadcast(table)
        broadcast.talk()
        for viewer in (person, NOBODY):
            sent, (_, seat) = broadcast.for_person(viewer, table.turn, (table.seq - 1, table.turn))
            assert seat is None or seat in table.seats_of(viewer)
            if table.play:
                assert sorted(json.loads(sent)["view"]["hand"]) == sorted(
                    () if seat is None else table.play.hands[seat]
                )
