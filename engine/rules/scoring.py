"""The end of a hand, and perhaps of the game."""

from collections.abc import Iterator, Sequence

from engine.contract import contract_of
from engine.events import Ended, Scored
from engine.options import Options
from engine.rules.hooks import Rules
from engine.rules.move import Move
from engine.state import State
from engine.view import Moment, Summary
from engine.words import count, listed, who


def score_hand(game: Rules, move: Move) -> None:
    state = move.state
    options, contract = state.options, contract_of(state)
    if state.trump is None:
        points = (0,) * len(state.scores)
        headline, detail = "Everyone passed", "Nobody named trump, so nobody scores."
    else:
        points = game.points(options, contract, state.tricks)
        headline, detail = game.explain(state, points)
    makers = () if state.maker is None else game.side(options, contract, state.maker)
    made = None if state.maker is None else game.made(options, contract, state.tricks, state.maker)
    scores = tuple(score + gain for score, gain in zip(state.scores, points, strict=True))
    winners = game.winners(options, scores, state.hand_number)
    summary = Summary(
        hand_number=state.hand_number,
        dealer=state.dealer,
        trump=state.trump,
        maker=state.maker,
        partner=next((seat for seat in makers if seat != state.maker and seat not in state.out), None),
        alone=state.alone,
        made=made,
        tricks=state.tricks,
        points=points,
        scores=scores,
        last_trick=state.taken[-1] if state.taken else None,
        headline=headline,
        detail=detail,
        moments=(*_moments_of_play(game, state, makers, made), *_moments_of_score(game, state, scores, winners)),
        verdict=_verdict(game, options, scores, winners),
    )
    move.add(Scored(summary))
    if winners is not None:
        move.add(Ended(winners))


def in_the_barn(game: Rules, options: Options, scores: Sequence[int]) -> tuple[int, ...]:
    """The seats that are one point from the goal, while nobody has reached it."""
    leaders = game.leaders(options, scores)
    return leaders if options.hands is None and game.standing(options, scores[leaders[0]]) == -1 else ()


def _moments_of_play(game: Rules, state: State, makers: tuple[int, ...], made: bool | None) -> Iterator[Moment]:
    playing = [seat for seat in range(len(state.scores)) if seat not in state.out]
    if made is False:
        yield Moment("set" if state.bid else "euchre", tuple(seat for seat in playing if seat not in makers))
    elif state.taken and sum(state.tricks[seat] for seat in makers) == game.hand_size(state.options):
        seats = tuple(seat for seat in playing if seat in makers)
        yield Moment("top_bid" if isinstance(state.bid, str) else "lone_march" if state.alone else "march", seats)


def _moments_of_score(
    game: Rules, state: State, scores: tuple[int, ...], winners: tuple[int, ...] | None
) -> Iterator[Moment]:
    if winners:
        pointless = all(score <= 0 for seat, score in enumerate(scores) if seat not in winners)
        if pointless and game.starting_score == 0 and state.options.hands is None:
            yield Moment("skunk", winners)
        yield Moment("win", winners)
    elif arrived := [seat for seat in in_the_barn(game, state.options, scores) if scores[seat] != state.scores[seat]]:
        yield Moment("barn", tuple(arrived))


def _verdict(game: Rules, options: Options, scores: tuple[int, ...], winners: tuple[int, ...] | None) -> str:
    """Why the game ended as it did, or did not end, where the scores alone would leave people wondering."""
    leaders = game.leaders(options, scores)
    tied = leaders not in game.sides(options)
    if options.hands is not None:
        after = f"after {count(options.hands, 'hand')}"
        if winners == ():
            return f"Nobody is ahead {after}, so the game is a tie."
        if winners and tied:
            return f"{who(*winners)} are tied {after}, so they share the win."
        if not winners or game.starting_score == 0:
            return ""
        how = "farthest past" if game.standing(options, scores[winners[0]]) > 0 else "nearest to"
        goals = sorted(goal for goal in game.goals(options) if goal is not None)
        return f"{who(*winners)} is {how} {listed(map(str, goals), 'or')} {after}."
    home = tuple(seat for seat, score in enumerate(scores) if game.standing(options, score) >= 0)
    if winners and not home:
        sunk = [seat for seat in range(len(scores)) if seat not in winners]
        return f"{who(*sunk)} have sunk {-min(scores)} below zero, which ends the game."
    if not home or home in game.sides(options):
        return ""
    if winners is None:
        return f"{who(*leaders)} are tied at {scores[leaders[0]]}, so play goes on."
    if tied:
        return f"{who(*winners)} reached the goal in the same hand and are tied, so they share the win."
    ahead = f"{who(*winners)} {'is' if len(winners) == 1 else 'are'} farthest past it"
    return f"{who(*home)} {'both' if len(home) == 2 else 'all'} reached the goal, and {ahead}."
