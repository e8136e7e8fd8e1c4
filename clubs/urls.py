from django.urls import path

from clubs.views import api, opening, pages

urlpatterns = [
    path("api/tables", opening.tables),
    path("api/parties", opening.parties),
    path("api/clubs", api.clubs),
    path("api/clubs/<typed>", api.club),
    path("api/clubs/<typed>/join", api.join),
    path("clubs", pages.your_clubs),
    # Last, to take whatever a chat app has added to the end of a link.
    path("c/<path:typed>", pages.club_page),
    path("C/<path:typed>", pages.club_page),
]
