"""Taking over a name with the host's yes. It moves the place and the points, and never a hand in play."""

import secrets

from msgspec.structs import replace

from parties import limits
from parties.changes.parts import find_player, has_been_seated, require_host, with_players
from parties.changes.players import forget_claims, without_player
from parties.state import Claim, PartyState, Player
from tables.changes.seat_requests import WORDS
from web.limits import TooMany
from web.refusals import Refusal


def claim(party: PartyState, person: str, player_id: int) -> PartyState:
    if find_player(party, player_id).person == person:
        return party
    _require_free(party, person)
    if person in party.hosts:
        return _grant(party, person, player_id)
    if any((each.person, each.player, each.refused) == (person, player_id, False) for each in party.claims):
        return party
    others = [each for each in party.claims if each.person != person]
    if len(others) >= limits.CLAIMS:
        others = [each for each in others if not each.refused]
    said = [each.word for each in others if each.player == player_id and not each.refused]
    if len(others) >= limits.CLAIMS or len(said) >= limits.CLAIMS_A_NAME:
        raise TooMany("The host has too many requests to answer. Try again when they have caught up.")
    word = secrets.choice([word for word in WORDS if word not in said])
    return replace(party, claims=(*others, Claim(party.version + 1, person, player_id, word)))


def answer(party: PartyState, person: str, number: int, yes: bool) -> PartyState:
    require_host(party, person)
    asked = next((each for each in party.claims if each.number == number and not each.refused), None)
    if not asked:
        raise Refusal("no_such_request", "That request has been answered or withdrawn.")
    if yes:
        _require_free(party, asked.person)
        return _grant(party, asked.person, asked.player)
    return replace(party, claims=tuple(replace(each, refused=True) if each is asked else each for each in party.claims))


def _require_free(party: PartyState, person: str) -> None:
    if (own := party.player_of(person)) and has_been_seated(party, own.id):
        raise Refusal("already_playing", f"That browser is already playing as {own.name}.")


def _grant(party: PartyState, person: str, player_id: int) -> PartyState:
    # They may have joined afresh before they found their name.
    if own := party.player_of(person):
        party = without_player(party, own.id)
    party = forget_claims(party, person)
    player = find_player(party, player_id)
    claims = tuple(replace(each, refused=True) if each.player == player_id else each for each in party.claims)
    claimed = replace(player, person=person, former=player.person, face=player.face or (own.face if own else None))
    return with_players(replace(party, claims=claims, seated=_admitted(party, person, player)), claimed)


def _admitted(party: PartyState, person: str, player: Player) -> dict[str, str]:
    """They may go and ask that player's table for the seat, unless they have had another table in this round."""
    code = party.seated.get(player.person or "", "")
    match = party.dealt.get(code)
    if not match or match.played is not None or player.id not in match.seats:
        return party.seated
    if party.settings.duplicate and person in party.hosts:  # who needed nobody's yes
        return party.seated
    return {person: code} | party.seated
