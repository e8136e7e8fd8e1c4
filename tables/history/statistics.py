"""A guest's past games, and how they have fared."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import msgspec
from django.db.models import TextField
from django.db.models.functions import Cast
from django.http import HttpResponse
from django.views.decorators.http import require_safe
from msgspec import Struct

from engine.cards import HAND_SIZE
from engine.games import GAMES
from engine.options import Options
from engine.table_form import describe
from tables.history.played import GAMES_COUNTED, Played, played_by
from tables.models import Hand, Player
from web.replies import GuestRequest, json_reply

GAMES_A_PAGE = 20


class Outcome(Struct):
    """The part of a hand's summary that the figures need."""

    maker: int | None
    partner: int | None
    alone: bool
    made: bool | None
    tricks: list[int]


@require_safe
def history(request: GuestRequest, page: int) -> HttpResponse:
    games = played_by(request.caller.guest)
    names: dict[int, list[tuple[str, bool]]] = defaultdict(list)
    players = Player.objects.filter(game_id__in=[game.game_id for game in games]).order_by("seat")
    for game_id, name, level in players.values_list("game_id", "name", "level"):
        names[game_id].append((name, bool(level)))
    # Practice is at cards already seen, so it is listed but not counted.
    counted = [game for game in games if not game.is_practice]
    finished = [game for game in counted if game.finished_at]
    shown = games[page * GAMES_A_PAGE :][:GAMES_A_PAGE]
    return json_reply(
        {
            "finished": len(finished),
            "won": sum(game.seat in game.winners for game in finished),
            **_hand_figures(counted),
            "partners": _by_partner(finished, names),
            "games": [_listed(game, [name for name, _ in names[game.game_id]]) for game in shown],
            "has_more": len(games) > (page + 1) * GAMES_A_PAGE,
            "limit": GAMES_COUNTED if len(games) == GAMES_COUNTED else None,
        }
    )


def _sides(game: Played) -> tuple[tuple[int, ...], ...]:
    """This guest's first."""
    sides = describe(game.key, msgspec.convert(game.options, Options)).sides
    return tuple(sorted(sides, key=lambda side: game.seat not in side))


def _hand_figures(games: Sequence[Played]) -> dict[str, int]:
    own = {game.game_id: (game.seat, _sides(game)[0], game.first_hand) for game in games}
    totals = dict.fromkeys(("hands", "calls", "calls_made", "loners", "loners_swept", "euchres"), 0)
    hands = Hand.objects.filter(game_id__in=list(own)).values_list("game_id", "number", Cast("summary", TextField()))
    for game_id, number, summary in hands:
        seat, side, first_hand = own[game_id]
        if number < first_hand:
            continue
        hand = msgspec.json.decode(summary, type=Outcome)
        totals["hands"] += 1
        if hand.maker == seat:
            totals["calls"] += 1
            totals["calls_made"] += bool(hand.made)
            totals["loners"] += hand.alone
            totals["loners_swept"] += hand.alone and hand.tricks[seat] == HAND_SIZE
        elif hand.made is False and hand.maker not in side and hand.partner != seat:
            totals["euchres"] += 1
    return totals


def _by_partner(games: Sequence[Played], names: dict[int, list[tuple[str, bool]]]) -> list[dict[str, object]]:
    played: Counter[tuple[str, bool]] = Counter()
    won: Counter[tuple[str, bool]] = Counter()
    for game in games:
        partners = [names[game.game_id][seat] for seat in _sides(game)[0] if seat != game.seat]
        played.update(partners)
        won.update(partners if game.seat in game.winners else [])
    return [
        {"name": name, "is_bot": is_bot, "games": count, "won": won[name, is_bot]}
        for (name, is_bot), count in played.most_common()
    ]


def _listed(game: Played, names: Sequence[str]) -> dict[str, object]:
    result = "won" if game.seat in game.winners else "lost" if game.winners else "drawn"
    return {
        "code": game.code,
        "number": game.number,
        "game_name": GAMES[game.key].name,
        "daily": game.daily,
        "is_practice": game.is_practice,
        "started_at": int(game.started_at.timestamp()),
        "others": [name for seat, name in enumerate(names) if seat != game.seat],
        "result": result if game.finished_at else "playing",
        "scores": [game.scores[side[0]] for side in _sides(game)] if game.finished_at else [],
    }
