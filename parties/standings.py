"""Who has how many points. They are worked out from the scores each time, so a correction needs nothing undone."""

from collections import Counter, defaultdict
from statistics import fmean

from msgspec import Struct

from parties.matchpoints import matchpoints
from parties.state import PartyState, Round, Settings

PODIUM = 3
DIGITS = 9  # past which two sums of averages differ only by rounding


class PartyStanding(Struct, frozen=True):
    player: int
    points: float  # matchpoints, in duplicate
    rank: int
    loners: int
    played: int  # rounds, with those sat out
    sat_out: int
    moved: int  # places gained by the latest round that has a score


class PartyPrizes(Struct, frozen=True):
    """Player ids. Those who tie share a prize."""

    podium: list[int]
    loners: list[int]
    booby: list[int]


def counts_yet(settings: Settings, round_: Round) -> bool:
    """Duplicate's scores would tell the tables still playing what the cards are worth."""
    return not settings.duplicate or round_.is_over


def earned(party: PartyState) -> list[dict[int, float]]:
    """By round and then by player, with the sit-outs of each round that is over or was cut short with a score."""
    return _with_sit_outs(party, [_at_tables(party.settings, each) for each in party.rounds])


def standings(party: PartyState) -> list[PartyStanding]:
    """Best first, and then in joining order."""
    at_tables = [points for each in party.rounds if (points := _at_tables(party.settings, each))]
    scored, loners = _with_sit_outs(party, at_tables), _loners(party)
    totals = _totals(party, scored)
    ranks = _ranks(totals)
    before = _ranks(_totals(party, _with_sit_outs(party, at_tables[:-1]))) if len(scored) > 1 else ranks
    played, at_a_table = (Counter(player for each in rounds for player in each) for rounds in (scored, at_tables))
    sat_out = played - at_a_table
    return [
        PartyStanding(each, totals[each], rank, loners[each], played[each], sat_out[each], before[each] - rank)
        for each, rank in ranks.items()
    ]


def prizes(lines: list[PartyStanding]) -> PartyPrizes:
    """Only sitting out wins nothing. Leaving early does not win the booby prize, nor does anyone on the podium."""
    played = [line for line in lines if line.played > line.sat_out]
    podium = [
        player for player, rank in _ranks({line.player: line.points for line in played}).items() if rank <= PODIUM
    ]
    most_loners, most_rounds = (max((getattr(line, key) for line in played), default=0) for key in ("loners", "played"))
    stayed = [line for line in played if line.played == most_rounds and line.player not in podium]
    return PartyPrizes(
        podium=podium,
        loners=[line.player for line in played if line.loners == most_loners > 0],
        booby=[line.player for line in stayed if line.points == stayed[-1].points],
    )


def plain(points: float) -> float:
    """Whole numbers are written without a point."""
    rounded = round(points, DIGITS)
    return int(rounded) if rounded == int(rounded) else rounded


def by_table(settings: Settings, round_: Round) -> list[tuple[float, ...] | None]:
    """What each side of each table has earned, or None until it counts."""
    if not counts_yet(settings, round_):
        return [None] * len(round_.matches)
    if not settings.duplicate:
        return [score.points if (score := match.score) else None for match in round_.matches]
    by_hand = [matchpoints(round_.matches, hand) for hand in range(settings.hands)]
    return [tuple(map(sum, zip(*table, strict=True))) for table in zip(*by_hand, strict=True)]


def _with_sit_outs(party: PartyState, at_tables: list[dict[int, float]]) -> list[dict[int, float]]:
    """For as many rounds as `at_tables` has."""
    own = defaultdict(list)
    for points in at_tables:
        for player, won in points.items():
            own[player].append(won)

    def for_sitting_out(player: int, others: dict[int, float]) -> float:
        if party.settings.bye_points is not None:
            return party.settings.bye_points
        # Until they have an average of their own, they have the room's.
        return fmean(own[player] or others.values())

    return [
        points
        | {
            player: for_sitting_out(player, points)
            for player in each.byes
            if each.is_over or (party.finished and points)
        }
        for each, points in zip(party.rounds, at_tables, strict=False)
    ]


def _totals(party: PartyState, by_round: list[dict[int, float]]) -> dict[int, float]:
    return {player.id: plain(sum(each.get(player.id, 0) for each in by_round)) for player in party.players}


def _ranks(totals: dict[int, float]) -> dict[int, int]:
    order = sorted(totals, key=lambda player: -totals[player])
    first_with = {totals[player]: rank for rank, player in reversed(list(enumerate(order, 1)))}
    return {player: first_with[totals[player]] for player in order}


def _at_tables(settings: Settings, round_: Round) -> dict[int, float]:
    return {
        player: points[seat % 2]
        for match, points in zip(round_.matches, by_table(settings, round_), strict=True)
        for seat, player in enumerate(match.seats)
        if points and player
    }


def _loners(party: PartyState) -> Counter[int | None]:
    loners: Counter[int | None] = Counter()
    for match in (match for each in party.rounds if counts_yet(party.settings, each) for match in each.matches):
        if (score := match.score) and any(score.loners):
            loners.update(dict(zip(match.seats, score.loners, strict=True)))
    return loners
