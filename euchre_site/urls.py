from django.urls import include, path

from tables.views import pages

urlpatterns = [
    path("", include("people.urls")),
    path("", include("daily.urls")),
    path("", include("tables.urls")),
]

handler404 = pages.not_found
