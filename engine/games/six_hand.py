"""Six-hand: Euchre for two teams of three."""

from engine.contract import Contract
from engine.families.makers import MakersGame
from engine.options import HANDS, STICK_THE_DEALER, TARGET, Options
from engine.rulebook import CLAIMING, FOLLOWING, RANKING, TWO_ROUNDS, RulesPage, ours, pictured, section
from engine.rules.hooks import alternate_seats

RULES = RulesPage(
    "Six-hand",
    "A traditional way to play Euchre with six at the table.",
    (
        section(
            "The idea",
            "Six people play as two teams of three, with an opponent on each side of everyone. One team picks the "
            "trump suit and must then take at least three of the five tricks. The first team to 10 points wins.",
            pictured(
                "The deck has 32 cards: these eight in each suit. Everyone is dealt five, one more is turned up, and "
                "the last stays face down.",
                "7C 8C 9C TC JC QC KC AC",
            ),
        ),
        RANKING,
        section(
            "Choosing trump",
            TWO_ROUNDS,
            "The dealer may not pass in the second round, unless the table turns off stick the dealer.",
            "The maker may go alone, and says so when making trump. Both partners then sit the hand out.",
            ours("A dealer who is sitting out does not pick up the turned card or put one away."),
        ),
        section(
            "Playing the tricks",
            f"The dealer's left leads. {FOLLOWING}",
            ours("If the player on the dealer's left is sitting out, the next one leads."),
            CLAIMING,
        ),
        section(
            "Scoring",
            "Three or four tricks: the makers score 1, whether or not the maker went alone.",
            "All five tricks, called a march: the makers score 2, or 5 if the maker went alone.",
            "Two tricks or fewer: the makers are euchred, and the defenders score 2.",
        ),
    ),
)


class SixHand(MakersGame):
    key = "six-hand"
    name = "Six-hand"
    blurb = "Euchre for two teams of three, with the sevens and eights."
    rules = RULES
    seats = (6,)
    defaults = Options(seats=6, pack=32)
    fields = (TARGET, HANDS, STICK_THE_DEALER)
    bids_alone = True
    countdown = "needs {} more"

    def sides(self, options: Options) -> tuple[tuple[int, ...], ...]:
        return alternate_seats(options.seats)

    def march_points(self, contract: Contract) -> int:
        return 5 if contract.alone else 2
