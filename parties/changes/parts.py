"""Small pieces that the other changes share."""

from msgspec.structs import replace

from parties.state import Match, PartyState, Player, Round
from web.refusals import Refusal


def require_host(party: PartyState, person: str) -> None:
    if person not in party.hosts:
        raise Refusal("not_host", "Only the host can do that.", 403)


def require_unfinished(party: PartyState) -> None:
    if party.finished:
        raise Refusal("party_over", "This party is over.")


def find_player(party: PartyState, player_id: int) -> Player:
    if player := next((each for each in party.players if each.id == player_id), None):
        return player
    raise Refusal("no_such_player", "That player is not at this party.")


def own_player(party: PartyState, person: str, player_id: int) -> Player:
    """A host may speak for anyone."""
    player = find_player(party, player_id)
    if player.person != person:
        require_host(party, person)
    return player


def find_round(party: PartyState, number: int) -> Round:
    if not 1 <= number <= len(party.rounds):
        raise Refusal("no_such_round", "That round has not started, or has been taken back.", 404)
    return party.rounds[number - 1]


def find_match(party: PartyState, round_number: int, number: int) -> Match:
    matches = find_round(party, round_number).matches
    if not 1 <= number <= len(matches):
        raise Refusal("no_such_table", f"Round {round_number} has no such table: its last is table {len(matches)}.")
    return matches[number - 1]


def has_been_seated(party: PartyState, player_id: int) -> bool:
    return any(player_id in each.seating.players for each in party.rounds)


def with_players(party: PartyState, *changed: Player) -> PartyState:
    by_id = {player.id: player for player in changed}
    return replace(party, players=tuple(by_id.get(player.id, player) for player in party.players))


def with_round(party: PartyState, changed: Round) -> PartyState:
    return replace(party, rounds=tuple(changed if each.number == changed.number else each for each in party.rounds))


def with_match(party: PartyState, round_number: int, changed: Match) -> PartyState:
    round_ = party.rounds[round_number - 1]
    matches = tuple(changed if each.number == changed.number else each for each in round_.matches)
    return with_round(party, replace(round_, matches=matches))
