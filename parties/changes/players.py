"""Coming, going, names and fixed partners. None of it changes a round that has been seated."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from parties import limits
from parties.changes.parts import (
    find_player,
    has_been_seated,
    own_player,
    require_host,
    require_unfinished,
    with_players,
)
from parties.state import PartyState, Player
from people.faces import read_face
from people.names import label_among, label_for, likeness, read_name
from web.refusals import Refusal


def join(party: PartyState, person: str, name: str, face: str | None) -> PartyState:
    """Someone who is already on the list keeps their name and their points."""
    require_unfinished(party)
    if player := party.player_of(person):
        return _back(party, player)
    party = forget_claims(_add(party, [name]), person)
    return with_players(party, replace(party.players[-1], person=person, face=read_face(face)))


def add(party: PartyState, person: str, names: Sequence[str]) -> PartyState:
    require_host(party, person)
    require_unfinished(party)
    return _add(party, names)


def leave(party: PartyState, person: str, player_id: int) -> PartyState:
    return with_players(party, replace(own_player(party, person, player_id), left=True))


def bring_back(party: PartyState, person: str, player_id: int) -> PartyState:
    return _back(party, own_player(party, person, player_id))


def remove(party: PartyState, person: str, player_id: int) -> PartyState:
    require_host(party, person)
    player = find_player(party, player_id)
    if has_been_seated(party, player_id):
        raise Refusal("has_played", f"{player.name} has been in a round. They can leave, and their points stay.")
    return without_player(party, player_id)


def rename(party: PartyState, person: str, player_id: int, name: str) -> PartyState:
    player = own_player(party, person, player_id)
    if party.finished:
        require_host(party, person)
    others = [other.name for other in party.players if other is not player]
    return with_players(party, replace(player, name=label_for(read_name(name), others)))


def pair(party: PartyState, person: str, player_id: int, partner_id: int | None) -> PartyState:
    player = own_player(party, person, player_id)
    if party.settings.format != "pairs":
        raise Refusal("no_pairs", "Partners change every round at this party.")
    if partner_id == player_id:
        raise Refusal("no_such_player", "Nobody can be their own partner.")
    partners = party.partners
    if partner_id == player.partner and partners.get(player_id) in (partner_id, None):
        return party
    partner = None if partner_id is None else find_player(party, partner_id)
    if person not in party.hosts and partner_id != partners.get(player_id):
        if partners.get(player_id) and has_been_seated(party, player.id):
            raise Refusal("not_host", "Once a pair has been seated, only the host can change it.", 403)
        if partner and (partners.get(partner.id) or _is_awaited(party, partner)):
            raise Refusal("has_partner", f"{partner.name} already has a partner. The host can change that.")
    return _with_partners(party, {player_id: partner_id} | ({partner.id: player_id} if partner else {}))


def _with_partners(party: PartyState, wanted: Mapping[int, int | None]) -> PartyState:
    """Whoever loses a partner by it is left with none."""

    def partner_of(player: Player) -> int | None:
        return wanted.get(player.id, None if player.partner in wanted else player.partner)

    players = tuple(replace(each, partner=partner_of(each)) for each in party.players)
    pairings = tuple(each for each in party.pairings if wanted.keys().isdisjoint((each.one, each.other)))
    return replace(party, players=players, pairings=pairings)


def without_player(party: PartyState, player_id: int) -> PartyState:
    others = (each for each in party.players if each.id != player_id)
    players = tuple(replace(each, partner=None) if each.partner == player_id else each for each in others)
    return replace(party, players=players, claims=tuple(each for each in party.claims if each.player != player_id))


def forget_claims(party: PartyState, person: str) -> PartyState:
    """Their own claim, and the notice that their name was claimed."""
    players = tuple(replace(each, former=None) if each.former == person else each for each in party.players)
    return replace(party, players=players, claims=tuple(each for each in party.claims if each.person != person))


def room_for(party: PartyState) -> int:
    return min(limits.PLAYERS - len(party.present), limits.PLAYERS_EVER - len(party.players))


def _add(party: PartyState, names: Sequence[str]) -> PartyState:
    if len(names) > (room := room_for(party)):
        raise _full(room)
    taken, added = {likeness(player.name) for player in party.players}, []
    for player_id, name in enumerate(names, party.last_id + 1):
        added.append(Player(player_id, label_among(read_name(name), taken)))
        taken.add(likeness(added[-1].name))
    return replace(party, players=(*party.players, *added), last_id=party.last_id + len(added))


def _back(party: PartyState, player: Player) -> PartyState:
    if player.left and len(party.present) >= limits.PLAYERS:
        raise _full(0)
    return with_players(party, replace(player, left=False))


def _is_awaited(party: PartyState, player: Player) -> bool:
    return player.partner is not None and not find_player(party, player.partner).left


def _full(room: int) -> Refusal:
    more = f"has room for {room} more" if room else "is full"
    return Refusal("party_full", f"This party {more}: it takes {limits.PLAYERS} players.")
