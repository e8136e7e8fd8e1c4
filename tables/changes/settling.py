"""What follows from any change, whoever made it."""

from msgspec.structs import replace

from tables.changes.asking import drop_overtaken
from tables.changes.moving import forget_spent_links
from tables.changes.pacing import schedule
from tables.state import TableState


def settle(old: TableState, new: TableState, now: float) -> TableState:
    return replace(schedule(old, forget_spent_links(drop_overtaken(new, now)), now), version=old.version + 1)
