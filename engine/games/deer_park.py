"""Deer Park Euchre: from 20, either fall to 0 or climb to 50."""

from engine.cards import SUITS, pack_of
from engine.events import TrumpMade
from engine.families.quotas import QuotaGame, set_quotas
from engine.options import HANDS, Field, Options
from engine.phases.discard import pick_up
from engine.rulebook import CLAIMING, FOLLOWING, RANKING, RulesPage, ours, pictured, section
from engine.rules.move import Move
from engine.state import State

TOO_HIGH_TO_BID = 45

RULES = RulesPage(
    "Deer Park",
    "Invented by Tom Bennett, Tom Matlock and Jason Haley, and published on pagat.com.",
    (
        section(
            "The idea",
            "Everyone plays for themselves and starts at 20. There are two ways to win: take tricks and get down to "
            "0, or keep missing and get up to 50.",
            pictured(
                "Three players use 20 cards, these five in each suit, and every extra player adds the next rank down. "
                "Everyone is dealt five, and one more is turned up.",
                "TC JC QC KC AC",
            ),
            ours("Up to six can play."),
        ),
        RANKING,
        section(
            "Choosing trump",
            pictured("If a club is turned up, clubs are trump at once, and the dealer needs two tricks.", "TC"),
            ours("The dealer picks up that club and puts a card away."),
            "Otherwise, starting on the dealer's left, each player may pass or order up the turned card. That makes "
            "its suit trump, and the dealer takes the card and puts one away.",
            "If everyone passes, each in turn may name any suit, even the one just turned down. If it comes back to "
            "the dealer, they must name one, and need two tricks.",
            "A player who makes trump by choice needs three tricks. Everyone else needs one, and nobody sits out.",
            "A player with 45 or more may not make trump, which would be too easy a way to reach 50.",
            ours("That does not excuse a dealer who is forced to, whether by the passes or by a turned club."),
        ),
        section("Playing the tricks", f"The dealer's left leads. {FOLLOWING}", CLAIMING),
        section(
            "Scoring",
            "If you took fewer tricks than you needed, add 5.",
            ours("Otherwise each of your tricks takes 1 off."),
            "The first to reach 0 or 50 wins.",
            ours(
                "Going past a line counts as reaching it. If several finish in the same hand, whoever is farthest "
                "past wins, and those who are tied share the win."
            ),
            ours("In a game of a set number of hands, the score nearest to either line, or farthest past it, wins."),
        ),
    ),
)


class DeerPark(QuotaGame):
    key = "deer-park"
    name = "Deer Park"
    blurb = "For three to six, no partners. Start at 20 and win at either 0 or 50."
    rules = RULES
    seats = (3, 4, 5, 6)
    defaults = Options(seats=3, target=50)
    fields = (
        Field("seats", "Players", "Each extra player adds a rank to the deck.", {n: f"{n} players" for n in seats}),
        HANDS,
    )
    starting_score = 20
    best_score = "Nearest 0 or 50"
    shares_wins = True

    def goal(self, options: Options) -> str:
        return "First to 0 or 50"

    def goals(self, options: Options) -> tuple[int, int | None]:
        return options.target, 0

    def pack(self, options: Options) -> tuple[str, ...]:
        return pack_of(len(SUITS) * (options.seats + 2))

    def after_deal(self, move: Move) -> None:
        if self.turned_suit(move.state) == "C":
            move.add(TrumpMade("C", move.state.dealer, forced=True))
            pick_up(self, move)
        else:
            super().after_deal(move)

    def bars_from_bidding(self, state: State, seat: int) -> str | None:
        if state.scores[seat] >= TOO_HIGH_TO_BID:
            return f"A player with {TOO_HIGH_TO_BID} or more may not make trump"
        return None

    def second_round_suits(self, state: State) -> str:
        return SUITS

    def after_bidding(self, move: Move) -> None:
        set_quotas(self, move)
        super().after_bidding(move)

    def standing(self, options: Options, score: int) -> int:
        return max(-score, score - options.target)
