from django.urls import path

from daily import views

urlpatterns = [path("daily", views.daily_page), path("api/daily", views.daily)]
