"""Euchre for two partnerships."""

from engine.cards import JOKER
from engine.contract import Contract
from engine.families.makers import MakersGame
from engine.games.euchre import house_rules
from engine.games.euchre.house_phases import ALONE, DEFEND, NAME_BLIND, SWAP, open_defense, partner_of
from engine.games.euchre.rules_page import RULES
from engine.options import HANDS, TARGET, Options
from engine.phases.bidding import open_bidding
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
    phases = (*MakersGame.phases, SWAP, NAME_BLIND, ALONE, DEFEND)
    conflicts = house_rules.CONFLICTS

    def sides(self, options: Options) -> tuple[tuple[int, ...], ...]:
        return (0, 2), (1, 3)

    def after_deal(self, move: Move) -> None:
        state = move.state
        if state.upcard == JOKER:
            move.ask(state.dealer, NAME_BLIND.name)
        elif state.options.farmers_hand:
            move.ask(state.left_of(state.dealer), SWAP.name)
        else:
            open_bidding(move)

    def must_order_alone(self, state: State, seat: int) -> bool:
        return state.options.canadian_loner and seat == partner_of(state.dealer)

    def after_bidding(self, move: Move) -> None:
        if move.state.upcard == JOKER:
            move.ask(move.state.dealer, ALONE.name)
        else:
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
