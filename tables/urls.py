from django.urls import include, path, re_path

from tables.views import api, listing, monitoring, pages

urlpatterns = [
    path("", pages.plain),
    path("new", pages.plain, {"title": "New table"}),
    path("rules", pages.plain, {"title": "How to play"}),
    path("rules/<key>", pages.rules),
    path("history", pages.plain, {"title": "Your games"}),
    path("fair", pages.plain, {"title": "Fair deals"}),
    path("replay", pages.plain, {"title": "Open a record"}),
    path("api/games", api.games),
    path("api/games/<key>/rules", api.rules),
    path("api/tables", api.tables),
    path("api/tables/<typed>", api.invite),
    path("api/tables/<typed>/sheet", api.sheet),
    path("api/tables/<typed>/rules", api.table_rules),
    path("api/tables/<typed>/hide", listing.hide),
    path("api/find", api.find),
    path("metrics", monitoring.metrics),
    path("", include("tables.history.urls")),
    re_path(r"^t/(?P<typed>[^/]+)/games[/.]*$", pages.past_games),
    re_path(r"^t/(?P<typed>[^/]+)/games/(?P<number>[0-9]+)[/.]*$", pages.past_game),
    re_path(r"^t/(?P<typed>[^/]+)/screen[/.]*$", pages.big_screen),
    # Last, to take whatever a chat app has added to the end of a link.
    path("t/<path:typed>", pages.invite),
    path("T/<path:typed>", pages.invite),
]
