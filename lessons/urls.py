from django.urls import path

from lessons import views

urlpatterns = [
    path("learn", views.learn_page),
    path("learn/<int:number>", views.lesson_page),
    path("api/lessons", views.lessons),
    path("api/lessons/<int:number>", views.lesson),
]
