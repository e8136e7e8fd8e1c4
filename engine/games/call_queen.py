"""Five-handed Call Queen: the maker's partner is whoever holds the called card."""

from collections.abc import Sequence

from engine.actions import Action
from engine.cards import CARD_PATTERN
from engine.contract import Contract, contract_of
from engine.events import Called
from engine.families.game import Game
from engine.options import HANDS, STICK_THE_DEALER, Options
from engine.phases.tricks import open_play
from engine.rulebook import CLAIMING, FOLLOWING, RANKING, TWO_ROUNDS, RulesPage, ours, pictured, section
from engine.rules.hooks import Rules
from engine.rules.move import Move
from engine.rules.phase import Phase, choice
from engine.state import State
from engine.view import Choice
from engine.words import SUIT_NAMES, card_name, who

CALLING_ORDER = "QT98AK"

RULES = RulesPage(
    "Call Queen",
    "Invented by Evan Wachter, and published on pagat.com.",
    (
        section(
            "The idea",
            "Five people play, each keeping their own score. Every hand the maker gets a partner by calling a card, "
            "and nobody else learns who it is until that card is played.",
            pictured(
                "The deck has 28 cards, from the eights up. Everyone is dealt five, and the top card of the three "
                "left over is turned up.",
                "8C 9C TC JC QC KC AC",
            ),
        ),
        RANKING,
        section(
            "Choosing trump",
            TWO_ROUNDS,
            ours("If everyone passes twice, nobody scores and the next player deals, unless the dealer is stuck."),
        ),
        section(
            "Calling a partner",
            ours("The maker chooses between calling a card and playing alone after the dealer's discard, if any."),
            pictured(
                "The maker does not pick the card. It is the first of these trumps that is missing from their hand.",
                "QS TS 9S 8S AS KS",
            ),
            "Whoever holds it is the partner, and must keep that quiet until they play it.",
            "The card may be in the kitty, or the dealer may have put it away, even on purpose. Then the "
            "maker has no partner, and finds that out only when the hand is over.",
        ),
        section(
            "Playing the tricks",
            f"The dealer's left leads, and all five players play five tricks. {FOLLOWING}",
            CLAIMING,
        ),
        section(
            "Scoring",
            "After a call, the maker and any partner need three tricks between them. They each win 5 points if they "
            "get them, and lose 5 if not.",
            "A maker playing alone needs all five tricks, and wins or loses 10.",
            "Everyone else scores 1 for each trick they took themselves. Scores can go below zero.",
            "To win, finish a hand with 25 or more and ahead of all the others.",
            ours("If the top score is shared, all five play on, however far past 25 it is."),
        ),
    ),
)


def card_to_call(hand: Sequence[str], trump: str) -> str:
    return next(rank + trump for rank in CALLING_ORDER if rank + trump not in hand)


class Call(Phase):
    name = "call"
    grammar = f"alone|call {CARD_PATTERN}"
    doing = "is deciding whether to call a partner"

    def choices(self, game: Rules, state: State, seat: int) -> Sequence[Choice]:
        assert state.trump is not None
        card = card_to_call(state.hands[seat], state.trump)
        return [
            choice(f"call {card}", f"Call the {card_name(card)}", "call"),
            choice("alone", "Go alone for all five", "alone"),
        ]

    def resolve(self, game: Rules, move: Move, seat: int, action: Action) -> None:
        if action.verb == "alone":
            game.go_alone(move, seat)
        else:
            move.add(Called(action.card))
        open_play(game, move)

    def prompt(self, game: Rules, state: State, seat: int) -> str:
        return "Call a partner, or go alone?"


CALL = Call()


class CallQueen(Game):
    key = "call-queen"
    name = "Call Queen"
    blurb = "Five players and a secret partner: whoever holds the called card."
    rules = RULES
    seats = (5,)
    defaults = Options(seats=5, target=25, pack=28, stick_the_dealer=False)
    fields = (HANDS, STICK_THE_DEALER)
    phases = (*Game.phases, CALL)

    def after_bidding(self, move: Move) -> None:
        assert move.state.maker is not None
        move.ask(move.state.maker, CALL.name)

    def ruled_out(self, state: State, seat: int) -> Sequence[str]:
        if state.called is None:
            return ()
        passed_over = [rank + state.called[1] for rank in CALLING_ORDER.partition(state.called[0])[0]]
        return [state.called] if seat == state.maker else passed_over

    def side(self, options: Options, contract: Contract, seat: int) -> tuple[int, ...]:
        makers = tuple(each for each in (contract.maker, contract.partner) if each is not None)
        return makers if seat in makers else (seat,)

    def quota(self, options: Options, contract: Contract, seat: int) -> int:
        if seat not in (contract.maker, contract.partner):
            return 0
        return self.hand_size(options) if contract.alone else 3

    def points(self, options: Options, contract: Contract, tricks: Sequence[int]) -> tuple[int, ...]:
        assert contract.maker is not None
        stake = 10 if contract.alone else 5
        result = stake if self.made(options, contract, tricks, contract.maker) else -stake
        makers = self.side(options, contract, contract.maker)
        return tuple(result if seat in makers else taken for seat, taken in enumerate(tricks))

    def explain(self, state: State, points: Sequence[int]) -> tuple[str, str]:
        assert state.maker is not None and state.trump is not None
        maker, result = who(state.maker), points[state.maker]
        taken = self.side_tricks(state.options, contract_of(state), state.tricks, state.maker) or "none"
        stake = f"{'wins' if result > 0 else 'loses'} {abs(result)}"
        others = "Everyone else scores 1 a trick."
        if state.called is None:
            opening = f"{maker} went alone in {SUIT_NAMES[state.trump]}"
            if result > 0:
                return f"{maker} took all five alone", f"{opening} and took every trick, so {stake}."
            return f"{maker} fell short alone", f"{opening}, needed all five and took {taken}, so {stake}. {others}"
        call, outcome = f"{maker} called the {card_name(state.called)}", "made it" if result > 0 else "fell short"
        if state.partner is None:
            detail = f"{call}, but it was out of play. {maker} needed 3 tricks and took {taken}, so {stake}."
            return f"{maker} {outcome}, with no partner", f"{detail} {others}"
        detail = f"{call}, and {who(state.partner)} had it. They needed 3 tricks and took {taken}, so each {stake}."
        return f"{who(state.maker, state.partner)} {outcome}", f"{detail} {others}"
