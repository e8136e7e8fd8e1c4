"""The one way that a game's secret leaves the server."""

from django.http import HttpResponse
from django.views.decorators.http import require_safe
from msgspec import convert

from engine.games import GAMES
from engine.options import Options
from tables.history.stored import find_game, why_no_proof
from tables.history.story import progress_of
from tables.models import Game
from tables.proofs.evidence import Proof
from tables.state import Shuffle
from web.refusals import Refusal
from web.replies import GuestRequest, json_reply


@require_safe
def proof(request: GuestRequest, typed: str, number: int) -> HttpResponse:
    game = find_game(request, typed, number)
    if why := why_no_proof(game):
        raise Refusal("no_proof", why, 404)
    if progress_of(game) == "playing":
        raise Refusal("still_playing", "The proof would show every card, so it comes when the game is over.", 409)
    shuffle, pack = convert(game.shuffle, Shuffle), GAMES[game.key].pack(convert(game.options, Options))
    set_aside = None if shuffle.set_aside is None else list(shuffle.set_aside)
    return json_reply(Proof(shuffle.secret, list(shuffle.cuts), list(pack), _deals_in(game), set_aside))


def _deals_in(game: Game) -> int:
    deals = game.table.steps.filter(seat=None, seq__gte=game.first_seq, seq__lte=game.table.seq)
    following = game.table.games.filter(number=game.number + 1).first()
    return (deals.filter(seq__lt=following.first_seq) if following else deals).count()
