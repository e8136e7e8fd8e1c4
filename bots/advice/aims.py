"""What a seat is playing for, worked out from its game's scoring."""

from typing import NamedTuple

from bots.position import Position


class Aim(NamedTuple):
    """A number of tricks at which the hand's score changes."""

    tricks: int
    wanted: bool  # to reach it, or to stay under it
    verb: str
    rest: str  # after the verb: "the 3 tricks needed"


STOP_THE_MARCH = Aim(1, True, "stop", "the march")


def aims(position: Position) -> list[Aim]:
    """Those still open, the chief one first: the march in a lone hand, and otherwise the tricks needed."""
    state, taken = position.state, position.tricks_taken
    if state.trump is None:
        return []
    # A partner who is still secret may have taken any of the tricks so far.
    most = position.hand_size if position.has_secret_partner else taken + _tricks_left(position)
    found = [aim for tricks in range(taken + 1, most + 1) if (aim := _aim_at(position, tricks))]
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
    if tricks == position.quota:
        return Aim(tricks, True, "get", "the euchre" if defends else f"the {tricks} tricks needed")
    return Aim(tricks, True, "take", f"at least {tricks} tricks")


def _points(position: Position, taken: int) -> tuple[int, ...]:
    """If the seat takes so many tricks, and a rival the rest: the maker, if that is one."""
    tricks, maker = [0] * len(position.seats), position.state.maker
    rival = maker if maker is not None and maker in position.rivals else position.rivals[0]
    tricks[position.seat], tricks[rival] = taken, position.hand_size - taken
    return position.game.points(position.options, position.contract, tricks)
