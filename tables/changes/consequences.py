"""What follows from any change, whoever made it."""

from msgspec.structs import replace

from tables.changes.bot_timing import schedule
from tables.changes.seat_moves import forget_spent_links
from tables.changes.seat_requests import drop_overtaken
from tables.state import TableState


def with_consequences(old: TableState, new: TableState, now: float) -> TableState:
    return replace(schedule(old, forget_spent_links(drop_overtaken(new, now)), now), version=old.version + 1)
