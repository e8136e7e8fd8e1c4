"""Starting a round, rearranging or taking it back, its timer, and the finish."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from engine.play import new_game, pack
from engine.words import listed
from parties import limits
from parties.changes.parts import find_player, find_round, require_host, require_unfinished, with_round
from parties.changes.scores import closed
from parties.seating import ladder, pairs, progressive
from parties.seating.annealing import Pause
from parties.standings import by_table, standings
from parties.state import GAME, Deals, Match, Pairing, PartyState, Round, Seating, Settings, Timer
from tables.kinds.shuffling import SECURE, shuffled
from web.codes import new_code
from web.refusals import Refusal, TryAgain


class Overtaken(TryAgain):
    def __init__(self) -> None:
        super().__init__("The list of players kept changing while the round was being seated. Try again.")


def needs_seating(party: PartyState, person: str, number: int) -> bool:
    """False if that round is the one in play, as when two hosts tap at once."""
    require_host(party, person)
    require_unfinished(party)
    last = len(party.rounds)
    if number == last > 0:
        return False
    if number != last + 1:
        raise Refusal("wrong_round", f"The next round is round {last + 1}.")
    if last and (out := [str(match.number) for match in party.rounds[-1].matches if not match.score]):
        tables = f"table {out[0]} has" if len(out) == 1 else f"tables {listed(out)} have"
        raise Refusal("round_not_over", f"In round {last}, {tables} no score yet.")
    if number > party.settings.rounds:
        raise Refusal("no_more_rounds", "That was the last round. Add another, or finish the party.")
    if len(party.present) < (4 if party.settings.cards == "real" else 1):
        needs = "four players" if party.settings.cards == "real" else "a player"
        raise Refusal("too_few", f"A round needs at least {needs}.")
    return True


def seat(party: PartyState, rng: Random, pause: Pause = lambda: None) -> list[Seating]:
    """The next round, and any plan for those after it. Keep it off the event loop: the search can take a second."""
    settings, past, last = party.settings, [each.seating for each in party.rounds], party.rounds[-1:]
    players, bots = [player.id for player in party.present], settings.cards == "phones"
    if settings.format == "progressive":
        return progressive.plan_rounds(players, past, last[0].plan if last else (), settings.rounds, bots, rng, pause)
    if settings.format == "ladder":
        results = [[points for points in by_table(settings, each) if points] for each in party.rounds]
        return [ladder.climb(players, past, results, bots, rng)]
    points = {line.player: line.points for line in standings(party)}
    return [pairs.meet(_pairs(party), past, points, settings.rounds, bots, rng, pause)]


def start(party: PartyState, person: str, seen: PartyState, seatings: Sequence[Seating], now: float) -> PartyState:
    """`seatings` were worked out from `seen`. Someone who has joined since then plays from the round after."""
    number = len(seen.rounds) + 1
    if not needs_seating(party, person, number):
        return party
    if not seen.partners.items() <= party.partners.items():
        raise Overtaken
    if party.settings.format == "pairs":
        made = _pairs(seen).items() - seen.partners.items()
        pairings = sorted((one, other) for one, other in made if other and one < other)
        party = replace(party, pairings=(*party.pairings, *(Pairing(number, *pair) for pair in pairings)))
    (seating, *plan), seconds = seatings, 60 * (party.settings.minutes or 0)
    matches = tuple(_dealt(party, Match(table, seats)) for table, seats in enumerate(seating.tables, 1))
    rounds = [replace(each, plan=()) for each in party.rounds[:-1]] + [*party.rounds[-1:]]
    rounds.append(Round(number, matches, seating.byes, tuple(plan), _deals(party.settings)))
    timer = Timer(now + seconds, seconds) if seconds else None
    return _with_people_seated(party, replace(party, rounds=tuple(rounds), timer=timer))


def take_back(party: PartyState, person: str, number: int) -> PartyState:
    """On phones, storing it is refused if someone has made a move."""
    require_host(party, person)
    require_unfinished(party)
    if number == len(party.rounds) + 1:
        return party
    if find_round(party, number) is not party.rounds[-1] or _has_results(party.rounds[-1]):
        raise Refusal("round_begun", f"Round {number} has a score, so it cannot be taken back.")
    return _without_last_round(party)


def swap(party: PartyState, person: str, one: int, other: int) -> PartyState:
    """Either may be sitting out, and one may have come too late for the round. On phones, they are dealt afresh."""
    require_host(party, person)
    require_unfinished(party)
    round_, instead = find_round(party, len(party.rounds)), {one: other, other: one}
    names = [find_player(party, player).name for player in instead]
    if len(names) < 2 or instead.keys().isdisjoint(round_.seating.players):
        raise Refusal("cannot_swap", "Choose two players, of whom one at least is in this round.")

    def swapped(match: Match) -> Match:
        seats = tuple(player and instead.get(player, player) for player in match.seats)
        # In duplicate they have seen cards that every table holds.
        if seats == match.seats and not party.settings.duplicate:
            return match
        if _is_scored(match):
            raise Refusal("round_begun", f"Table {match.number} has a score, so its players cannot be changed.")
        return _dealt(party, replace(match, seats=seats))

    byes = tuple(instead.get(player, player) for player in round_.byes)
    changed = replace(round_, matches=tuple(map(swapped, round_.matches)), byes=byes, deals=_deals(party.settings))
    return _with_people_seated(party, with_round(party, changed))


def set_timer(party: PartyState, person: str, seconds: int | None, now: float) -> PartyState:
    require_host(party, person)
    if seconds is None:
        return replace(party, timer=None)
    if not party.in_play:
        raise Refusal("no_round", "The timer is for a round in play. Start one first.")
    if not 0 <= seconds <= 60 * limits.MINUTES:
        raise Refusal("bad_settings", f"The timer runs for {limits.MINUTES} minutes at most.")
    return replace(party, timer=Timer(now + seconds, seconds))


def finish(party: PartyState, person: str) -> PartyState:
    """A table on phones counts the hands that it has finished. One with real cards can still be scored by the host."""
    require_host(party, person)
    if party.rounds:
        last = party.rounds[-1]
        party = with_round(party, replace(last, matches=tuple(closed(party, match) for match in last.matches)))
    return replace(party, finished=True, timer=None)


def without_unplayed_round(party: PartyState) -> PartyState:
    """After the finish. On phones it would stand at 0-0 for good, where real cards' scores may yet come in."""
    if party.dealt and not _has_results(party.rounds[-1]):
        return _without_last_round(party)
    return party


def reopen(party: PartyState, person: str) -> PartyState:
    require_host(party, person)
    return replace(party, finished=False)


def _without_last_round(party: PartyState) -> PartyState:
    pairings = tuple(each for each in party.pairings if each.round < len(party.rounds))
    return replace(party, rounds=party.rounds[:-1], pairings=pairings, timer=None, seated={})


def _has_results(round_: Round) -> bool:
    """A table that was stopped in its first hand has none."""
    return any(match.given or match.entries or match.played for match in round_.matches)


def _pairs(party: PartyState) -> dict[int, int | None]:
    return pairs.pair_off(party.partners)


def _deals(settings: Settings) -> Deals | None:
    if not settings.duplicate:
        return None
    cards = pack(new_game(GAME, settings.options))
    return Deals(SECURE.randrange(4), tuple(shuffled(cards) for _ in range(settings.hands)))


def _with_people_seated(old: PartyState, new: PartyState) -> PartyState:
    """A table that was already dealt keeps its people, whoever has claimed their names since."""
    before, after, people = old.dealt, new.dealt, {player.id: player.person for player in new.players}
    seated = {person: code for person, code in old.seated.items() if code in after}
    for code in after.keys() - before.keys():
        for player in filter(None, after[code].seats):
            if not (person := people[player]):
                continue
            if person in seated and (other := after[seated[person]]).played is None:
                name = find_player(new, player).name
                raise Refusal("cannot_swap", f"{name}’s browser is still at table {other.number}, under another name.")
            seated[person] = code
    return replace(new, seated=seated)


def _dealt(party: PartyState, match: Match) -> Match:
    """A code that is new to the round has its table made as the round is stored."""
    return replace(match, code=new_code()) if party.settings.cards == "phones" else match


def _is_scored(match: Match) -> bool:
    return bool(match.score or match.entries)
