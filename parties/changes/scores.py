"""Entering, agreeing and correcting a table's score."""

from msgspec.structs import replace

from engine.words import count
from parties.changes.parts import find_match, require_host, require_unfinished, with_match
from parties.state import MOST_POINTS_A_HAND, NO_LONERS, Entry, Loners, Match, PartyState, Points, Score
from web.refusals import Refusal


def score(
    party: PartyState, person: str, round_number: int, number: int, points: Points, loners: Loners | None
) -> PartyState:
    """With no `loners`, it keeps whichever are already there, if the points allow them."""
    match = find_match(party, round_number, number)
    if person in party.hosts:
        given = _checked(party, points, loners, match.score)
        return with_match(party, round_number, closed(party, replace(match, given=given, entries=())))
    player = party.player_of(person)
    if not player or player.id not in match.seats:
        raise Refusal("not_your_table", "Only the host, or someone who played at that table, can score it.", 403)
    if party.settings.cards == "phones":
        raise Refusal("scores_itself", "A table on phones scores itself. The host can correct it.")
    seat = match.seats.index(player.id)
    others = [entry for entry in match.entries if entry.seat != seat]
    theirs = [entry.score for entry in others if entry.seat % 2 != seat % 2]
    known = [match.given] if match.given else theirs + [entry.score for entry in others]
    ours = _checked(party, points, loners, next((each for each in known if each.points == points), None))
    if match.given:
        if ours == match.given:
            return party
        raise Refusal("already_scored", "That table’s score has been settled. The host can correct it.")
    require_unfinished(party)
    if ours in theirs:
        return with_match(party, round_number, replace(match, given=ours, entries=()))
    entries = (*(entry for entry in others if entry.score != ours), Entry(seat, ours))
    return with_match(party, round_number, replace(match, entries=entries))


def clear(party: PartyState, person: str, round_number: int, number: int) -> PartyState:
    """For a score put down against the wrong table."""
    require_host(party, person)
    match = find_match(party, round_number, number)
    if party.settings.cards == "phones" or round_number < len(party.rounds):
        raise Refusal("cannot_clear", "That score can be corrected, but not taken away.")
    return with_match(party, round_number, replace(match, given=None, entries=()))


def stop(party: PartyState, person: str, round_number: int, number: int) -> PartyState:
    """The hand in play is dropped, and those before it count."""
    require_host(party, person)
    match = find_match(party, round_number, number)
    if party.settings.cards == "real":
        raise Refusal("real_cards", "That table has real cards. Ring the timer, or enter its score.")
    return with_match(party, round_number, closed(party, match))


def closed(party: PartyState, match: Match) -> Match:
    """A table on phones counts no further hand. Those that it has finished are filled in as this is stored."""
    return replace(match, played=()) if party.settings.cards == "phones" and match.played is None else match


def _checked(party: PartyState, points: Points, loners: Loners | None, earlier: Score | None) -> Score:
    hands = party.settings.hands
    if min(points) < 0 or min(loners or NO_LONERS) < 0:
        raise Refusal("bad_score", "A score cannot be negative.")
    if sum(points) > MOST_POINTS_A_HAND * hands:
        most = f"{count(hands, 'hand')} can give {MOST_POINTS_A_HAND * hands} between the two teams"
        raise Refusal("bad_score", f"That is too many points: a hand scores {MOST_POINTS_A_HAND} at most, so {most}.")
    if loners is None:
        return Score(points, earlier.loners if earlier and _fit(earlier.loners, points) else NO_LONERS)
    if not _fit(loners, points):
        raise Refusal("bad_score", "That is too many loners for those points: taking all five alone scores 4.")
    return Score(points, loners)


def _fit(loners: Loners, points: Points) -> bool:
    return all(MOST_POINTS_A_HAND * sum(loners[side::2]) <= points[side] for side in (0, 1))
