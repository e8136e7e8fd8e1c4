"""The addresses that people open. None of them changes anything."""

from django.http import HttpResponse, HttpResponseRedirect
from django.views.decorators.http import require_safe

from clubs.finding import find_club
from web.replies import GuestRequest, page


@require_safe
def your_clubs(request: GuestRequest) -> HttpResponse:
    return page(request, "Clubs", "One link for the people you play with all year, with tables, dates and standings.")


@require_safe
def club_page(request: GuestRequest, typed: str) -> HttpResponse:
    club = find_club(request.caller, typed)
    if request.path != (address := f"/c/{club.code}"):
        return HttpResponseRedirect(f"{address}?{request.GET.urlencode()}".rstrip("?"))
    return page(request, club.name, "A Euchre club. Tap to give your name and join. No account and no app needed.")
