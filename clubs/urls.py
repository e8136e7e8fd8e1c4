from django.urls import path

from clubs.views import api, opening, pages, plans

urlpatterns = [
    path("api/tables", opening.tables),
    path("api/parties", opening.parties),
    path("api/clubs", api.clubs),
    path("api/clubs/<typed>", api.club),
    path("api/clubs/<typed>/join", api.join),
    path("api/clubs/<typed>/next", plans.propose),
    path("api/clubs/<typed>/next/reply", plans.answer),
    path("api/clubs/<typed>/next/cancel", plans.cancel),
    path("api/clubs/<typed>/next.ics", plans.calendar),
    path("api/clubs/<typed>/call", plans.pin_call),
    path("clubs", pages.your_clubs),
    # Last, to take whatever a chat app has added to the end of a link.
    path("c/<path:typed>", pages.club_page),
    path("C/<path:typed>", pages.club_page),
]
