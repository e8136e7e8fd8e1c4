"""Lower Euchre: three players, the cards that Euchre leaves in the box, and you must trump."""

from collections.abc import Sequence

from engine.actions import Action
from engine.cards import JOKERS, Ranking, pack_from
from engine.contract import Contract
from engine.events import UpcardNamed
from engine.families.game import Game
from engine.options import Options
from engine.phases.bidding import NameBlind, open_bidding
from engine.rulebook import CLAIMING, TWO_ROUNDS, RulesPage, ours, pictured, section
from engine.rules.hooks import Rules
from engine.rules.move import Move
from engine.state import State
from engine.words import SUIT_NAMES, count, who

RANKS = "234678"
REDEALS = 3
JOKER_NAMES = ("Horse", "Maverick")

RULES = RulesPage(
    "Lower Euchre",
    "Contributed to pagat.com by David Longhurst. We could read the published rules only as far as the scoring.",
    (
        section(
            "The idea",
            "Three people play, each for themselves, with the low cards that Euchre has no use for. Whoever picks "
            "trump must take more of the seven tricks than either of the others does.",
            pictured(
                "The deck has 26 cards: these six in each suit, and two jokers. There are no fives. Everyone is dealt "
                "seven, and one more is turned up.",
                "2C 3C 4C 6C 7C 8C",
            ),
        ),
        section(
            "Trumps and the jokers",
            pictured(
                "The Horse is the best trump and the Maverick is next, whichever suit is trump. They count as that "
                "suit for leading and following. There are no bowers: every suit runs from the eight down.",
                "JK JM 8H 7H 6H 4H",
            ),
        ),
        section(
            "Choosing trump",
            TWO_ROUNDS,
            ours("The dealer picks up and puts away just as in Euchre."),
            "Nobody goes alone. If the second round reaches the dealer, they either name a suit or throw the cards "
            "in and deal again.",
            ours("Each player may deal again three times in a game, and after that is stuck and must name a suit."),
            "If a joker is turned up, the dealer says which suit it stands for before seeing their cards.",
            ours(
                "That does not make the dealer the maker. The bidding goes on as though a card of that suit were "
                "showing, and the card is still a joker to whoever picks it up."
            ),
        ),
        section(
            "Playing the tricks",
            "The dealer's left leads. You must follow suit if you can. If you cannot, you must play a trump, and "
            "only with no trump either may you play anything. The best trump takes the trick or, with no trump in "
            "it, the best card of the suit led. Whoever takes a trick leads to the next.",
            CLAIMING,
        ),
        section(
            "Scoring",
            "Everyone scores 1 for each trick that they take.",
            "A maker who ties with an opponent for the most tricks, or does worse, is euchred. They score nothing "
            "for their own tricks, and lose 1 for each trick that the other two took.",
            ours("To win you need 21 points and the lead to yourself. If two are tied at the top, play goes on."),
        ),
    ),
    JOKER_NAMES,
)


class StandFor(NameBlind):
    doing = "turned up a joker and is naming its suit"

    def resolve(self, game: Rules, move: Move, seat: int, action: Action) -> None:
        assert action.suit is not None
        move.add(UpcardNamed(action.suit))
        open_bidding(move)

    def prompt(self, game: Rules, state: State, seat: int) -> str:
        return f"The {game.card_name(state.turned_card)} is up: name its suit before seeing the cards"


class Lower(Game):
    key = "lower"
    name = "Lower Euchre"
    blurb = "Twos to eights and two jokers. If you can't follow, you must trump."
    rules = RULES
    seats = (3,)
    defaults = Options(seats=3, target=21)
    phases = (*Game.phases, StandFor())
    countdown = "safe with {} more"
    ranking = Ranking(RANKS, bowers=False, joker_names=JOKER_NAMES)

    def pack(self, options: Options) -> tuple[str, ...]:
        return pack_from(RANKS) + JOKERS

    def hand_size(self, options: Options) -> int:
        return 7

    def playable(self, hand: Sequence[str], lead: str | None, trump: str | None) -> Sequence[str]:
        if lead is None:
            return hand
        return self.ranking.following(hand, lead, trump) or self.ranking.trumps_in(hand, trump) or hand

    def after_deal(self, move: Move) -> None:
        if move.state.upcard in JOKERS:
            move.ask(move.state.dealer, StandFor.name)
        else:
            open_bidding(move)

    def redeals_left(self, state: State, seat: int) -> int:
        return REDEALS - state.redeals.count(seat)

    def made(self, options: Options, contract: Contract, tricks: Sequence[int], seat: int) -> bool:
        return all(tricks[seat] > taken for other, taken in enumerate(tricks) if other != seat)

    def points(self, options: Options, contract: Contract, tricks: Sequence[int]) -> tuple[int, ...]:
        return tuple(
            taken if seat != contract.maker or self.made(options, contract, tricks, seat) else taken - sum(tricks)
            for seat, taken in enumerate(tricks)
        )

    def explain(self, state: State, points: Sequence[int]) -> tuple[str, str]:
        assert state.maker is not None and state.trump is not None
        maker, won, taken = who(state.maker), points[state.maker], count(state.tricks[state.maker], "trick")
        took = f"{maker} {'was stuck, ' if state.forced else ''}called {SUIT_NAMES[state.trump]} and took {taken}"
        if won > 0:
            return f"{maker} made it", f"{took}, more than anyone else. Each trick scores a point."
        cost = f"That costs the {-won} that the others took, and each of them scores a point a trick."
        return f"{maker} was euchred", f"{took}, but needed more than anyone else. {cost}"
