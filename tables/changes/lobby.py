"""Making a table, sitting down and arranging the seats. There is no host: any seated person may do any of it."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.errors import BadOptions
from engine.games import GAMES, find_game
from engine.options import Options
from engine.table_form import offered, read_options
from people.faces import read_face
from people.names import read_name
from tables.changes import tally
from tables.changes.bot_seats import seat_bot
from tables.changes.seats import (
    has_own_seat,
    in_lobby,
    label_at,
    own_seat,
    require_lobby,
    require_no_game,
    require_seated,
    seat_person,
    speaker,
    whoever_is_in,
    with_gathering,
    with_seat,
)
from tables.changes.talk import announce
from tables.kinds.registry import require_right
from tables.kinds.shuffling import new_secret
from tables.state import Level, Occupant, Pace, Settings, TableState
from web.codes import new_code
from web.refusals import Refusal


def new_table(game: str, options: Mapping[str, object], bots: Level, pace: Pace, hints: bool) -> TableState:
    settings = Settings(*_choose(game, options), bots, pace, hints)
    return TableState(code=new_code(), settings=settings, seats=(None,) * settings.size, next_secret=new_secret())


def sit(
    table: TableState, person: str, name: str, seat: int | None, face: str | None = None, companion: bool | None = None
) -> TableState:
    require_right(table, person, "sit")
    require_no_game(table)
    name = read_name(name)
    if seat is None:
        empty = [seat for seat, occupant in enumerate(table.seats) if not occupant]
        bots = [seat for seat, occupant in enumerate(table.seats) if occupant and not occupant.person]
        if not empty + bots:
            raise Refusal("table_full", "Every seat is taken. You can still watch.")
        seat = (empty + bots)[0]
    if (occupant := whoever_is_in(table, seat)) and occupant.person:
        raise Refusal("seat_taken", f"{occupant.label} already has that seat.")
    if companion is None:
        companion = tally.is_companion(table, person, name)
    newcomer = Occupant(
        name,
        label_at(table, seat, name),
        person,
        face=read_face(face),
        companion=companion or has_own_seat(table, person),
    )
    return seat_person(table, seat, newcomer)


def rename(table: TableState, person: str, seat: int, name: str) -> TableState:
    occupant, name = own_seat(table, person, seat), read_name(name)
    renamed = replace(occupant, name=name, label=label_at(table, seat, name))
    return tally.follow(with_seat(table, seat, renamed), occupant, renamed)


def set_face(table: TableState, person: str, seat: int, face: str) -> TableState:
    occupant = own_seat(table, person, seat)
    changed = replace(occupant, face=read_face(face))
    return tally.follow(with_seat(table, seat, changed), occupant, changed)


def swap(table: TableState, person: str, seat: int, to: int) -> TableState:
    require_lobby(table, person)
    first, second = whoever_is_in(table, seat), whoever_is_in(table, to)
    return with_seat(with_seat(table, seat, second), to, first)


def free(table: TableState, person: str, seat: int) -> TableState:
    require_lobby(table, person)
    occupant = whoever_is_in(table, seat)
    if occupant and occupant.person not in (None, person):
        table = announce(table, f"{speaker(table, person)} freed {occupant.label}'s seat.")
    return with_seat(table, seat, None)


def set_bot(table: TableState, person: str, seat: int, level: Level) -> TableState:
    require_lobby(table, person)
    occupant = whoever_is_in(table, seat)
    if occupant and occupant.person:
        raise Refusal("seat_taken", f"{occupant.label} has that seat. Free it first.")
    return with_seat(table, seat, replace(occupant, level=level)) if occupant else seat_bot(table, seat, level)


def change_settings(
    table: TableState,
    person: str,
    game: str | None = None,
    options: Mapping[str, object] | None = None,
    bots: Level | None = None,
    pace: Pace | None = None,
    hints: bool | None = None,
    change_options: Mapping[str, object] | None = None,
) -> TableState:
    require_seated(table, person)
    old = table.settings
    if (game, options, bots, hints, change_options) == (None,) * 5:
        return replace(table, settings=replace(old, pace=pace or old.pace))
    require_lobby(table, person)
    game, chosen = _choose(old.game if game is None else game, options or {})
    earlier = table.gathering.earlier_options | {old.game: old.options}
    if options is None and (game == old.game or change_options is not None):
        chosen = earlier.get(game, chosen)
    if change_options:
        game, chosen = _choose(game, {**offered(game, chosen), **change_options})
    if game != old.game:
        table = with_gathering(table, earlier_options=earlier)
    new = Settings(game, chosen, bots or old.bots, pace or old.pace, old.hints if hints is None else hints)
    seats = table.seats
    if new.bots != old.bots:
        seats = tuple(replace(each, level=new.bots) if each and not each.person else each for each in seats)
    return replace(table, settings=new, seats=_resize(seats, new))


def back_to_lobby(table: TableState, person: str) -> TableState:
    require_right(table, person, "rematch")
    require_seated(table, person)
    require_no_game(table)
    return in_lobby(table)


def _choose(game: str, options: Mapping[str, object]) -> tuple[str, Options]:
    try:
        return find_game(game).key, read_options(game, options)
    except BadOptions as error:
        raise Refusal("bad_options", str(error)) from None


def _resize(seats: tuple[Occupant | None, ...], settings: Settings) -> tuple[Occupant | None, ...]:
    size = settings.size
    if size >= len(seats):
        return seats + (None,) * (size - len(seats))
    people = [occupant for occupant in seats if occupant and occupant.person]
    if len(people) > size:
        name = GAMES[settings.game].name
        raise Refusal("too_many_players", f"{name} seats {size} and {len(people)} are seated. Free a seat first.")
    # People beyond the new last seat move into the places that are empty or a bot's.
    displaced = [occupant for occupant in seats[size:] if occupant in people]
    return tuple(displaced.pop(0) if displaced and each not in people else each for each in seats[:size])
