"""How many hints give a reason about the cards, over turns drawn from whole games between bots."""

import argparse
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random
from statistics import median

from benchmarks.rig.report import print_table
from bots.advice.hints import hint
from bots.advice.turn import Turn
from bots.advice.why import reasons_for, turn_of
from bots.levels import choose
from engine.games import GAMES
from engine.play import deal, decide, new_game, pack
from engine.state import apply
from engine.view import View
from engine.visibility import view_of

ASKED = 0.2  # of the turns, so that the hints come from many hands


def turns(key: str, random: Random) -> Iterator[View]:
    """Only those with a choice: the reason for a forced card would flatter the figure."""
    while True:
        state = new_game(key, GAMES[key].defaults)
        while not state.finished:
            if state.turn is None:
                state = apply(state, deal(state, random.sample(pack(state), len(pack(state))), first_dealer=0))
                continue
            view = view_of(state, state.turn)
            if len(view.legal) > 1 and random.random() < ASKED:
                yield view
            state = apply(state, decide(state, choose(random.choice(("easy", "normal", "normal")), view)))


def kinds_in(view: View, action: str, words: str) -> set[str]:
    """The kinds of reason whose sentences the hint has, whichever trump it had in mind."""
    turn = turn_of(view, action)
    plans = turn.trumps if turn.bids else turn.calls or [turn.plan]
    reasons = (reason for plan in plans for reason in reasons_for(Turn(turn.state, turn.action, plan)))
    return {reason.kind for reason in reasons if reason.sentence in words}


def measure(keys: list[str], hints: int, seed: int, show: bool) -> dict[str, object]:
    games, kinds, lengths = [turns(key, Random(f"{seed} {key}")) for key in keys], [], []
    for view in map(next, islice(cycle(games), hints)):
        given = hint(view)
        kinds.append(kinds_in(view, given.action, given.reason))
        lengths.append(len(given.reason))
        if show:
            trick = " ".join(card for _, card in view.trick)
            print(f"{view.game} {view.trump or view.upcard or ''} [{' '.join(view.hand)}] {trick}: {given.reason}")
    return {
        "Games": GAMES[keys[0]].name if len(keys) == 1 else f"All {len(keys)}, in turn",
        "Hints": hints,
        "With a reason about the cards": f"{sum(map(bool, kinds)) / hints:.1%}",
        "Kinds of reason": len(set().union(*kinds)),
        "Median letters": median(lengths),
        "Most letters": max(lengths),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="print each hint with its cards")
    args = parser.parse_args()
    print_table([measure(keys, args.hints, args.seed, args.show) for keys in (["euchre"], list(GAMES))])


if __name__ == "__main__":
    main()
