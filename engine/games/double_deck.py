"""Double-deck: two of every card, one round of bidding, and the moon."""

from engine.cards import pack_from
from engine.families.bidders import LOW_NO_TRUMP, SINKING, BidGame, minimum_bid_field
from engine.options import HANDS, Conflict, Field, Options, target_field
from engine.phases.auction import Bid, NameTrump
from engine.phases.exchange import GIVE, MAKE_ROOM, open_exchange
from engine.phases.tricks import PLAY
from engine.rulebook import CLAIMING, FOLLOWING, NO_TRUMP_PLAY, RANKING, RulesPage, ours, pictured, section
from engine.rules.move import Move
from engine.words import count

PACK = pack_from("9TJQKA", copies=2)
BID = Bid("moon", once_round=True)

RULES = RulesPage(
    "Double-deck",
    "A traditional form of Bid Euchre, played in the American Midwest.",
    (
        section(
            "The idea",
            "Two teams play, of two people each or of three, with every other seat on the same team. You bid the "
            "number of tricks that your team will take, and the highest bidder picks trump. The first team to 50 "
            "points wins.",
            pictured(
                "The deck has 48 cards: two of each, from the nines up. All of them are dealt, twelve to each of "
                "four players or eight to each of six. When twins meet in a trick, the one played first is higher.",
                "JH JH JD JD AH AH",
            ),
        ),
        RANKING,
        section(
            "Bidding",
            "Everyone gets one turn, starting on the dealer's left. Pass, or bid more tricks than anyone has so far, "
            "without saying a suit. If all the others pass, the dealer has to bid.",
            "With four players the lowest bid is 6, which is half the tricks.",
            ours("With six players it is half the tricks too, so 4."),
            f"The highest bidder is the maker, and names a suit, no-trump or low no-trump. {NO_TRUMP_PLAY}",
            pictured(
                "Low no-trump turns the ranks upside down: a nine is best, and an ace worst.", "9S TS JS QS KS AS"
            ),
        ),
        section(
            "Shooting the moon",
            "The moon is the top bid, and ends the bidding at once. It promises every trick, with your partners "
            "sitting out.",
            "After naming trump you put some cards away, one at a time, and are then given as many. If you have two "
            "partners they take turns to give, starting on your left. Nobody but you and the giver sees a card.",
            ours("Two cards are exchanged, unless the table chooses another number."),
        ),
        section("Playing the tricks", f"The maker leads. {FOLLOWING} All the tricks are played.", CLAIMING),
        section(
            "Scoring",
            "Each team scores 1 for every trick that it takes, even beyond the bid.",
            "Makers who take fewer than they bid are set. They lose as many points as they bid instead.",
            ours("The moon wins or loses twice the number of tricks: 24 with four players, and 16 with six."),
            "A team wins when it has 50 or more and is ahead.",
            SINKING,
        ),
        section(
            "House rules",
            "The game can be played to 32, 50, 64 or 100, or for a set number of hands.",
            "A table can also choose the lowest bid, play without low no-trump, and exchange from no cards to three "
            "for the moon.",
        ),
    ),
)


class DoubleDeck(BidGame):
    key = "double-deck"
    name = "Double-deck"
    blurb = "Bid Euchre with two of every card, for two teams of two or three."
    rules = RULES
    seats = (4, 6)
    defaults = Options(target=50, low_no_trump=True)
    fields = (
        Field("seats", "Players", "Four get twelve cards each, and six get eight.", {n: f"{n} players" for n in seats}),
        target_field(32, 50, 64, 100),
        HANDS,
        minimum_bid_field(range(1, 13), {None: "Half the tricks"}),
        LOW_NO_TRUMP,
        Field(
            "moon_cards",
            "Cards for the moon",
            "Whoever shoots the moon puts this many cards away, and is given as many by their own team.",
            {n: count(n, "card").capitalize() for n in range(4)},
            {n: f"{count(n, 'card').capitalize()} for the moon" for n in range(4)},
            {0: "Whoever shoots the moon plays the cards that they were dealt."},
        ),
    )
    conflicts = tuple(
        Conflict(
            {"seats": 6, "minimum_bid": bid}, "Six players have eight tricks, so the lowest bid cannot be above 8."
        )
        for bid in range(9, 13)
    )
    phases = (BID, NameTrump(BID), MAKE_ROOM, GIVE, PLAY)

    def pack(self, options: Options) -> tuple[str, ...]:
        return PACK

    def hand_size(self, options: Options) -> int:
        return len(PACK) // options.seats

    def cards_exchanged(self, options: Options) -> int:
        return options.moon_cards

    def after_bidding(self, move: Move) -> None:
        if move.state.bid == BID.top and move.state.maker is not None:
            self.go_alone(move, move.state.maker)
        open_exchange(self, move)
