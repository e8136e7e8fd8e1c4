from django.urls import path

from people import views

urlpatterns = [
    path("me", views.you_page),
    path("me/recovery", views.recovery_page),
    path("link", views.link_page),
    path("api/me", views.me),
    path("api/me/devices", views.devices),
    path("api/me/link", views.link),
    path("api/me/recovery", views.recovery),
    path("api/me/preview", views.preview),
    path("api/me/join", views.join),
    path("api/me/unlink", views.unlink),
    path("api/me/export", views.export),
    path("api/me/forget", views.forget),
]
