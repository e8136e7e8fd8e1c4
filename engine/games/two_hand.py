"""Two-hand: one against one."""

from engine.families.makers import MakersGame
from engine.options import HANDS, TARGET, Options
from engine.rulebook import CLAIMING, RANKING, RulesPage, section

RULES = RulesPage(
    "Two-hand",
    "A traditional game.",
    (
        section(
            "The idea",
            "Two people play, taking turns to deal. Whoever picks trump must take three of the five tricks.",
            "The deck has 24 cards, from the nines up. Each player is dealt five and one more is turned up, so more "
            "than half the deck is never seen.",
        ),
        RANKING,
        section(
            "Choosing trump",
            "The player who did not deal speaks first. Either may order up the turned card: its suit is trump, and "
            "the dealer takes it and puts a card away face down.",
            "If both pass, the first player may name another suit. If they pass again, the dealer must name one. "
            "Whoever settles trump is the maker.",
        ),
        section(
            "Playing the tricks",
            "The player who did not deal leads. The other must play that suit if they can, and otherwise plays any "
            "card. The better trump takes the trick or, with no trump in it, the better card of the suit led. "
            "Whoever takes a trick leads to the next.",
            CLAIMING,
        ),
        section(
            "Scoring",
            "The maker scores 1 for three or four tricks, and 2 for all five.",
            "With fewer than three the maker is euchred, and the other player scores 2. The first to 10 wins.",
        ),
    ),
)


class TwoHand(MakersGame):
    key = "two-hand"
    name = "Two-hand"
    blurb = "One against one, with most of the deck unseen."
    rules = RULES
    seats = (2,)
    defaults = Options(seats=2)
    fields = (TARGET, HANDS)
