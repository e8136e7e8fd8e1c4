"""Finding a puzzle: Normal plays deal after deal, until a turn comes up that has a proof and suits the level."""

from collections.abc import Iterator
from random import Random

from bots.endings import MOST_TRICKS, sample, solve
from bots.endings.ending import Ending
from bots.endings.layouts import Layouts
from bots.position import Position
from bots.puzzles import Found, Solution
from bots.puzzles.levels import LEVELS, Level, could_suit, suits
from bots.puzzles.lines import Events, by_normal
from bots.puzzles.proving import prove
from bots.puzzles.showing import shown
from engine.games.euchre import Euchre
from engine.known_state import known_state
from engine.play import deal, decide, legal, new_game, pack
from engine.state import State, apply
from engine.visibility import view_of

DEALS = 300  # to one search, which keeps each job short
LONERS_KEPT = 1 / 4  # with no partner to allow for they are easily proved, and would crowd out the rest
GLANCE = 40  # layouts, which are enough to turn most positions down


def generate(level: int, seed: int) -> Found | None:
    """The same seed gives the same puzzle, or None if its deals hold none."""
    chance, wanted = Random(seed), LEVELS[level]
    for _ in range(DEALS):
        for state, events in _turns(chance, wanted):
            if solution := puzzle_at(state, wanted):
                return Found(events, solution)
    return None


def _turns(chance: Random, level: Level) -> Iterator[tuple[State, Events]]:
    """The choices in one deal's last tricks, each with the events that led to it."""
    state = new_game(Euchre.key, Euchre.defaults)
    events = deal(state, chance.sample(pack(state), len(pack(state))), chance.randrange(4))
    state, may_be_alone = apply(state, events), chance.random() < LONERS_KEPT
    while state.turn is not None and len(state.hands[state.turn]) >= level.least_tricks and not _is_settled(state):
        if state.alone and not may_be_alone:
            return
        if len(state.hands[state.turn]) <= MOST_TRICKS and len(legal(state)) > 1:
            yield state, events
        step = decide(state, by_normal(state))
        state, events = apply(state, step), events + step


def _is_settled(state: State) -> bool:
    makers = sum(state.tricks[(state.maker or 0) % 2 :: 2])
    defenders = len(state.taken) - makers
    return defenders >= 3 or (makers >= 3 and defenders > 0)


def puzzle_at(state: State, level: Level) -> Solution | None:
    view = view_of(state, state.turn)
    position = Position(known_state(view))
    if not _is_promising(position, level):
        return None
    for weigh in sample, solve:
        proof = prove(position, ending := weigh(view))
        if not (ending and proof and suits(level, position, proof)):
            return None
    assert ending and proof
    return shown(state, ending, proof, costing=[*proof.mistakes])


def _is_promising(position: Position, level: Level) -> bool:
    """Whether a card that would suit the level is the best in a few layouts."""
    wanted = [card for card in position.playable if could_suit(level, position, card)]
    if not wanted:
        return False
    layouts = Layouts(position, merging=False)
    return Ending(layouts, *layouts.drawn(GLANCE), layouts.count).best in wanted
