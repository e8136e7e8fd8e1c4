"""A person's past games, and how they have fared."""

from collections import Counter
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
from people.identity import person_of
from tables.history.played import GAMES_COUNTED, Played, played_by
from tables.kinds.registry import own_fields
from tables.models import Hand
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
    games = played_by(person_of(request.caller))
    # Practice is at cards already seen, so it is listed but not counted.
    counted = [played for played in games if played.counts]
    finished = [played for played in counted if played.game.finished_at and played.saw_it_out]
    shown = games[page * GAMES_A_PAGE :][:GAMES_A_PAGE]
    return json_reply(
        {
            "finished": len(finished),
            "won": sum(played.seat in played.game.winners for played in finished),
            **_hand_figures(counted),
            "partners": _by_partner(finished),
            "games": [_listed(played) for played in shown],
            "has_more": len(games) > (page + 1) * GAMES_A_PAGE,
            "limit": GAMES_COUNTED if len(games) == GAMES_COUNTED else None,
        }
    )


def _sides(played: Played) -> tuple[tuple[int, ...], ...]:
    """This person's first."""
    sides = describe(played.game.key, msgspec.convert(played.game.options, Options)).sides
    return tuple(sorted(sides, key=lambda side: played.seat not in side))


def _hand_figures(games: Sequence[Played]) -> dict[str, int]:
    own = {played.game.pk: (played.seat, _sides(played)[0], played.hands) for played in games}
    totals = dict.fromkeys(("hands", "calls", "calls_made", "loners", "loners_swept", "euchres"), 0)
    hands = Hand.objects.filter(game_id__in=list(own)).values_list("game_id", "pk", Cast("summary", TextField()))
    for game_id, hand_id, summary in hands:
        seat, side, own_hands = own[game_id]
        if own_hands.get(hand_id) != "person":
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


def _by_partner(games: Sequence[Played]) -> list[dict[str, object]]:
    together: Counter[tuple[str, bool]] = Counter()
    won: Counter[tuple[str, bool]] = Counter()
    for played in games:
        others = [played.last_players[seat] for seat in _sides(played)[0] if seat != played.seat]
        partners = [(other.name, other.role == "bot") for other in others]
        together.update(partners)
        won.update(partners if played.seat in played.game.winners else [])
    return [
        {"name": name, "is_bot": is_bot, "games": count, "won": won[name, is_bot]}
        for (name, is_bot), count in together.most_common()
    ]


def _listed(played: Played) -> dict[str, object]:
    game = played.game
    result = "won" if played.seat in game.winners else "lost" if game.winners else "drawn"
    return {
        "code": game.table.code,
        "number": game.number,
        "game_name": GAMES[game.key].name,
        **own_fields(played.kind, in_listing=True),
        "is_practice": not played.counts,
        "started_at": int(game.started_at.timestamp()),
        "others": [other.name for seat, other in enumerate(played.last_players) if seat != played.seat],
        "result": result if game.finished_at else "playing",
        "scores": [game.scores[side[0]] for side in _sides(played)] if game.finished_at else [],
    }
