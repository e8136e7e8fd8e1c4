"""The addresses that people open. None of them changes anything."""

from django.http import HttpResponse, HttpResponseRedirect
from django.views.decorators.http import require_safe

from parties.store.loading import find_party
from web.replies import GuestRequest, page

WORDS = {
    "": ("{name}", "A Euchre party. Tap to give your name and be told where to sit. No account and no app needed."),
    "/board": ("The board · {name}", "Who sits where, the timer and the standings, for a TV across the room."),
    "/print": ("Seating · {name}", "Who sits where, for printing."),
}


@require_safe
def new_party(request: GuestRequest) -> HttpResponse:
    return page(request, "Host a party", "Seat the room, keep the scores and find the winner, all from one QR code.")


@require_safe
def party_page(request: GuestRequest, typed: str, part: str = "") -> HttpResponse:
    party = find_party(request.caller, typed)
    if request.path != (address := f"/p/{party.code}{part}"):
        return HttpResponseRedirect(f"{address}?{request.GET.urlencode()}".rstrip("?"))
    title, description = WORDS[part]
    return page(request, title.format(name=party.settings.name), description)
