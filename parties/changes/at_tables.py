"""What a party does to its tables on phones. These make a `TableState`, as the tables' own changes do."""

from msgspec import to_builtins
from msgspec.structs import replace

from parties.changes.parts import find_match, find_player, require_host
from parties.kind import AtAParty
from parties.state import GAME, Match, PartyState
from tables.changes import stand_ins
from tables.changes.bot_seats import seat_bot
from tables.changes.playing import deal_game
from tables.changes.seats import in_lobby
from tables.changes.talk import announce
from tables.kinds.shuffling import new_secret
from tables.state import Level, Occupant, Settings, TableState
from web.refusals import Refusal

BOTS: Level = "normal"


def dealt(party: PartyState, code: str, match: Match) -> TableState:
    """For a match of the latest round. A bot plays for someone who has no phone, under their name."""
    round_, settings = party.rounds[-1], party.settings
    players = [None if player is None else find_player(party, player) for player in match.seats]
    table = TableState(
        code=code,
        settings=Settings(GAME, settings.options, BOTS, settings.pace, hints=False),
        seats=tuple(
            Occupant(each.name, each.name, each.person, None if each.person else BOTS, face=each.face) if each else None
            for each in players
        ),
        next_secret=new_secret(),
        kind=AtAParty.key,
        terms=to_builtins(AtAParty(party.code, settings.name, round_.number, match.number, round_.deals)),
    )
    for seat, player in enumerate(players):
        if not player:
            table = seat_bot(table, seat, BOTS)
    return deal_game(table)


def closed(table: TableState) -> TableState:
    return announce(in_lobby(stand_ins.end_stand_ins(table)), "The party’s host has closed this table.")


def table_to_end(party: PartyState, person: str, round_number: int, number: int) -> str:
    require_host(party, person)
    match = find_match(party, round_number, number)
    if not match.code:
        raise Refusal("real_cards", "That table has real cards. Ring the timer, or enter its score.")
    return match.code


def ended_after_its_hand(table: TableState) -> TableState:
    if not table.play or table.play.finished or table.play.hand_number == table.play.options.hands:
        return table
    options = replace(table.play.options, hands=table.play.hand_number)
    table = replace(table, settings=replace(table.settings, options=options), play=replace(table.play, options=options))
    return announce(table, "The party’s host has made this the last hand.")


def seat_of(party: PartyState, person: str, player_id: int) -> tuple[str, int]:
    """The code of their table in play, and their seat at it."""
    require_host(party, person)
    player = find_player(party, player_id)
    for code, match in party.dealt.items():
        if player.id in match.seats and match.played is None:
            return code, match.seats.index(player.id)
    raise Refusal("not_playing", f"{player.name} is not in a game on phones just now.")


def with_bot_in(table: TableState, seat: int, now: float) -> TableState:
    occupant = table.seats[seat]
    if table.status != "playing" or not occupant or occupant.level:
        return table
    # A page that was left open must not bring them back by reconnecting.
    return stand_ins.put_in(table, seat, now, stays_out=occupant.person in table.gathering.present)
