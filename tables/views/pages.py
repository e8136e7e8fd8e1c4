"""The addresses that people open. None of them changes anything."""

from django.http import HttpResponse, HttpResponseRedirect
from django.urls import is_valid_path
from django.utils.encoding import escape_uri_path
from django.views.decorators.http import require_safe

from engine.games import GAMES
from tables.store.finding import find_table
from web.refusals import Refusal
from web.replies import GuestRequest, page, refuse


@require_safe
def plain(request: GuestRequest, title: str = "") -> HttpResponse:
    return page(request, title)


@require_safe
def rules(request: GuestRequest, key: str) -> HttpResponse:
    if key not in GAMES:
        return not_found(request)
    return page(request, f"How to play {GAMES[key].name}", GAMES[key].blurb)


@require_safe
def invite(request: GuestRequest, typed: str) -> HttpResponse:
    table = find_table(request.caller, typed)
    if request.path != f"/t/{table.code}":
        return HttpResponseRedirect(f"/t/{table.code}")
    game = GAMES[table.settings["game"]].name
    return page(request, f"Come and play {game}", "Tap to take a seat at the table. No account and no app needed.")


@require_safe
def big_screen(request: GuestRequest, typed: str) -> HttpResponse:
    table = find_table(request.caller, typed)
    if request.path != (address := f"/t/{table.code}/screen"):
        return HttpResponseRedirect(address)
    return page(request, "The big screen", "The table for a tablet or a TV. It never shows anyone's hand.")


@require_safe
def past_games(request: GuestRequest, typed: str) -> HttpResponse:
    table = find_table(request.caller, typed)
    if request.path != (address := f"/t/{table.code}/games"):
        return HttpResponseRedirect(address)
    return page(request, "Games at this table", "Who has won here, with every game's score and replay.")


@require_safe
def past_game(request: GuestRequest, typed: str, number: str) -> HttpResponse:
    table = find_table(request.caller, typed)
    if request.path != (address := f"/t/{table.code}/games/{number}"):
        return HttpResponseRedirect(address)
    return page(request, f"Game {number}", "Step through every hand with all the cards open.")


def not_found(request: GuestRequest, exception: Exception | None = None) -> HttpResponse:
    tidy = request.path.lower().rstrip("/.")
    if tidy != request.path and request.method == "GET" and is_valid_path(tidy):
        return HttpResponseRedirect(f"{escape_uri_path(tidy)}?{request.GET.urlencode()}".rstrip("?"))
    return refuse(request, Refusal("not_found", "There is nothing at this address.", 404))
