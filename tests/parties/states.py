"""A party as a value, for the tests of pure code."""

from msgspec.structs import replace

from engine.options import Options
from parties.state import PartyState, Player, Settings

SETTINGS = Settings(
    name="Friday",
    cards="real",
    format="progressive",
    rounds=8,
    hands=2,
    bye_points=None,
    duplicate=False,
    pace="normal",
    options=Options(),
    minutes=None,
)


def party(size, *rounds, **settings):
    players = tuple(Player(number, f"Player {number}") for number in range(1, size + 1))
    return PartyState(code="", settings=replace(SETTINGS, **settings), players=players, rounds=rounds)
