"""What a club's tables and parties start from."""

from typing import Any

from msgspec import Struct, convert, to_builtins

from engine.games import GAMES
from engine.table_form import describe, offered, read_options
from parties.state import GAME
from tables.changes import lobby
from tables.state import Level, Pace

Fields = dict[str, Any]


class HouseRules(Struct, forbid_unknown_fields=True):
    game: str = "euchre"
    options: dict[str, Any] = {}
    bots: Level = "normal"
    pace: Pace = "normal"
    hints: bool = False


def checked(rules: HouseRules) -> Fields:
    """To be stored, with every option spelled out."""
    settings = lobby.new_table(rules.game, rules.options, rules.bots, rules.pace, rules.hints).settings
    return dict(to_builtins(settings), options=offered(settings.game, settings.options))


def in_words(stored: Fields) -> str:
    rules = convert(stored, HouseRules)
    about = describe(rules.game, read_options(rules.game, rules.options))
    return " · ".join(filter(None, [GAMES[rules.game].name, about.goal, about.house_rules]))


def for_table(stored: Fields, asked: Fields) -> Fields:
    """Whatever the request leaves out is as the club has it."""
    rules = convert(stored, HouseRules)
    same_game = asked.get("game", rules.game).strip().lower() == rules.game
    return stored | asked | {"options": (rules.options if same_game else {}) | asked.get("options", {})}


def for_party(stored: Fields, asked: Fields) -> Fields:
    """A party has its own goal, and duplicate cannot deal one table again."""
    rules = convert(stored, HouseRules)
    allowed = {field.key for field in GAMES[GAME].fields if field.in_force} if rules.game == GAME else set()
    allowed -= {"ace_no_face"} if asked.get("duplicate") else set()
    usual = {key: value for key, value in rules.options.items() if key in allowed}
    return asked | {"options": usual | asked.get("options", {})}
