"""What a party makes of two people becoming one, and of a person being forgotten."""

from msgspec.structs import replace

from parties.changes.parts import has_been_seated, with_players
from parties.changes.players import forget_claims, without_player
from parties.state import PartyState, Player
from people.names import FORGOTTEN, label_for
from tables.changes.identities import renamed
from web.refusals import Refusal


def require_joinable(party: PartyState, one: str, other: str) -> None:
    """At one table, either they are one player on two devices, or the table itself refuses."""
    tables = {party.seated[person] for person in (one, other) if person in party.seated}
    if party.settings.duplicate and party.in_play and len(tables) > 1:
        why = "These devices are in the same duplicate round, where every table has the same cards"
        raise Refusal("same_round", f"{why}. Link them when the round is over.", 409)


def joined(party: PartyState, kept: str, gone: str) -> PartyState:
    """One person is one player. Of two, the one who has played stays on, and the other's points stay on the list."""
    party = forget_claims(party, gone)
    if (own := party.player_of(kept)) and (other := party.player_of(gone)):
        spare = min(other, own, key=lambda player: (has_been_seated(party, player.id), not player.left))
        party = _retired(party, spare)
    party = renamed(party, PartyState, kept, gone)
    return forget_claims(party, kept) if party.player_of(kept) else party


def forgotten(party: PartyState, person: str) -> PartyState:
    party = forget_claims(party, person)
    if player := party.player_of(person):
        name = label_for(FORGOTTEN, [each.name for each in party.players])
        party = _retired(party, replace(player, name=name, face=None, former=None))
    hosts = party.hosts - {person}
    if not hosts and not party.finished:  # the evening must be able to go on
        hosts = frozenset([each.person for each in party.present if each.person][:1])
    return replace(party, hosts=hosts, seated={each: code for each, code in party.seated.items() if each != person})


def _retired(party: PartyState, player: Player) -> PartyState:
    if not has_been_seated(party, player.id):
        return without_player(party, player.id)
    party = replace(party, seated={each: code for each, code in party.seated.items() if each != player.person})
    return with_players(party, replace(player, person=None, left=player.left or not party.finished))
