"""The route for a person's own past games, and their figures."""

from typing import Literal

from django.http import HttpResponse
from django.views.decorators.http import require_safe
from msgspec import Struct, to_builtins

from engine.games import GAMES
from people.identity import person_of
from tables.history.played import GAMES_COUNTED, Part, Played, played_by
from tables.history.statistics import COUNTS, Figures, GameFigures, figures_by_game, partners_in
from tables.history.story import Progress, progress_of
from tables.kinds.kind import KindInfo
from tables.kinds.registry import own_fields
from tables.protocol.outgoing import Player
from tables.protocol.surroundings import told_players
from web.replies import GuestRequest, json_reply

GAMES_A_PAGE = 20

Result = Literal["won", "lost", "drawn", "playing"]


class PastGame(Struct, frozen=True):
    code: str
    number: int
    game_name: str
    kind: KindInfo
    is_practice: bool
    started_at: int
    others: list[str]
    company: list[Player]  # the same, with their faces
    progress: Progress
    part: Part
    result: Result  # of their seat; "drawn" whenever nobody won
    scores: list[int]  # of a finished game, their side's first


class History(Figures, kw_only=True):
    """Its own figures are of all the games together."""

    by_game: list[GameFigures]
    games: list[PastGame]
    has_more: bool
    limit: int | None


@require_safe
def history(request: GuestRequest, page: int) -> HttpResponse:
    games = played_by(person_of(request.caller))
    # Practice is at cards already seen, so it is listed but not counted.
    counted = [played for played in games if played.info.counts]
    by_game, shown = figures_by_game(counted), games[page * GAMES_A_PAGE :][:GAMES_A_PAGE]
    reply = to_builtins(
        History(
            **{count: sum(getattr(figures, count) for figures in by_game) for count in COUNTS},
            partners=partners_in(counted),
            by_game=by_game,
            games=[_listed(played) for played in shown],
            has_more=len(games) > (page + 1) * GAMES_A_PAGE,
            limit=GAMES_COUNTED if len(games) == GAMES_COUNTED else None,
        )
    )
    for line, played in zip(reply["games"], shown, strict=True):
        line.update(own_fields(played.kind, in_listing=True))
    return json_reply(reply)


def _listed(played: Played) -> PastGame:
    game, progress = played.game, progress_of(played.game)
    result: Result = "won" if played.seat in game.winners else "lost" if game.winners else "drawn"
    was_there = played.part in ("own", "moved", "stand_in")
    others = [other for seat, other in enumerate(played.last_players) if seat != played.seat or not was_there]
    return PastGame(
        code=game.table.code,
        number=game.number,
        game_name=GAMES[game.key].name,
        kind=played.info,
        is_practice=not played.info.counts,
        started_at=int(game.started_at.timestamp()),
        others=[other.name for other in others],
        company=told_players(others),
        progress=progress,
        part=played.part,
        result="playing" if progress == "playing" else result,
        scores=[game.scores[side[0]] for side in played.sides(played.seat)] if game.finished_at else [],
    )
