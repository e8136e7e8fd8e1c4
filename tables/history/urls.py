from django.urls import path

from tables.history import fairness, proof, stored, table_games, uploaded, your_games

GAME = "api/tables/<typed>/games/<int:number>"

urlpatterns = [
    path("t/<typed>/game.egn", stored.record),
    path(f"{GAME}/proof", proof.proof),
    # The rest are the page's own.
    path("t/<typed>/games/<int:number>/game.egn", stored.record),
    path("api/tables/<typed>/games", table_games.table_games),
    path(GAME, stored.story),
    path(f"{GAME}/hands/<int:hand_number>", stored.frames),
    path(f"{GAME}/hands/<int:hand_number>/review/<int:seat>", stored.hand_review),
    path("api/record", uploaded.story),
    path("api/record/hands/<int:hand_number>", uploaded.frames),
    path("api/record/hands/<int:hand_number>/review/<int:seat>", uploaded.hand_review),
    path("api/history/<int:page>", your_games.history),
    path("api/fair", fairness.fair),
]
