"""The players that a match can name."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from random import Random

from bots import levels
from bots.arena.external import ExternalPlayer, PlayerFailed
from bots.seeding import seed_for
from engine.view import View

NAMES = (*levels.LEVELS, "random", "pimc50")
OUTSIDE = "exec:"


@dataclass(frozen=True)
class Player:
    name: str
    choose: Callable[[View, int], str]
    # Processor time is steady on a busy machine, but another program can be timed only by the wall.
    clock: Callable[[], float] = time.thread_time


def clean_name(typed: str) -> str:
    name = typed.strip()
    if name.lower().startswith(OUTSIDE):
        return OUTSIDE + name[len(OUTSIDE) :]
    if name.lower() not in NAMES:
        raise PlayerFailed(f"There is no player {typed!r}. Choose {', '.join(NAMES)} or {OUTSIDE}COMMAND.")
    return name.lower()


def prepare(name: str, view: View) -> None:
    """Check that a player can play this view's game, and compile what it needs before any clock runs."""
    if name == "sharp":
        levels.warm_up()
    elif name == "pimc50":
        from bots.arena import pimc
        from bots.sharp.standard.knowledge import covers

        if not covers(view):
            raise PlayerFailed("pimc50 plays only four-handed Euchre with 24 cards and the usual calls.")
        pimc.choose(view, 0)


def engage(name: str, patience: float, cleanup: ExitStack) -> Player:
    if name.startswith(OUTSIDE):
        external = ExternalPlayer(name.removeprefix(OUTSIDE), patience)
        cleanup.callback(external.close)
        return Player(name, lambda view, _: external.choose(view), time.perf_counter)
    if name == "random":
        return Player(name, lambda view, seed: Random(seed_for(view, seed)).choice(view.legal))
    if name == "pimc50":
        from bots.arena import pimc

        return Player(name, pimc.choose)
    return Player(name, partial(levels.choose, name))
