from django.urls import path

from notifications import views

urlpatterns = [
    path("api/notifications", views.notifications),
    path("api/notifications/test", views.trial),
    path("api/clubs/<typed>/notifications", views.of_a_club),
]
