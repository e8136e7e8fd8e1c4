"""Choosing a game and its options, and saying what was chosen."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import asdict, replace

from engine.errors import BadOptions, quoted
from engine.games import GAMES, Game, find_game
from engine.options import Conflict, Field, Options, Value
from engine.rulebook import RulesPage, section
from engine.words import count, listed


class Description(Struct, frozen=True):
    goal: str
    house_rules: str
    seats: int
    sides: tuple[tuple[int, ...], ...]


class ValueEntry(Struct, frozen=True):
    value: Value
    label: str
    in_force: str  # the words for it in a table's line of house rules, or "" if it is not one


class OptionEntry(Struct, frozen=True):
    key: str
    label: str
    help: str
    default: Value
    choices: list[ValueEntry]
    house_rule: bool


class PresetEntry(Struct, frozen=True):
    name: str
    options: dict[str, Value]


class GameEntry(Struct, frozen=True):
    """A game as the table form offers it."""

    key: str
    name: str
    blurb: str
    seats: tuple[int, ...]
    bots: bool
    options: list[OptionEntry]
    presets: list[PresetEntry]
    conflicts: tuple[Conflict, ...]


def read_options(game_key: str, raw: Mapping[str, object]) -> Options:
    game = find_game(game_key)
    fields, fixed = {field.key: field for field in game.fields}, asdict(game.defaults)
    chosen = {}
    for typed_key, value in raw.items():
        key = typed_key.strip().lower()
        if key in fields:
            chosen[key] = _read_value(fields[key], value)
        elif key not in fixed:
            raise BadOptions(f"{game.name} has no option {quoted(typed_key)}. It has {listed(fields)}.")
        elif not _is_same(value, fixed[key]):
            raise BadOptions(f"The option {quoted(key)} cannot be changed in {game.name}. It has {listed(fields)}.")
    options = replace(game.defaults, **chosen)
    for conflict in game.conflicts:
        if conflict.options.items() <= asdict(options).items():
            raise BadOptions(conflict.reason)
    return options


def _is_same(value: object, choice: Value) -> bool:
    # By type too, since True == 1.
    return type(value) is type(choice) and (value.strip().lower() if isinstance(value, str) else value) == choice


def _read_value(field: Field, value: object) -> Value:
    for choice in field.choices:
        if _is_same(value, choice):
            return choice
    allowed = [str(choice).lower() for choice in field.choices if choice is not None]
    choose = f"from {allowed[0]} to {allowed[-1]}" if len(allowed) > 10 else listed(allowed, "or")
    raise BadOptions(f"The option {quoted(field.key)} cannot be {quoted(value)}. Choose {choose}.")


@lru_cache(maxsize=1024)
def offered(game_key: str, options: Options) -> dict[str, Value]:
    """The options that this game lets a table choose, with their values. Callers share the result."""
    return {field.key: getattr(options, field.key) for field in find_game(game_key).fields}


@lru_cache(maxsize=1024)
def describe(game_key: str, options: Options) -> Description:
    game = find_game(game_key)
    changed = [field.in_force[getattr(options, field.key)] for field in _house_rules(game, options)]
    goal = f"{game.best_score} after {count(options.hands, 'hand')}" if options.hands else game.goal(options)
    return Description(goal, " · ".join(changed), options.seats, game.sides(options))


def _house_rules(game: Game, options: Options) -> list[Field]:
    return [f for f in game.fields if f.in_force and getattr(options, f.key) != getattr(game.defaults, f.key)]


def rules_at_table(game_key: str, options: Options) -> RulesPage:
    """The game's rules page, led by whatever this table plays differently."""
    game = find_game(game_key)
    changes = [
        f"{field.in_force[getattr(options, field.key)]}. {field.explained.get(getattr(options, field.key), field.help)}"
        for field in _house_rules(game, options)
    ]
    goal = describe(game_key, options).goal
    if goal != describe(game_key, game.defaults).goal:
        changes.insert(0, f"{goal} wins.")
    if not changes:
        return game.rules
    here = section("At this table", *changes, "Everything else is as below.")
    return replace(game.rules, sections=(here, *game.rules.sections))


def catalogue() -> list[GameEntry]:
    return [
        GameEntry(
            game.key,
            game.name,
            game.blurb,
            game.seats,
            game.has_bots,
            [_entry(game, field) for field in game.fields],
            [PresetEntry(each.name, offered(game.key, read_options(game.key, each.changes))) for each in game.presets],
            game.conflicts,
        )
        for game in GAMES.values()
    ]


def _entry(game: Game, field: Field) -> OptionEntry:
    default = getattr(game.defaults, field.key)
    choices = [
        ValueEntry(value, label, "" if value == default else field.in_force.get(value, ""))
        for value, label in field.choices.items()
    ]
    return OptionEntry(field.key, field.label, field.help, default, choices, house_rule=bool(field.in_force))
