"""Who may use a route. The view is given the caller's `Member` in place of the club's code."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpResponse

from clubs import limits
from clubs.finding import find_club, require_keeper, require_member
from clubs.models import Member
from people.identity import person_of
from web.replies import GuestRequest

View = Callable[..., HttpResponse]


def for_members(view: View) -> View:
    @wraps(view)
    def guarded(request: GuestRequest, typed: str, **parts: Any) -> HttpResponse:
        me = require_member(find_club(request.caller, typed), person_of(request.caller))
        if request.method == "POST":
            limits.CHANGES.spend(str(me.pk))
        return view(request, me, **parts)

    return guarded


def for_keepers(view: View) -> View:
    @wraps(view)
    def guarded(request: GuestRequest, me: Member, **parts: Any) -> HttpResponse:
        require_keeper(me)
        return view(request, me, **parts)

    return for_members(guarded)
