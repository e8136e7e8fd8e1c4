"""How a person has fared, in the hands and games that they played themselves."""

from collections import defaultdict
from collections.abc import Sequence

import msgspec
from django.db.models import TextField
from django.db.models.functions import Cast
from msgspec import Struct

from engine.games import GAMES
from tables.history.cast import identity
from tables.history.played import Played
from tables.models import Hand

COUNTS = ("finished", "won", "hands", "calls", "calls_made", "loners", "loners_swept", "euchres")


class PartnerRecord(Struct):
    name: str
    face: str | None
    is_bot: bool
    games: int = 0
    won: int = 0


class Figures(Struct, kw_only=True):
    finished: int = 0
    won: int = 0
    hands: int = 0
    calls: int = 0  # hands as the maker
    calls_made: int = 0
    loners: int = 0
    loners_swept: int = 0
    euchres: int = 0
    partners: list[PartnerRecord] = []


class GameFigures(Figures, kw_only=True):
    key: str
    name: str
    bids_for_tricks: bool  # so its euchres are sets, and its loners shoot the moon


class Outcome(Struct, gc=False):
    """The part of a hand's summary that the figures need."""

    maker: int | None
    partner: int | None
    alone: bool
    made: bool | None
    tricks: list[int]
    points: list[int]


OUTCOME = msgspec.json.Decoder(Outcome)


def figures_by_game(games: Sequence[Played]) -> list[GameFigures]:
    """The most played first."""
    by_key: dict[str, list[Played]] = defaultdict(list)
    for played in games:
        if played.hands:
            by_key[played.game.key].append(played)
    rows = Hand.objects.filter(game_id__in=[played.game.pk for played in games if played.hands])
    summaries = dict(rows.values_list("pk", Cast("summary", TextField())))
    figures = [_figures(key, of_game, summaries) for key, of_game in by_key.items()]
    return sorted(figures, key=lambda each: -each.hands)


def _figures(key: str, games: Sequence[Played], summaries: dict[int, str]) -> GameFigures:
    game = GAMES[key]
    figures = GameFigures(key=key, name=game.name, bids_for_tricks=game.bids_for_tricks, partners=partners_in(games))
    for played in games:
        if _has_result(played):
            figures.finished += 1
            figures.won += played.seat in played.game.winners
        sides = {seat: played.sides(seat)[0] for seat in set(played.hands.values())}
        for hand, seat in played.hands.items():
            if hand in summaries:  # unless its table has just been pruned
                _count(figures, OUTCOME.decode(summaries[hand]), seat, sides[seat], played)
    return figures


def _count(figures: Figures, hand: Outcome, seat: int, side: Sequence[int], played: Played) -> None:
    figures.hands += 1
    if hand.maker == seat:
        figures.calls += 1
        figures.calls_made += bool(hand.made)
        figures.loners += hand.alone
        figures.loners_swept += hand.alone and hand.tricks[seat] == GAMES[played.game.key].hand_size(played.options)
    elif hand.made is False and hand.maker not in side and hand.partner != seat:
        figures.euchres += not _dropped_out(played.game.key, hand, seat)


def _dropped_out(key: str, hand: Outcome, seat: int) -> bool:
    """Where dropping out is allowed, it is the only way to score nothing."""
    return hand.points[seat] == 0 and GAMES[key].has_drop_outs


def _has_result(played: Played) -> bool:
    return played.game.finished_at is not None and played.part == "own"


def partners_in(games: Sequence[Played]) -> list[PartnerRecord]:
    """Each under the name and face of their latest game, since `games` are newest first."""
    records: dict[object, PartnerRecord] = {}
    for played in filter(_has_result, games):
        for seat in set(played.sides(played.seat)[0]) - {played.seat}:
            partner = played.last_players[seat]
            fresh = PartnerRecord(partner.name, partner.face, partner.role == "bot")
            record = records.setdefault(identity(partner), fresh)
            record.games += 1
            record.won += played.seat in played.game.winners
    return sorted(records.values(), key=lambda record: -record.games)
