"""Proving one card best, from a seat's view alone.

The solver plays with all cards open, so a card that it likes may only be good for someone who goes on to guess right
in every layout. A proof gives that help to the other cards only. The best card must match them with the seat's later
cards fixed beforehand, and with everyone else, even a partner, doing their worst.
"""

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from bots.endings.ending import Ending
from bots.hand_strength import without
from bots.position import Position
from bots.puzzles import Harm, Mistake, Proof
from bots.puzzles.dangers import danger


def prove(position: Position, ending: Ending | None) -> Proof | None:
    """In Euchre, of an `ending` from `solve`. One from `sample` only shows that a proof is worth trying."""
    if ending is None or len(ending.cards) < 2 or (card := ending.best) is None:
        return None
    left = without(position.hand, card)
    tried = [_sure(position, ending, card, then) for then in (left if len(left) > 1 else [None])]
    proofs = [proof for proof in tried if proof]
    if len(proofs) == 2 and proofs[0].mistakes == proofs[1].mistakes:
        return replace(proofs[0], then=None)
    return max(proofs, key=lambda proof: min(mistake.share for mistake in proof.mistakes.values()), default=None)


def with_dangers(position: Position, ending: Ending, proof: Proof) -> Proof:
    points = dict(zip(ending.cards, ending.points.T, strict=True))
    mistakes = {
        card: replace(mistake, danger=danger(position, ending, points[proof.card] > points[card]))
        for card, mistake in proof.mistakes.items()
    }
    return replace(proof, mistakes=mistakes)


def _sure(position: Position, ending: Ending, card: str, then: str | None) -> Proof | None:
    sure, mistakes = ending.sure(card, then), {}
    for other, at_best in zip(ending.cards, ending.points.T, strict=True):
        if other != card:
            costly = sure > at_best
            if (sure < at_best).any() or not costly.any():
                return None
            share = float(np.average(costly, weights=ending.weights))
            mistakes[other] = Mistake(share, _harm(position.making, sure[costly], at_best[costly]))
    return Proof(card, then, ending.layouts, mistakes)


def _harm(making: bool, best: NDArray[np.float64], worse: NDArray[np.float64]) -> Harm:
    """From the net points in the layouts where a card costs."""
    is_over_the_euchre = (best > 0) & (worse < 0)
    if is_over_the_euchre.all():
        return "euchred" if making else "no_euchre"
    if is_over_the_euchre.any():
        return "several"
    return "no_march" if making else "their_march"
