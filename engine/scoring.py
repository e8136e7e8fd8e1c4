"""The end of a hand, and perhaps of the game."""

from engine.contract import contract_of
from engine.events import Ended, Scored
from engine.move import Move
from engine.view import Summary


def score_hand(move: Move) -> None:
    game, state = move.game, move.state
    options, contract = state.options, contract_of(state)
    if state.trump is None:
        points = (0,) * len(state.scores)
        headline, detail = "Everyone passed", "Nobody named trump, so nobody scores."
    else:
        points = game.points(options, contract, state.tricks)
        headline, detail = game.explain(state, points)
    makers = () if state.maker is None else game.side(options, contract, state.maker)
    summary = Summary(
        hand_number=state.hand_number,
        dealer=state.dealer,
        trump=state.trump,
        maker=state.maker,
        partner=next((seat for seat in makers if seat != state.maker and seat not in state.out), None),
        alone=state.alone,
        made=None if state.maker is None else game.made(options, contract, state.tricks, state.maker),
        tricks=state.tricks,
        points=points,
        scores=tuple(score + gain for score, gain in zip(state.scores, points, strict=True)),
        last_trick=state.taken[-1] if state.taken else None,
        headline=headline,
        detail=detail,
    )
    move.add(Scored(summary))
    winners = game.winners(options, summary.scores, state.hand_number)
    if winners is not None:
        move.add(Ended(winners))
