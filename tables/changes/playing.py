"""Starting a game and making a move: the one way that play goes forward, for people and bots alike."""

from msgspec.structs import replace

from engine import play as rules
from engine.errors import RuleError
from engine.state import State, apply
from tables.changes import cutting, stand_ins, tally
from tables.changes.bot_seats import seat_bot
from tables.changes.latecomers import seat_latecomers
from tables.changes.seats import own_seat, require_no_game, require_seated
from tables.kinds.registry import require_right
from tables.state import STEPS_REMEMBERED, NewStep, Occupant, Player, Role, ScoredHand, TableState
from web.refusals import Refusal


def start(
    table: TableState,
    person: str,
    swap_partners: bool = False,
    bots_for_away: bool = False,
    after_game: int | None = None,
    now: float = 0,
) -> TableState:
    require_seated(table, person)
    if after_game is not None and after_game < table.game_number:
        return table  # someone else has just started it
    require_no_game(table)
    if table.game_number:
        require_right(table, person, "rematch")
    if stand_ins.is_out(table, person):  # they cannot mean to leave the whole game to bots
        for seat in table.seats_of(person):
            table = stand_ins.take_over(table, person, seat)
    for seat, occupant in enumerate(table.seats):
        if not occupant:
            table = seat_bot(table, seat, table.settings.bots)
        elif bots_for_away and not occupant.level and occupant.person in table.gathering.away_since.keys() - {person}:
            table = stand_ins.put_in(table, seat, now)
    if swap_partners:
        # With one player staying put, three swaps give everyone each partner once.
        table = replace(table, seats=(*table.seats[:1], *table.seats[2:], *table.seats[1:2]))
    return deal_game(table)


def deal_game(table: TableState) -> TableState:
    """Every seat must be filled."""
    play = rules.new_game(table.settings.game, table.settings.options)
    table = cutting.close_the_cuts(table)
    return _deal(replace(table, game_number=table.game_number + 1, recent=(), last_players=()), play)


def act(
    table: TableState, person: str | None, seat: int, seq: int, action: str, receipt: str | None = None
) -> TableState:
    """`person` is None for a bot."""
    if person:
        own_seat(table, person, seat)
    elif not table.level_due:
        raise Refusal("not_your_seat", "No bot is playing that seat.")
    if seq != table.seq:
        raise Refusal("stale", "The table has moved on since then. Look again.")
    if not table.play or table.play.turn != seat:
        raise Refusal("not_your_turn", "It is not your turn.")
    try:
        events = rules.decide(table.play, action)
    except RuleError as error:
        raise Refusal("illegal", str(error)) from None
    play = apply(table.play, events)
    if person:
        table = stand_ins.take_over(table, person, seat)
    elif seat not in table.moved_by_bots:
        table = replace(table, moved_by_bots=table.moved_by_bots | {seat})
    return _record(table, play, NewStep(seq + 1, events, seat, receipt))


def _record(table: TableState, play: State, step: NewStep) -> TableState:
    hand_is_over = play.awaits_deal or play.finished
    if hand_is_over and play.last_hand and not play.thrown_in:
        players = tuple(_player(each, seat in table.moved_by_bots) for seat, each in enumerate(table.seats) if each)
        step = replace(step, scored=ScoredHand(table.deal_seq, play.last_hand, players))
        table = replace(table, last_players=players)
    recent = (*table.recent, step.events)[-STEPS_REMEMBERED:]
    table = replace(table, play=play, seq=step.seq, recent=recent, unsaved=(*table.unsaved, step))
    if play.finished:
        return seat_latecomers(stand_ins.end_stand_ins(tally.count_game(table, play)))
    return _deal(seat_latecomers(table), play) if hand_is_over else table


def _deal(table: TableState, play: State) -> TableState:
    events = rules.deal(play, *cutting.next_pack(table, play))
    table = replace(table, deal_seq=table.seq + 1, moved_by_bots=frozenset())
    return _record(table, apply(play, events), NewStep(table.seq + 1, events))


def _player(occupant: Occupant, moved_by_a_bot: bool) -> Player:
    if not occupant.person:
        return Player(occupant.label, None, "bot", None, False, occupant.level)
    role: Role = "stand_in" if moved_by_a_bot else "person"
    return Player(occupant.label, occupant.face, role, occupant.person, occupant.companion, None)
