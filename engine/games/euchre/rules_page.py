"""How to play Euchre."""

from engine.rulebook import CLAIMING, FOLLOWING, RANKING, RulesPage, ours, pictured, section

RULES = RulesPage(
    "Euchre",
    "A traditional game, played in North America since the 1800s.",
    (
        section(
            "The idea",
            "Four people play as two teams, partners facing each other. A hand is five tricks. One team picks the "
            "trump suit and must then take at least three of them. The first team to 10 points wins, or to 5 in a "
            "quick game.",
            pictured(
                "The deck has 24 cards: these six in each suit. Everyone is dealt five, one more is turned face up, "
                "and the last three stay face down as the kitty. The deal moves one seat to the left after every hand.",
                "9C TC JC QC KC AC",
            ),
        ),
        RANKING,
        section(
            "Choosing trump",
            "The first round starts on the dealer's left. Pass, or tell the dealer to pick up the turned card, which "
            "is called ordering it up. Its suit becomes trump, and the dealer adds it to their hand and puts one card "
            "away face down.",
            ours("The dealer may put away the very card they picked up."),
            "If all four pass, the card is turned down and a second round begins. Pass again, or name any of the "
            "other three suits. When it comes back to the dealer, they are stuck and must name one.",
            "Whoever settles trump is the maker. The other team defends.",
        ),
        section(
            "Going alone",
            "With a very strong hand, say that you are going alone as you make trump. Your partner sits the hand "
            "out, and taking all five tricks is worth double.",
            ours("A dealer who is sitting out does not pick up the turned card or put one away."),
        ),
        section(
            "Playing the tricks",
            f"The player on the dealer's left leads any card. {FOLLOWING}",
            ours("If the player on the dealer's left is sitting out, the next one leads."),
            "All five tricks are always played, and a card once played stays played.",
            CLAIMING,
        ),
        section(
            "Scoring",
            "Three or four tricks: the makers score 1, whether or not the maker went alone.",
            "All five tricks, called a march: the makers score 2, or 4 if the maker went alone.",
            "Two tricks or fewer: the makers are euchred, and the defenders score 2.",
        ),
        section(
            "Tips",
            pictured(
                "Three trumps with a bower among them is usually enough to call, more so with an ace on the side. "
                "You can hope for one trick from your partner. This hand would call spades.",
                "JS KS 9S AH TD",
            ),
            "Look at who is dealing. Ordering up hands the dealer a trump, which helps when that is your partner and "
            "hurts when it is not.",
            "When your team made trump, lead a high one early. It draws out the defenders' trumps, and your aces are "
            "then safe.",
            "When defending, lead an ace of another suit rather than a trump.",
            "If your partner is already winning the trick, save your good cards and play a low one.",
            "As dealer, put away a low card that is your only one of its suit. You can then trump that suit.",
            pictured(
                "Go alone when you hold the top trumps and your other cards are likely winners too. Three or four "
                "tricks still score 1, so there is little to lose.",
                "JD JH AD 9D AC",
            ),
        ),
        section(
            "Common questions",
            "Why can't I play my jack? It is probably the left bower. It belongs to the trump suit for this hand, "
            "whatever is printed on it.",
            "Must I trump when I can't follow suit? No, you may play any card. Nor do you have to beat the cards "
            "already played.",
            "Do I need a trump in my hand to call that suit? No, unless the table plays trump to call.",
            "Can I lead a trump straight away? Yes, any card may be led at any time.",
            "Why can't I pass? You are the dealer and everyone else has passed twice. A table can turn this off "
            "under House rules.",
            "Why did nobody play that card? Four of the 24 are never played: the three in the kitty, and either the "
            "turned card or the one that the dealer put away. A loner's partner keeps five more.",
        ),
        section(
            "House rules",
            "The game can be played to 5, 7, 10, 11, 15 or 21. It can also last a set number of hands, counting any "
            "that are thrown in; the higher score then wins, and equal scores are a tie.",
            "Without stick the dealer, the dealer may pass in the second round too. Nobody scores, and the next "
            "player deals.",
            "Canadian loner: the dealer's partner can order up the turned card only by going alone.",
            "Defend alone: when the maker goes alone, and after any discard, each defender is asked in turn from the "
            "maker's left. The first to say yes plays without their partner, and scores 4 for a euchre.",
            "Partner's best: a maker who goes alone, in either round, puts one card away, and their partner then "
            "gives them one. This comes after any discard by the dealer, and before anyone is asked to defend alone.",
            ours("The partner does not see the card put away, and the defenders see neither card."),
            "Lead against a loner: the first card comes from the dealer's left or, if the table prefers, the loner's "
            "left. A player who is sitting out is skipped.",
            pictured(
                "Farmer's hand: before the bidding, starting on the dealer's left, a player with any three nines and "
                "tens may show them and take the top three cards of the kitty instead. Only the first "
                "to ask gets to.",
                "9C 9H TS",
            ),
            ours("Everyone is asked about a farmer's hand whatever they hold, so that a pause gives nothing away."),
            pictured(
                "Ace, no face: before the bidding, a player who holds exactly one ace, and no king, queen, jack or "
                "joker, may show the hand and have it thrown in.",
                "AS TS 9H TD 9C",
            ),
            ours(
                "The same dealer then deals again, and the hand is not counted. Everyone is asked, along with any "
                "question about a farmer's hand, until somebody swaps or has the cards thrown in."
            ),
            "Trump to call: you may make a suit trump only if a card in your hand is printed with it, so the left "
            "bower is not enough. A stuck dealer who has none of the three suits left may name any of them. The rule "
            "does not apply to no-trump, or to a turned joker.",
            ours("The turned card does not count as one that you hold, even if you are the dealer."),
            "No-trump: an extra call in the second round. There are no bowers, and the best card of the suit led "
            "takes each trick. It cannot be combined with the joker.",
            ours("A no-trump hand scores like any other."),
            pictured("Joker: the Benny joins the deck as the best trump of all, above both bowers.", "JK JH JD"),
            ours(
                "If the joker is turned up there is no bidding, farmer's hand or new deal. The dealer names trump "
                "before seeing their cards and becomes the maker, picks up the joker, puts a card away, and only then "
                "chooses whether to go alone."
            ),
            "Deck: add the eights for 28 cards, or the eights and sevens for 32. Hands are still five cards.",
        ),
    ),
)
