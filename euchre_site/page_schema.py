"""Prints the JSON Schema of all that the page sends and is sent. `npm run types` turns it into TypeScript."""

import json
import os
from collections.abc import Mapping
from typing import Any

import django
import msgspec


def schema() -> dict[str, Any]:
    from clubs.door import ClubDoor, ListedClub
    from clubs.now import ClubNow
    from clubs.results.reports import MemberSeason, SeasonReply
    from clubs.views.api import ClubInvite, ClubLink
    from clubs.views.opening import ClubOfTable
    from daily.board import DailyBoard
    from engine.rulebook import RulesPage
    from engine.table_form import GameEntry
    from lessons.views import LessonReply, ListedLesson
    from notifications.views import Asked
    from parties.protocol import incoming as to_party
    from parties.protocol import outgoing as from_party
    from people.devices import Devices
    from people.linking import Handover
    from people.profile import Me
    from people.views import DeviceLink
    from puzzles.progress import PuzzleProgress
    from puzzles.views import PuzzleLink, Question
    from tables.history import fairness, frames, review, story, table_games, your_games
    from tables.proofs.evidence import Evidence
    from tables.protocol import incoming, outgoing
    from tables.views import api, listing

    sent = [
        outgoing.ServerMessage,
        from_party.PartyServerMessage,
        api.Invite,
        api.Sheet,
        api.TableLink,
        listing.ListedTable,
        GameEntry,
        Me,
        RulesPage,
    ]
    sent += [DailyBoard, fairness.FairDeals, frames.Frame, review.HandReview, story.Story]
    sent += [table_games.TableGames, your_games.History, Evidence]
    sent += [Devices, DeviceLink, Handover]
    sent += [from_party.PartyLink, from_party.PartyInvite, from_party.ListedParty, from_party.PartyRounds]
    sent += [from_party.Comparison, from_party.PastedList]
    sent += [Asked]
    sent += [LessonReply, ListedLesson]
    sent += [PuzzleLink, PuzzleProgress, Question]
    sent += [MemberSeason, SeasonReply]
    sent += [ClubDoor, ClubInvite, ClubLink, ClubOfTable, ClubNow, ListedClub]
    roots, named = msgspec.json.schema_components(sent)
    for definition in named.values():
        _require_what_is_always_sent(definition)
    named |= {"ServerMessage": roots[0], "ClientMessage": _any_message(incoming.SHAPES)}
    named |= {"PartyServerMessage": roots[1], "PartyClientMessage": _any_message(to_party.SHAPES)}
    named |= msgspec.json.schema_components([to_party.NewParty])[1]
    return {"$defs": _in_draft_7(dict(sorted(named.items())))}


def _any_message(kinds: Mapping[str, type[msgspec.Struct]]) -> dict[str, Any]:
    shapes, by_shape = msgspec.json.schema_components(kinds.values())
    names = [shape["$ref"].rpartition("/")[2] for shape in shapes]
    return {"anyOf": [_as_message(kind, by_shape[name]) for kind, name in zip(kinds, names, strict=True)]}


def _require_what_is_always_sent(definition: dict[str, Any]) -> None:
    """A field with a default may be left out of what is read, but is still written."""
    if "properties" in definition and definition["title"] not in _omitting_defaults(msgspec.Struct):
        definition["required"] = list(definition["properties"])


def _omitting_defaults(base: type[msgspec.Struct]) -> set[str]:
    kinds = base.__subclasses__()
    own = {kind.__name__ for kind in kinds if kind.__struct_config__.omit_defaults}
    return own.union(*map(_omitting_defaults, kinds))


def _as_message(kind: str, shape: dict[str, Any]) -> dict[str, Any]:
    """Without its `id`, which the connection adds."""
    fields = {name: field for name, field in shape["properties"].items() if name != "id"}
    return {"type": "object", "properties": fields | {"type": {"const": kind}}, "required": shape["required"]}


def _in_draft_7(part: Any) -> Any:
    """json-schema-to-typescript knows tuples only in the older form, and is told to close every other object."""
    if isinstance(part, list):
        return [_in_draft_7(item) for item in part]
    if not isinstance(part, dict):
        return part
    older = {key: _in_draft_7(value) for key, value in part.items()}
    if "prefixItems" in older:
        older["items"] = older.pop("prefixItems")
    if older.get("type") == "object" and older.keys() <= {"type", "default"}:
        older["additionalProperties"] = True
    return older


if __name__ == "__main__":
    os.environ |= {"DJANGO_SETTINGS_MODULE": "euchre_site.settings", "EUCHRE_SECRET_KEY": "unused"}
    django.setup()
    print(json.dumps(schema()))
