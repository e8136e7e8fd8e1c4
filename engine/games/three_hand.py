"""Three-hand, or cutthroat: the maker plays against the other two."""

from engine.contract import Contract
from engine.families.makers import MakersGame
from engine.options import HANDS, TARGET, Options
from engine.rulebook import CLAIMING, FOLLOWING, RANKING, TWO_ROUNDS, RulesPage, ours, section

RULES = RulesPage(
    "Three-hand",
    "A traditional game, also called cutthroat Euchre.",
    (
        section(
            "The idea",
            "Three people play, each keeping their own score. Whoever picks trump must take three of the five tricks, "
            "and for that hand the other two team up to stop them.",
            "The deck has 24 cards, from the nines up. Everyone is dealt five, and one more is turned up.",
        ),
        RANKING,
        section("Choosing trump", TWO_ROUNDS, "The dealer may not pass in the second round, and nobody goes alone."),
        section("Playing the tricks", f"The dealer's left leads. {FOLLOWING}", CLAIMING),
        section(
            "Scoring",
            "The maker scores 1 for three or four tricks, and 3 for all five.",
            "With fewer than three the maker is euchred, and each of the other two scores 2.",
            ours("To win you need 10 points and the lead to yourself. If two are tied at the top, play goes on."),
        ),
    ),
)


class ThreeHand(MakersGame):
    key = "three-hand"
    name = "Three-hand"
    blurb = "Cutthroat: whoever names trump plays against the other two."
    rules = RULES
    seats = (3,)
    defaults = Options(seats=3)
    fields = (TARGET, HANDS)

    def side(self, options: Options, contract: Contract, seat: int) -> tuple[int, ...]:
        if seat == contract.maker or contract.maker is None:
            return (seat,)
        return tuple(each for each in range(options.seats) if each != contract.maker)

    def march_points(self, contract: Contract) -> int:
        return 3
