"""Each scored table of a club's party is one result, which follows the party's corrections."""

from collections.abc import Collection

from clubs.models import Club, Place, Result
from clubs.results import storing
from clubs.results.roll import Roll
from clubs.standings.games import Player, Side, by_score, mostly_bots
from parties.standings import counts_yet
from parties.state import Match, PartyState, Score
from parties.store.loading import load
from tables.state import TableState

Key = tuple[int, str]  # the round, and the table's number


def record_change(old: PartyState, new: PartyState, **_: object) -> None:
    """With the party locked."""
    rounds = _rounds_affected(old, new)
    if not rounds or not (club := Club.objects.filter(parties__party=new.id).first()):
        return
    results = club.results.filter(code=new.code, round__in=rounds)
    rows, stored = {(each.round, each.key): each for each in results}, {each.id: each for each in storing.read(results)}
    members, scored = _members(club, old, new), _scored(new, rounds)
    for key in sorted(rows.keys() - scored.keys()):
        rows[key].delete()
    for key, (match, score) in scored.items():
        if row := rows.get(key):
            earlier = stored[row.pk].sides
            sides = _sides(new, match, score, members, earlier)
            if (sides, _is_abandoned(match)) != (earlier, row.abandoned):
                storing.correct(row, sides, _is_abandoned(match))
        else:
            _add(club, new, key, match, _sides(new, match, score, members))


def record_table(table: TableState, **_: object) -> None:
    """A table on phones has finished. The party is not locked and may be changing, so this only adds."""
    if not (club := Club.objects.filter(parties__party__code=table.terms["party"]).first()):
        return
    party, number = load(table.terms["party"]), table.terms["round"]
    there = set(club.results.filter(code=party.code, round=number).values_list("round", "key"))
    members = _members(club, party, party)
    for key, (match, score) in _scored(party, [number]).items():
        if key not in there:
            _add(club, party, key, match, _sides(party, match, score, members))


def _rounds_affected(old: PartyState, new: PartyState) -> list[int]:
    """The finish looks at them all, for a guest who joined the club during the evening."""
    numbers = range(1, max(len(old.rounds), len(new.rounds)) + 1)
    before = {player.id: (player.name, player.person) for player in old.players}
    renamed = any(before.get(each.id) not in (None, (each.name, each.person)) for each in new.players)
    if renamed or old.finished != new.finished:
        return list(numbers)
    changed = {number for number in numbers if old.rounds[number - 1 : number] != new.rounds[number - 1 : number]}
    # Duplicate's last two tables may have finished at once in two processes, each taking the other to be playing.
    return sorted(changed | {len(old.rounds)} - {0}) if changed else []


def _scored(party: PartyState, rounds: Collection[int]) -> dict[Key, tuple[Match, Score]]:
    return {
        (each.number, str(match.number)): (match, score)
        for each in party.rounds
        if each.number in rounds and counts_yet(party.settings, each)
        for match in each.matches
        if (score := match.score)
    }


def _members(club: Club, old: PartyState, new: PartyState) -> dict[int, int]:
    """By player. One who has counted as a member still does after leaving, or on losing their phone."""
    roll, typed = Roll(club), {player.id: player.name for player in old.players if not player.person}
    counted = Place.objects.filter(result__club=club, result__code=new.code, member__isnull=False)
    earlier = dict(counted.order_by("pk").values_list("party_player", "member"))
    by_person = {player.id: member for player in new.players if (member := roll.of_person(player.person))}
    members = {}
    for player in new.players:
        named = None if player.person else roll.called(player.name)
        was_renamed = typed.get(player.id, player.name) != player.name
        if member := (
            by_person.get(player.id)
            or (named if named not in by_person.values() else None)
            or (None if was_renamed else earlier.get(player.id))
        ):
            members[player.id] = member
    return members


def _sides(
    party: PartyState, match: Match, score: Score, members: dict[int, int], earlier: Collection[Side] = ()
) -> tuple[Side, ...]:
    hands = match.played or ()
    # Settled when the game is first stored, since a name may be claimed or forgotten afterwards.
    was_a_bots = {each.party_player: each.bot and not each.member for side in earlier for each in side.players}
    phoneless = {each.id for each in party.players if not each.person and party.settings.cards == "phones"}
    players: list[Player] = []
    for seat, player in enumerate(match.seats):
        by_bots = sum(seat in hand.stood_in for hand in hands)
        if player is None or was_a_bots.get(player, player in phoneless or by_bots == len(hands) > 0):
            players.append(Player(None, True, score.loners[seat], player))
        else:
            member = None if members.get(player) in {each.member for each in players} else members.get(player)
            players.append(Player(member, mostly_bots(by_bots, len(hands)), score.loners[seat], player))
    return by_score([tuple(players[side::2]) for side in (0, 1)], score.points)


def _is_abandoned(match: Match) -> bool:
    """It was stopped in its first hand."""
    return not match.given and not match.played


def _add(club: Club, party: PartyState, key: Key, match: Match, sides: tuple[Side, ...]) -> None:
    if any(side.members for side in sides):
        storing.add(
            sides,
            club_id=club.pk,
            code=party.code,
            round=key[0],
            key=key[1],
            source=Result.Source.PARTY,
            title=party.settings.name,
            abandoned=_is_abandoned(match),
        )
