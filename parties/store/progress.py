"""How far a round's tables on phones have got. It reads no card and no score."""

import time

from django.db.models import Count, Exists, OuterRef
from msgspec import convert

from parties.protocol.outgoing import PartyProgress, TableProgress
from parties.state import Match, PartyState
from tables.models import Seat, Step, Table
from tables.state import Gathering, Occupant

SLOW_SECONDS = 30


def progress_of(party: PartyState) -> PartyProgress:
    playing = {code: match for code, match in party.dealt.items() if match.played is None}
    moves = Step.objects.filter(table=OuterRef("pk")).exclude(receipt="")
    rows = Table.objects.filter(code__in=playing, status="playing")
    finished = dict(rows.values_list("pk").annotate(hands=Count("games__hands")))
    occupants: dict[int, dict[int, Occupant]] = {}
    for table, seat, occupant in Seat.objects.filter(table__in=finished).values_list("table", "number", "occupant"):
        occupants.setdefault(table, {})[seat] = convert(occupant, Occupant)
    tables = [
        _progress(playing[row.code], row, finished[row.pk], row.begun, occupants.get(row.pk, {}))
        for row in rows.filter(pk__in=finished).defer("terms").annotate(begun=Exists(moves))
    ]
    return PartyProgress(len(party.rounds), sorted(tables, key=lambda table: table.number))


def _progress(match: Match, row: Table, finished: int, begun: bool, occupants: dict[int, Occupant]) -> TableProgress:
    present, hands = convert(row.gathering, Gathering).present, row.settings["options"]["hands"]
    people = {player: each for seat, each in occupants.items() if each.person and (player := match.seats[seat])}
    to_play = None if row.turn is None or row.due_at else match.seats[row.turn]
    return TableProgress(
        number=match.number,
        hand=min(finished + 1, hands),
        hands=hands,
        begun=begun,
        waiting_for=to_play if time.time() - row.moved_at >= SLOW_SECONDS else None,
        away=sorted(player for player, each in people.items() if each.person not in present),
        stood_in=sorted(player for player, each in people.items() if each.level),
    )
