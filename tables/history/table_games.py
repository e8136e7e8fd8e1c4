"""The route for the games played at one table, and its tally. It names no card."""

from typing import Annotated

from django.db.models import Max
from django.http import HttpResponse
from django.views.decorators.http import require_safe
from msgspec import Meta, Struct, convert

from engine.games import GAMES
from engine.options import Options
from engine.table_form import describe
from people.identity import person_of
from tables.history.story import Progress, SideScore, progress_of, standings
from tables.models import Game, Hand
from tables.protocol.outgoing import Tally
from tables.state import Gathering, Player
from tables.store.finding import find_table, require_watchable
from tables.store.players import players_of
from web.replies import GuestRequest, json_reply, read_query

GAMES_A_PAGE = 20


class TableGame(Struct, frozen=True):
    number: int
    game_name: str
    started_at: int
    progress: Progress
    hands: int  # finished
    standings: list[SideScore]


class TableGames(Struct, frozen=True):
    games: list[TableGame]  # those with a finished hand, newest first
    has_more: bool
    tally: list[Tally]


class GamesQuery(Struct):
    page: Annotated[int, Meta(ge=0, lt=10**6)]


@require_safe
def table_games(request: GuestRequest, typed: str) -> HttpResponse:
    table = find_table(request.caller, typed)
    require_watchable(table, person_of(request.caller))
    first = read_query(request, GamesQuery, page=0).page * GAMES_A_PAGE
    played = table.games.annotate(last_hand=Max("hands__id")).filter(last_hand__isnull=False).order_by("-number")
    games = list(played[first : first + GAMES_A_PAGE + 1])
    hands = Hand.objects.in_bulk([game.last_hand for game in games])
    players = players_of(hand_id__in=list(hands))
    listed = [_listed(game, hands[game.last_hand], players[game.last_hand]) for game in games[:GAMES_A_PAGE]]
    lines = sorted(convert(table.gathering, Gathering).tally, key=lambda line: -line.wins)
    tally = [convert(line, Tally, from_attributes=True) for line in lines]
    return json_reply(TableGames(listed, len(games) > GAMES_A_PAGE, tally))


def _listed(game: Game, last: Hand, players: tuple[Player, ...]) -> TableGame:
    sides = describe(game.key, convert(game.options, Options)).sides
    return TableGame(
        number=game.number,
        game_name=GAMES[game.key].name,
        started_at=int(game.started_at.timestamp()),
        progress=progress_of(game),
        hands=last.number,
        standings=standings(sides, players, last.summary["scores"], game.winners),
    )
