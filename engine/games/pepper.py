"""Pepper: six cards each, and bidding that goes round until nobody will go higher."""

from engine.families.bidders import LOW_NO_TRUMP, SINKING, BidGame, minimum_bid_field
from engine.options import HANDS, Options, target_field
from engine.phases.auction import Bid, NameTrump
from engine.phases.tricks import PLAY
from engine.rulebook import CLAIMING, FOLLOWING, NO_TRUMP_PLAY, RANKING, RulesPage, ours, pictured, section

TRICKS = 6
BID = Bid("pepper", once_round=False)

RULES = RulesPage(
    "Pepper",
    "A traditional game of the American Midwest, also called Bid Euchre.",
    (
        section(
            "The idea",
            "Four people play as two teams, partners facing each other. You bid the number of tricks that your team "
            "will take, and the highest bidder picks trump. The first team to 30 points wins.",
            pictured(
                "The deck has 24 cards: these six in each suit. All of them are dealt, six to each player, so there "
                "is no turned card and no kitty.",
                "9C TC JC QC KC AC",
            ),
        ),
        RANKING,
        section(
            "Bidding",
            "Starting on the dealer's left, pass or bid from 1 to 6 tricks, without saying a suit. Each bid must be "
            "higher than the one before.",
            "The bidding keeps going around until a bid is followed by three passes. Passing does not put you out: "
            "you may still bid if the turn comes back to you.",
            "Big pepper is the top bid, and ends the bidding at once. It promises all six tricks, with your "
            "partner's help, at double the stakes.",
            ours("If all four pass, nobody scores and the next player deals."),
            f"The highest bidder is the maker, and names a suit or no-trump. {NO_TRUMP_PLAY}",
        ),
        section("Playing the tricks", f"The maker leads. {FOLLOWING} All six tricks are played.", CLAIMING),
        section(
            "Scoring",
            "Each team scores 1 for every trick that it takes, even beyond the bid.",
            "Makers who take fewer than they bid are set. They lose 6 instead, however small the bid was.",
            "Big pepper scores 12 if it is made, and loses 12 if it is not.",
            "A team wins when it has 30 or more and is ahead.",
            SINKING,
        ),
        section(
            "Tips",
            pictured(
                "Count your sure tricks, and add one for your partner. This hand can bid 4, and name hearts.",
                "JH JD KH 9H TS 9C",
            ),
            "A set costs the same on a bid of 2 as on a bid of 5, and extra tricks still score. So bid only as high "
            "as you need to.",
        ),
        section(
            "House rules",
            "The game can be played to 21, 30, 42 or 50, or for a set number of hands. The lowest bid can be raised.",
            "Low no-trump: the maker may also call low. There is no trump and the ranks are upside down, so that a "
            "nine is the best card of its suit and an ace the worst.",
        ),
    ),
)


class Pepper(BidGame):
    key = "pepper"
    name = "Pepper"
    blurb = "Bid Euchre: six cards each, and the highest bidder names trump."
    rules = RULES
    seats = (4,)
    defaults = Options(target=30, minimum_bid=1)
    fields = (target_field(21, 30, 42, 50), HANDS, minimum_bid_field(range(1, TRICKS + 1), {}), LOW_NO_TRUMP)
    phases = (BID, NameTrump(BID), PLAY)

    def hand_size(self, options: Options) -> int:
        return TRICKS

    def penalty(self, options: Options, bid: int) -> int:
        return TRICKS
