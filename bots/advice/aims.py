"""What a seat is playing for, worked out from its game's scoring."""

from itertools import combinations_with_replacement
from typing import NamedTuple

from bots.position import Position


class Aim(NamedTuple):
    """A number of tricks at which the hand's score changes."""

    tricks: int
    wanted: bool  # to reach it, or to stay under it
    verb: str
    rest: str  # after the verb: "the 3 tricks needed"
    is_count: bool = True  # false where it depends on how the other seats' tricks fall too

    @property
    def is_extra(self) -> bool:
        """Whether it is only one of a run of tricks that each score."""
        return self.rest.startswith("at least")


STOP_THE_MARCH = Aim(1, True, "stop", "the march")


def aims(position: Position) -> list[Aim]:
    """Those still open, the chief one first: the march in a lone hand, and otherwise the tricks needed."""
    state, taken = position.state, position.tricks_taken
    if state.trump is None:
        return []
    # A partner who is still secret may have taken any of the tricks so far.
    most = position.hand_size if position.has_secret_partner else taken + _tricks_left(position)
    found = [aim for tricks in range(taken + 1, most + 1) if (aim := _aim_at(position, tricks))]
    if _is_by_comparison(position):
        most = position.making and len(_results_for_maker(position)) > 1
        return [Aim(position.quota, True, "take", "more tricks than anyone else", is_count=False)] * most + found
    return sorted(found, key=lambda aim: (not is_lone_march(position, aim), aim.tricks != position.quota))


def is_lone_march(position: Position, aim: Aim) -> bool:
    """Whether the aim is to take every trick alone, or to stop a loner from doing so."""
    return position.state.alone and (aim.tricks == position.hand_size if position.making else aim == STOP_THE_MARCH)


def is_settled(position: Position) -> bool:
    """Whether every seat's points are the same whoever takes the tricks that are left."""
    left, results = _tricks_left(position), set()
    for rival in position.rivals:
        for ours in range(left + 1):
            tricks = list(position.state.tricks)
            tricks[position.seat] += ours
            tricks[rival] += left - ours
            results.add(position.game.points(position.options, position.contract, tricks))
    return len(results) == 1


def _is_by_comparison(position: Position) -> bool:
    """Whether a maker can succeed with fewer tricks than the quota, when the rest are spread among the others."""
    game, options, contract, maker = position.game, position.options, position.contract, position.state.maker
    if maker is None or (short := game.quota(options, contract, maker) - 1) < 0:
        return False
    others = [seat for seat in position.seats if seat not in game.side(options, contract, maker)]
    takers = [maker] * short + (others * position.hand_size)[: position.hand_size - short]
    return game.made(options, contract, [takers.count(seat) for seat in position.seats], maker)


def _results_for_maker(position: Position) -> set[bool]:
    """Whether the seat succeeds, for each way in which the tricks that are left could fall."""
    so_far = position.state.tricks
    ways = combinations_with_replacement(position.seats, _tricks_left(position))
    ends = ([taken + takers.count(seat) for seat, taken in enumerate(so_far)] for takers in ways)
    return {position.game.made(position.options, position.contract, tricks, position.seat) for tricks in ends}


def _tricks_left(position: Position) -> int:
    return position.hand_size - sum(position.state.tricks)


def _aim_at(position: Position, tricks: int) -> Aim | None:
    seat, maker = position.seat, position.state.maker
    short, reached = (_points(position, each) for each in (tricks - 1, tricks))
    defends = maker is not None and not position.making
    if short[seat] == reached[seat]:
        stops_march = defends and tricks == 1 and short != reached
        return STOP_THE_MARCH if stops_march else None
    before, after = (
        position.game.standing(position.options, position.state.scores[seat] + points[seat])
        for points in (short, reached)
    )
    if after < before and tricks == position.quota:
        return Aim(tricks, False, "climb", f"toward {position.options.target} with a penalty")
    if after < before:
        return Aim(tricks, False, "stay", f"under {tricks} tricks")
    if tricks == position.hand_size:
        return Aim(tricks, True, "take", f"all {tricks} tricks")
    if tricks == 1:
        return Aim(tricks, True, "take", "a trick")
    if tricks == position.quota and defends and position.winning_bid:
        return Aim(tricks, True, "set", "the bid")
    if tricks == position.quota and not _is_by_comparison(position):
        return Aim(tricks, True, "get", "the euchre" if defends else f"the {tricks} tricks needed")
    return Aim(tricks, True, "take", f"at least {tricks} tricks")


def _points(position: Position, taken: int) -> tuple[int, ...]:
    """If the seat takes so many tricks, and a rival the rest: the maker, if that is one."""
    tricks, maker = [0] * len(position.seats), position.state.maker
    rival = maker if maker is not None and maker in position.rivals else position.rivals[0]
    tricks[position.seat], tricks[rival] = taken, position.hand_size - taken
    return position.game.points(position.options, position.contract, tricks)
