"""The end of a hand, and perhaps of the game."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.cards import HAND_SIZE
from engine.contract import contract_of
from engine.events import Ended, Scored
from engine.move import Move
from engine.view import Moment, Summary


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
    winners = game.winners(options, summary.scores, state.hand_number)
    moments = (*_of_the_hand(move, summary, makers), *_of_the_score(move, summary.scores, winners))
    move.add(Scored(replace(summary, moments=moments)))
    if winners is not None:
        move.add(Ended(winners))


def _of_the_hand(move: Move, summary: Summary, makers: tuple[int, ...]) -> Iterator[Moment]:
    state = move.state
    playing = [seat for seat in range(len(state.scores)) if seat not in state.out]
    if summary.made is False:
        yield Moment("euchre", tuple(seat for seat in playing if seat not in makers))
    elif state.taken and sum(state.tricks[seat] for seat in makers) == HAND_SIZE:
        yield Moment("lone_march" if state.alone else "march", tuple(seat for seat in playing if seat in makers))


def _of_the_score(move: Move, scores: tuple[int, ...], winners: tuple[int, ...] | None) -> Iterator[Moment]:
    game, options = move.game, move.state.options
    to_a_goal = options.hands is None
    if winners:
        losers = [score for seat, score in enumerate(scores) if seat not in winners]
        if to_a_goal and game.starting_score == 0 and max(losers) <= 0:
            yield Moment("skunk", winners)
        yield Moment("win", winners)
    elif to_a_goal and max(game.standing(options, score) for score in scores) == -1:
        for side in game.sides(options):
            if game.standing(options, scores[side[0]]) == -1 and scores[side[0]] != move.state.scores[side[0]]:
                yield Moment("barn", side)
