"""How many played each Daily Deal. Its packs are never shown."""

from django.contrib import admin
from django.db.models import Sum
from django.http import HttpRequest

from daily.models import DailyDeal, DailyMargin
from euchre_site.admin.read_only import ReadOnlyAdmin


@admin.register(DailyDeal)
class DailyDealAdmin(ReadOnlyAdmin):
    list_display = fields = ("day", "players", "tries")
    ordering = ("-day",)

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False  # streaks rest on it

    @admin.display(description="People on the board")
    def players(self, deal: DailyDeal) -> int:
        return int(DailyMargin.objects.filter(deal=deal).aggregate(all=Sum("players", default=0))["all"])

    @admin.display(description="Tries, with practice")
    def tries(self, deal: DailyDeal) -> int:
        return deal.tries.count()
