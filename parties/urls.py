from django.urls import path, re_path

from parties.views import api, pages, spreadsheet

urlpatterns = [
    path("party", pages.new_party),
    path("api/find", api.find),  # ahead of the tables' own, which it calls
    path("api/parties", api.parties),
    path("api/parties/<typed>", api.invite),
    path("api/parties/<typed>/names", api.names),
    path("api/parties/<typed>/rounds", api.rounds),
    path("api/parties/<typed>/rounds/<int:number>/hands", api.hands),
    path("p/<typed>/results.csv", spreadsheet.results),
    re_path(r"^[pP]/(?P<typed>[^/]+)/board[/.]*$", pages.party_page, {"part": "/board"}),
    re_path(r"^[pP]/(?P<typed>[^/]+)/print[/.]*$", pages.party_page, {"part": "/print"}),
    # Last, to take whatever a chat app has added to the end of a link.
    path("p/<path:typed>", pages.party_page),
    path("P/<path:typed>", pages.party_page),
]
