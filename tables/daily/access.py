"""Nothing of a deal's cards reaches a guest who can still make or finish a counted try at it."""

from datetime import date

from tables.daily.days import can_still_count, today
from tables.models import DailyTry, Table
from web.refusals import Refusal


def is_closed(day: date, guest: str) -> bool:
    if not can_still_count(day):
        return False
    finished = DailyTry.objects.filter(guest=guest, deal_id=day, number=1).values_list("finished", flat=True).first()
    return day >= today() if finished is None else not finished


def require_watchable(table: Table, guest: str) -> None:
    """For the live table, which its own player may always open."""
    if hasattr(table, "daily_try") and table.daily_try.guest != guest:
        require_studiable(table, guest)


def require_studiable(table: Table, guest: str) -> None:
    """For history, review and export, which show every card."""
    if hasattr(table, "daily_try") and is_closed(table.daily_try.deal_id, guest):
        raise Refusal("daily_closed", "This is a Daily Deal that you have not finished. Play yours first.", 403)
