"""A table's result, written in the transaction that ends its game, and so exactly once."""

import msgspec

from engine.view import Summary
from parties.models import Sitting
from parties.state import PlayedHand
from tables.models import Hand, HiddenTable
from tables.state import Player, TableState
from tables.store.players import players_of


def record_result(table: TableState, **_: object) -> None:
    summaries = Hand.objects.filter(game__table_id=table.id).order_by("number").values_list("pk", "summary")
    players = players_of(hand__game__table_id=table.id)
    hands = [_played(msgspec.convert(summary, Summary), players[hand]) for hand, summary in summaries]
    Sitting.objects.filter(table_id=table.id, result="").update(result=msgspec.json.encode(hands).decode())
    # The party is on their home pages, where a table for every round would bury it.
    hidings = [HiddenTable(table_id=table.id, person_id=each, game_number=table.game_number) for each in table.people]
    HiddenTable.objects.bulk_create(hidings, ignore_conflicts=True)


def _played(hand: Summary, players: tuple[Player, ...]) -> PlayedHand:
    tricks = 0 if hand.maker is None else sum(hand.tricks[hand.maker % 2 :: 2])
    stood_in = tuple(seat for seat, player in enumerate(players) if player.role == "stand_in")
    return PlayedHand((hand.points[0], hand.points[1]), hand.maker, hand.trump, hand.alone, tricks, stood_in)
