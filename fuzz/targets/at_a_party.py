"""A party for the `messages` target. Its tables on phones are dealt, and then given results without being played."""

import json
from functools import cache
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from fuzz.targets.scene import Story
from parties.changes import at_tables, hosting, players, rounds
from parties.changes.parts import with_match
from parties.protocol.broadcast import Broadcast, all_rounds, comparison
from parties.protocol.incoming import AboutPlayer, AboutRound, AboutTable, carry_out, read_message
from parties.state import PartyState, PlayedHand, Score
from people.names import likeness
from tests.parties.states import SETTINGS

# The settings, and whether a round has begun. Ann is the host.
STARTS: dict[str, tuple[dict[str, object], bool]] = {
    "party's lobby": ({}, False),
    "real cards": ({"minutes": 20}, True),
    "pairs": ({"format": "pairs", "bye_points": 2.5}, False),
    "ladder": ({"format": "ladder", "cards": "phones"}, True),
    "duplicate": ({"cards": "phones", "duplicate": True}, True),
}
STORIES: list[Story] = [
    [
        ("ed", "join", {"name": "Ed", "face": "fox"}),
        ("ann", "add", {"name": "Bo"}),
        ("ann", "add_many", {"names": ["Flo", "Gus"]}),
        ("bo", "rename", {"player": 2, "name": "Ann"}),
        ("ann", "remove", {"player": 10}),
    ],
    [
        ("bo", "pair", {"player": 2, "partner": 5}),
        ("cy", "leave", {"player": 3}),
        ("ann", "start_round", {"round": "$next"}),
        ("ann", "bring_back", {"player": 3}),
        ("ann", "swap", {"player": 3, "other": 4}),
        ("ann", "take_back", {"round": "$round"}),
    ],
    [
        ("ed", "claim", {"player": 2}),
        ("ann", "answer", {"claim": "$claim", "yes": True}),
        ("bo", "withdraw", {}),
    ],
    [
        *((who, "score", {"round": 1, "table": "$table", "points": [4, 1]}) for who in ("bo", "cy", "di")),
        ("ann", "score", {"round": 1, "table": 1, "points": [4, 2], "loners": [1, 0, 0, 0]}),
        ("ann", "clear_score", {"round": 1, "table": 1}),
    ],
    [
        ("ann", "timer", {"seconds": 60}),
        ("ann", "bot_in", {"player": 2}),
        ("ann", "end_table", {"round": 1, "table": 1}),
        ("ann", "stop_table", {"round": 1, "table": 2}),
        ("ann", "finish", {}),
        ("ann", "reopen", {}),
    ],
    [
        ("ann", "settings", {"name": "Saturday", "rounds": 3, "minutes": 5}),
        ("ann", "host_link", {"replace": True}),
        ("bo", "become_host", {"token": "$token"}),
        ("ann", "", {"play": 2}),
        ("bo", "start_round", {"round": "$next"}),
    ],
]


def _with_next_round(party: PartyState, person: str, now: float) -> PartyState:
    """Planned one round ahead: the search for a whole evening is slow by design, and reads nothing that was sent."""
    short = replace(party, settings=replace(party.settings, rounds=len(party.rounds) + 1))
    return rounds.start(party, person, party, rounds.seat(short, Random(0)), now)


@cache
def _start(name: str) -> PartyState:
    settings, begun = STARTS[name]
    party = hosting.new_party("ann", replace(SETTINGS, **settings))
    for person in ("ann", "bo", "cy", "di"):
        party = players.join(party, person, person.title(), None)
    party = players.add(party, "ann", ["Hank", "June", "Dale", "Opal", "Walt"])
    return _with_next_round(party, "ann", 0) if begun else party


class AtAParty:
    def __init__(self, name: str) -> None:
        self.party, self.now = _start(name), 0

    def known_to(self, person: str) -> dict[str, object]:
        party, player = self.party, self.party.player_of(person)
        matches = party.rounds[-1].matches if party.rounds else ()
        return {
            "round": len(party.rounds),
            "next": len(party.rounds) + 1,
            "table": next((match.number for match in matches if player and player.id in match.seats), 1),
            "claim": party.claims[-1].number if party.claims else 0,
            "token": hosting.link_token(party),
        }

    def carry_out(self, person: str, fields: dict[str, Any]) -> None:
        old = new = self.party
        match message := read_message(fields):
            case AboutTable(type="end_table"):
                at_tables.table_to_end(old, person, message.round, message.table)
            case AboutPlayer(type="bot_in"):
                at_tables.seat_of(old, person, message.player)
            case AboutRound(type="start_round"):
                if rounds.needs_seating(old, person, message.round) and len(old.present) < 30:
                    new = _with_next_round(old, person, self.now)
            case _:
                new = carry_out(message, person, old, self.now)
        for code in new.dealt.keys() - old.dealt.keys():
            assert at_tables.dealt(new, code, new.dealt[code]).status == "playing"
        if message.type == "finish":
            new = rounds.without_unplayed_round(new)
        self.party = replace(new, version=old.version + 1)

    def pass_time(self, seconds: int, moves: int) -> None:
        self.now += seconds
        hands = (PlayedHand((4, 0), 0, "H", True, 5), PlayedHand((0, 1), 1, "S", False, 3, stood_in=(1,)))
        still_out = [match for match in self.party.in_play.matches if not match.score] if self.party.in_play else []
        for match in still_out[: max(moves, 0)]:
            over = replace(match, played=hands) if match.code else replace(match, given=Score((2, 1)), entries=())
            self.party = with_match(self.party, len(self.party.rounds), over)

    def leaves(self, person: str) -> None:
        """A party does not know who is looking."""

    def check(self, person: str) -> None:
        party = self.party
        assert msgspec.json.decode(msgspec.json.encode(party), type=PartyState) == party
        ids, people = {player.id for player in party.players}, [each.person for each in party.players if each.person]
        assert len(ids) == len(party.players) == len({likeness(player.name) for player in party.players})
        assert party.hosts and len(set(people)) == len(people)
        assert all(partner is None or party.partners[partner] == one for one, partner in party.partners.items())
        for each in party.rounds:
            assert len(set(each.seating.players)) == len(each.seating.players) and ids.issuperset(each.seating.players)
            if each.deals and each.is_over:
                msgspec.json.encode(comparison(party, each.number))
        msgspec.json.encode(all_rounds(party))
        told = json.loads(Broadcast(party).for_person(person))
        assert told["host"] == (person in party.hosts) and (told["host"] or not told["claims"])
