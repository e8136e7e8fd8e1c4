"""Starting a game and making a move: the one way that play goes forward, for people and bots alike."""

from msgspec.structs import replace

from engine import play as rules
from engine.errors import RuleError
from engine.state import State, apply
from tables.changes import tally
from tables.changes.lobby import seat_bot
from tables.changes.presence import end_stand_ins, take_over
from tables.changes.seat_moves import seat_latecomers
from tables.changes.seats import own_seat, require_no_game, require_ordinary, require_seated, with_seat
from tables.kinds.shuffling import SECURE, shuffled
from tables.state import STEPS_REMEMBERED, NewStep, ScoredHand, TableState
from web.refusals import Refusal


def start(table: TableState, guest: str, swap_partners: bool = False) -> TableState:
    require_seated(table, guest)
    require_no_game(table)
    if table.game_number:
        require_ordinary(table)
    for seat, occupant in enumerate(table.seats):
        if not occupant:
            table = seat_bot(table, seat, table.settings.bots)
        elif occupant.first_hand > 1:
            table = with_seat(table, seat, replace(occupant, first_hand=1))
    if swap_partners:
        # With one player staying put, three swaps give everyone each partner once.
        table = replace(table, seats=(*table.seats[:1], *table.seats[2:], *table.seats[1:2]))
    play = rules.new_game(table.settings.game, table.settings.options)
    return _deal(replace(table, game_number=table.game_number + 1, recent=()), play)


def act(
    table: TableState, guest: str | None, seat: int, seq: int, action: str, receipt: str | None = None
) -> TableState:
    """`guest` is None for a bot."""
    if guest:
        own_seat(table, guest, seat)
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
    return _record(take_over(table, guest, seat) if guest else table, play, NewStep(seq + 1, events, seat, receipt))


def _record(table: TableState, play: State, step: NewStep) -> TableState:
    hand_is_over = play.awaits_deal or play.finished
    if hand_is_over and play.last_hand:
        step = replace(step, scored=ScoredHand(table.deal_seq, play.last_hand))
    recent = (*table.recent, step.events)[-STEPS_REMEMBERED:]
    table = replace(table, play=play, seq=step.seq, recent=recent, unsaved=(*table.unsaved, step))
    if play.finished:
        return seat_latecomers(end_stand_ins(tally.count_game(table, play)), play.hand_number + 1)
    return _deal(seat_latecomers(table, play.hand_number + 1), play) if hand_is_over else table


def _deal(table: TableState, play: State) -> TableState:
    if table.daily:
        events = rules.deal(play, table.daily.packs[play.hand_number], table.daily.first_dealer)
    else:
        events = rules.deal(play, shuffled(rules.pack(play)), SECURE.randrange(len(table.seats)))
    return _record(replace(table, deal_seq=table.seq + 1), apply(play, events), NewStep(table.seq + 1, events))
