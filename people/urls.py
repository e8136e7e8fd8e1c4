from django.urls import path

from people import views

urlpatterns = [path("api/me", views.me)]
