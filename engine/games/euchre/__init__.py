"""Euchre for two partnerships."""

from engine.cards import JOKER
from engine.contract import Contract
from engine.families.makers import MakersGame
from engine.games.euchre import house_rules
from engine.games.euchre.house_phases import ALONE, DEFEND, SWAP, open_defense, partner_of
from engine.games.euchre.rules_page import RULES
from engine.options import HANDS, TARGET, Options
from engine.phases.bidding import NAME_BLIND, open_bidding
from engine.phases.exchange import GIVE, MAKE_ROOM, open_exchange
from engine.rules.hooks import first_active_after
from engine.rules.move import Move
from engine.state import State
from engine.words import who


class Euchre(MakersGame):
    key = "euchre"
    name = "Euchre"
    blurb = "The classic: two teams of two, five tricks, and jacks on top."
    rules = RULES
    seats = (4,)
    has_records = True
    defaults = Options()
    fields = (TARGET, HANDS, *house_rules.FIELDS)
    presets = house_rules.PRESETS
    bids_alone = True
    phases = (*MakersGame.phases, SWAP, NAME_BLIND, ALONE, MAKE_ROOM, GIVE, DEFEND)
    conflicts = house_rules.CONFLICTS

    def sides(self, options: Options) -> tuple[tuple[int, ...], ...]:
        return (0, 2), (1, 3)

    def after_deal(self, move: Move) -> None:
        state = move.state
        if state.upcard == JOKER:
            move.ask(state.dealer, NAME_BLIND.name)
        elif state.options.farmers_hand or state.options.ace_no_face:
            move.ask(state.left_of(state.dealer), SWAP.name)
        else:
            open_bidding(move)

    def must_order_alone(self, state: State, seat: int) -> bool:
        return state.options.canadian_loner and seat == partner_of(state.dealer)

    def may_call(self, state: State, seat: int, suit: str) -> bool:
        return not state.options.trump_to_call or any(card[1] == suit for card in state.hands[seat])

    def after_bidding(self, move: Move) -> None:
        if move.state.upcard == JOKER:
            move.ask(move.state.dealer, ALONE.name)
        else:
            open_exchange(self, move)

    def cards_exchanged(self, options: Options) -> int:
        return int(options.partners_best)

    def after_exchange(self, move: Move) -> None:
        open_defense(self, move)

    def first_leader(self, options: Options, contract: Contract) -> int:
        if contract.alone and contract.maker is not None and options.lead_against_loner == "loners_left":
            return first_active_after(contract.maker, options.seats, contract.out)
        return super().first_leader(options, contract)

    def how_trump_was_made(self, state: State) -> str:
        if state.upcard == JOKER:
            return f"{who(state.dealer)} named it for the joker"
        return super().how_trump_was_made(state)

    def what_forced_the_call(self, state: State) -> str:
        return "turned up the joker, " if state.upcard == JOKER else super().what_forced_the_call(state)

    def march_points(self, contract: Contract) -> int:
        return 4 if contract.alone else 2

    def euchre_points(self, contract: Contract) -> int:
        defended_alone = len(contract.out) == 2
        return 4 if defended_alone else 2
