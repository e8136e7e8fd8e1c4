"""Euchre Solitaire: one player against the pack, which the engine plays as seat 1."""

from collections.abc import Sequence

from engine.actions import Action
from engine.cards import SUITS
from engine.contract import Contract
from engine.events import Acted, Drew, Skipped, TricksAwarded, TrickWon, UpcardReturned
from engine.families.makers import MakersGame
from engine.options import HANDS, TARGET, Options
from engine.phases.bidding import BID, calls, make_trump
from engine.phases.tricks import Play, play_card
from engine.rulebook import RANKING, RulesPage, ours, section
from engine.rules.hooks import Rules
from engine.rules.move import Move
from engine.rules.phase import Phase
from engine.rules.scoring import score_hand
from engine.state import State
from engine.view import Choice
from engine.words import SUIT_NAMES, card_name, count, who

PLAYER, PACK = 0, 1

RULES = RulesPage(
    "Solitaire",
    "Euchre Solitaire is by Natty Bumppo, and published on pagat.com.",
    (
        section(
            "The idea",
            "You play five tricks against the deck itself, and the first to 10 points wins.",
            "There are 24 cards, from the nines up. You are dealt five, and the top card of the other 19 is shown.",
        ),
        RANKING,
        section(
            "Choosing trump",
            "You cannot pass. If you accept the shown card's suit, that card goes back on top of the deck, so it is "
            "the first that you will meet.",
            ours("Or name any other suit, and the shown card goes to the bottom."),
            "You may go alone as you call, which stakes the hand on taking every trick.",
        ),
        section(
            "Playing the tricks",
            "You lead first. The deck turns over cards until it finds one of the suit you led, or a trump, and plays "
            "that. The cards it skipped are out of the hand.",
            "When the deck takes a trick it leads its top card, and you must follow suit if you can.",
            "Once the deck has run out, all the tricks that are left are yours.",
            ours("That includes a trick in which the deck ran out while looking for a card to play."),
        ),
        section(
            "Scoring",
            ours("Three or four tricks score 1, and all five score 2."),
            "With fewer than three, the deck scores 2.",
            "Alone, all five tricks score 4. Lose even one, and the hand ends there with 4 to the deck.",
        ),
    ),
)


class NameTrump(Phase):
    name = "name"
    grammar = BID
    doing = "is naming trump"

    def choices(self, game: Rules, state: State, seat: int) -> Sequence[Choice]:
        return calls(SUITS) + calls(SUITS, alone=True)

    def resolve(self, game: Rules, move: Move, seat: int, action: Action) -> None:
        make_trump(game, move, seat, action)
        move.add(UpcardReturned("top" if move.state.trump == game.turned_suit(move.state) else "bottom"))
        move.ask(PLAYER, PLAY_THE_PACK.name)

    def prompt(self, game: Rules, state: State, seat: int) -> str:
        suit = SUIT_NAMES[game.turned_suit(state)]
        return f"Name trump. With {suit}, the {card_name(state.turned_card)} stays on top of the deck"


class PlayThePack(Play):
    """The player's card, and then all that the pack does before the player's next."""

    def resolve(self, game: Rules, move: Move, seat: int, action: Action) -> None:
        play_card(game, move, PLAYER, action.card)
        skipped = _answer(game, move) if len(move.state.trick) == 1 else ()
        winner = game.ranking.trick_winner(move.state.trick, move.state.trump)
        move.add(TrickWon(winner, skipped))
        tricks_left = game.hand_size(move.state.options) - len(move.state.taken)
        if not tricks_left or (move.state.alone and winner == PACK):
            score_hand(game, move)
        elif not move.state.hidden:
            move.add(TricksAwarded(PLAYER, tricks_left))
            score_hand(game, move)
        else:
            if winner == PACK:
                _play(game, move, move.state.hidden[0])
            move.ask(PLAYER, self.name)


def _answer(game: Rules, move: Move) -> tuple[str, ...]:
    """Turns cards until one can be played, and returns those skipped."""
    trump, stock = move.state.trump, move.state.hidden
    wanted = trump, game.ranking.suit_of(move.state.trick[0][1], trump)
    for turned, card in enumerate(stock):
        if game.ranking.suit_of(card, trump) in wanted:
            _play(game, move, card)
            return stock[:turned]
        move.add(Acted(PACK, f"skip {card}"), Skipped(PACK, card))
    return stock


def _play(game: Rules, move: Move, card: str) -> None:
    move.add(Acted(PACK, f"play {card}"), Drew(PACK, card))
    play_card(game, move, PACK, card)


NAME_TRUMP = NameTrump()
PLAY_THE_PACK = PlayThePack()


class Solitaire(MakersGame):
    key = "solitaire"
    name = "Solitaire"
    blurb = "Just you against the deck."
    rules = RULES
    seats = (1,)
    has_bots = False
    allows_claims = False
    defaults = Options(seats=1)
    fields = (TARGET, HANDS)
    bids_alone = True
    phases = (NAME_TRUMP, PLAY_THE_PACK)

    def sides(self, options: Options) -> tuple[tuple[int, ...], ...]:
        return (PLAYER,), (PACK,)

    def next_dealer(self, state: State, first_dealer: int) -> int:
        return PACK

    def after_deal(self, move: Move) -> None:
        move.ask(PLAYER, NAME_TRUMP.name)

    def first_leader(self, options: Options, contract: Contract) -> int:
        return PLAYER

    def quota(self, options: Options, contract: Contract, seat: int) -> int:
        if contract.alone:
            return self.hand_size(options) if seat == PLAYER else 1
        return super().quota(options, contract, seat)

    def march_points(self, contract: Contract) -> int:
        return 4 if contract.alone else 2

    def euchre_points(self, contract: Contract) -> int:
        return 4 if contract.alone else 2

    def explain(self, state: State, points: Sequence[int]) -> tuple[str, str]:
        if points[PACK] and state.alone:
            return "The deck took a trick", f"Going alone needs all five, so the deck scores {points[PACK]} points."
        if points[PACK]:
            taken = count(state.tricks[PLAYER], "trick")
            headline, detail = "Euchred by the deck", f"{who(PLAYER)} took {taken}, so the deck scores 2 points."
        else:
            headline, detail = super().explain(state, points)
        answered = sum(len(trick.plays) == 2 for trick in state.taken)
        if unplayed := self.hand_size(state.options) - answered:
            detail = f"The deck ran out, and gave up {count(unplayed, 'trick')}. {detail}"
        return headline, detail
