from django.conf import settings
from django.urls import URLPattern, URLResolver, include, path

from tables.views import pages

urlpatterns: list[URLPattern | URLResolver] = [
    path("", include("people.urls")),
    path("", include("notifications.urls")),
    path("", include("clubs.urls")),
    path("", include("puzzles.urls")),
    path("", include("daily.urls")),
    path("", include("lessons.urls")),
    path("", include("parties.urls")),
    path("", include("tables.urls")),
]
if settings.ADMIN:
    from django.contrib import admin
    from django.views.generic import RedirectView

    urlpatterns += [path("admin", RedirectView.as_view(url="/admin/")), path("admin/", admin.site.urls)]

handler404 = pages.not_found
