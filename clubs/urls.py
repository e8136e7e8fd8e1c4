from django.urls import path

from clubs.views import api, opening, pages, plans, results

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
    path("api/clubs/<typed>/results", results.enter),
    path("api/clubs/<typed>/results/<int:result>/strike", results.strike),
    path("api/clubs/<typed>/seasons", results.start_season),
    path("api/clubs/<typed>/seasons/<int:season>", results.one_season),
    path("api/clubs/<typed>/seasons/<int:season>/rename", results.rename_season),
    path("api/clubs/<typed>/seasons/<int:season>/take-back", results.take_back_season),
    path("api/clubs/<typed>/seasons/<int:season>/results", results.season_results),
    path("api/clubs/<typed>/seasons/<int:season>/members/<int:member>", results.member_season),
    path("clubs", pages.your_clubs),
    # Last, to take whatever a chat app has added to the end of a link.
    path("c/<path:typed>", pages.club_page),
    path("C/<path:typed>", pages.club_page),
]
