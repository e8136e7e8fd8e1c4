"""A bot's seat, promised to someone from the next hand."""

from collections.abc import Callable

from msgspec.structs import replace

from people.names import likeness
from tables.changes.bot_seats import seat_bot
from tables.changes.seats import has_own_seat, label_at, require_seated, seat_person, whoever_is_in, with_seat
from tables.changes.talk import announce
from tables.state import Latecomer, Occupant, TableState
from web.refusals import Refusal


def promise(table: TableState, seat: int, latecomer: Latecomer) -> TableState:
    """It replaces any earlier promise to the same player, who would otherwise see two hands."""
    table = cancel_promises(table, lambda other: _is_same_player(other, latecomer))
    bot = table.seats[seat]
    assert bot
    table = with_seat(table, seat, replace(bot, latecomer=latecomer))
    return announce(table, f"{latecomer.name} will take {bot.label}'s seat from the next hand.")


def cancel_promises(table: TableState, unwanted: Callable[[Latecomer], bool]) -> TableState:
    for seat, bot in enumerate(table.seats):
        if bot and bot.latecomer and unwanted(bot.latecomer):
            table = announce(with_seat(table, seat, replace(bot, latecomer=None)), f"{bot.label} is staying.")
    return table


def keep_bot(table: TableState, person: str, seat: int) -> TableState:
    require_seated(table, person)
    bot = whoever_is_in(table, seat)
    if not bot or not (latecomer := bot.latecomer):
        return table
    if latecomer.person != person and latecomer.person in table.gathering.present:
        raise Refusal("not_away", f"{latecomer.name} is here, and waiting for that seat.")
    return cancel_promises(table, lambda other: other is latecomer)


def seat_latecomers(table: TableState) -> TableState:
    """Nobody is dealt in while away. Their promise stands until the game is over, as a phone may only have locked."""
    for seat, bot in enumerate(table.seats):
        if bot and (latecomer := bot.latecomer) and latecomer.person in table.gathering.present:
            table = _seat(table, seat, bot, latecomer)
    return table if table.status == "playing" else cancel_promises(table, lambda _: True)


def seat_under(table: TableState, person: str, name: str) -> int | None:
    """The seat that this device already has under that name."""
    held = ((seat, each) for seat, each in enumerate(table.seats) if each and each.person == person)
    return next((seat for seat, each in held if likeness(name) in (likeness(each.name), likeness(each.label))), None)


def _seat(table: TableState, seat: int, bot: Occupant, latecomer: Latecomer) -> TableState:
    if (left := seat_under(table, latecomer.person, latecomer.name)) is not None:
        mover = table.seats[left]
        assert mover
        newcomer = Occupant(
            mover.name, mover.label, mover.person, face=mover.face, companion=mover.companion, cut=mover.cut
        )
        table = seat_bot(seat_person(table, seat, newcomer), left, bot.level or table.settings.bots)
    else:
        companion = latecomer.companion or has_own_seat(table, latecomer.person)
        label = label_at(table, seat, latecomer.name)
        newcomer = Occupant(latecomer.name, label, latecomer.person, face=latecomer.face, companion=companion)
        table = seat_person(table, seat, newcomer)
    return announce(table, f"{newcomer.label} takes over from {bot.label}.")


def _is_same_player(one: Latecomer, other: Latecomer) -> bool:
    both_own = not (one.companion or other.companion)
    return one.person == other.person and (both_own or likeness(one.name) == likeness(other.name))
