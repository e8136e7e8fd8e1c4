from django.urls import path

from puzzles import views

TURN = "<typed>/games/<int:number>/hands/<int:hand_number>/again/<int:step>"

urlpatterns = [
    path("puzzles", views.puzzles_page),
    path("puzzles/<int:pk>", views.puzzles_page),
    path(f"t/{TURN}", views.again_page),
    path("api/puzzles", views.progress),
    path("api/puzzles/today", views.todays),
    path("api/puzzles/next", views.another),
    path("api/puzzles/<int:pk>", views.puzzle),
    path(f"api/tables/{TURN}", views.again),
]
