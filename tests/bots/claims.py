"""What each kind of reason claims: its wordings, each with a check of the real cards.

A check is given a `Truth`, and then the words that its pattern caught.
"""

import re

from tests.bots.truth import OTHER_OF_COLOR, SUITS, amount

CARD, WORD, OUT = r"the ([\w ]+?)", r"(\w+)", r"([\w ]+ still out)"
BETTER = "(higher|lower)"


def has(t, opening, words):
    """Every item of a list such as "the right bower, two more trumps and an off ace, but no clubs"."""
    if opening.startswith("In "):
        t.trump = SUITS[opening.split()[1]]
    picks_up = opening.startswith("With")
    cards = [*t.hand, t.state.upcard] if picks_up else t.hand
    trumps, titled = t.trumps(cards), t.game.ranking.top_trumps(t.trump)
    honors, rest = [card for card in trumps if card in titled], [card for card in cards if card not in trumps]
    ace = "8" if t.state.game == "lower" else "A"
    items = {
        "both bowers": lambda: {t.named("right bower"), t.named("left bower")} <= set(cards),
        f"not {CARD}": lambda name: t.named(name) not in cards,
        CARD: lambda name: t.named(name) in honors,
        r"(\w+) ((?:right|left) bower)s?": lambda count, name: cards.count(t.named(name)) == amount(count),
        r"(?:only )?(\w+) (?:more|other) trumps?": lambda count: honors and len(trumps) - len(honors) == amount(count),
        r"(?:only )?(\w+) trumps?": lambda count: len(trumps) == amount(count),
        "no (?:bower|joker)": lambda: not honors,
        r"(\w+) (?:off aces?|eights? outside trump)": lambda count: (
            sum(card[0] == ace for card in rest) == amount(count)
        ),
        r"no (\w+s)(?: or (\w+s))?": lambda *suits: not any(t.of(SUITS[suit], cards) for suit in suits if suit),
    }

    def is_true(item):
        found, check = next((found, items[pattern]) for pattern in items if (found := re.fullmatch(pattern, item)))
        return check(*found.groups())

    is_dealers_offer = t.state.phase == "order" and t.me == t.state.dealer
    return picks_up == is_dealers_offer and all(map(is_true, re.split(", but |, | and ", words)))


def has_top_cards(t, trump, rank, count, length, suit):
    best = {"no-trump": ("ace", "A"), "low no-trump": ("nine", "9")}[trump]
    runs = not suit or (
        sum(card[1] == SUITS[suit] for card in t.hand) == amount(length) and best[1] + SUITS[suit] in t.hand
    )
    return (
        t.trump in (None, SUITS[trump])
        and rank == best[0]
        and sum(card[0] == best[1] for card in t.hand) == amount(count)
        and runs
    )


def dealer_gets(t, name, is_partner):
    """If it is ordered up now, by whoever may."""
    dealer = t.state.dealer
    is_offered = t.state.phase == "order" and t.state.upcard == t.named(name) and dealer != t.me
    gets = t.action.verb == "pass" or t.state.upcard in t.after().hands[dealer]
    return is_offered and gets and (dealer in t.side) == is_partner


def blocks(t, euchre, march=None):
    dealer = t.state.dealer
    lone, lost = t.points(t.call_by(dealer, alone=True), dealer, 5), t.points(t.call_by(t.me), t.me, 0)
    could = t.game.bids_alone and t.state.phase == "order" and dealer in t.rivals and t.after().maker == t.me
    worth = lone[dealer] == int(march) if march else t.wins_game(dealer, lone)
    return could and worth and lost[dealer] == int(euchre) and not t.wins_game(dealer, lost)


def march_wins(t):
    return t.wins_game(t.me, t.points(t.call_by(t.me), t.me, t.size)) and any(each.alone for each in t.choices)


def turned_down(t):
    return t.state.upcard_state == "down" and t.state.game != "lower" and t.state.upcard[1]


def would_have(t, count, suit, is_next):
    turned, t.trump = t.trump, SUITS[suit]
    really_next = t.state.game != "lower" and OTHER_OF_COLOR[turned] == t.trump
    return t.trump != turned and len(t.trumps(t.hand)) == amount(count) and bool(is_next) == really_next


def is_longest(t):
    lengths = [len(t.game.ranking.trumps_in(t.hand, each.suit)) for each in t.choices if each.suit]
    return len(lengths) == len(t.choices) and len(t.trumps(t.hand)) == max(lengths)


def is_set_for(t, least, cost):
    is_least = int(least) == min(each.bid for each in t.choices if isinstance(each.bid, int))
    return is_least and t.bidder in t.rivals and cost == ("6" if t.state.game == "pepper" else least)


def sticks(t):
    state = t.after()
    return state.turn == state.dealer and all(each.suit for each in type(t)(state, "pass").choices)


def is_out_of(t, who, suit):
    seats = {
        "The maker": [t.state.maker],
        "An opponent": t.rivals,
        "Another player": t.others,
        "Your partner": t.partners,
    }
    return t.is_about(suit) and any(seat != t.me and not t.of(SUITS[suit], t.held_by(seat)) for seat in seats[who])


def no_sure_winner(t, lacks_trump):
    """A sure winner is one that the seat can see is the best left."""
    return (
        bool(lacks_trump) == (t.trump in "CDHS")
        and not t.trumps(t.hand)
        and all(t.higher(card, t.out) for card in t.hand)
    )


def only_trumps_beat(t):
    return t.takes() and t.is_top(t.card) and not t.trumps([t.card]) and t.trump in "CDHS"


def cheapest_sure(t):
    """A cheaper card would not take the trick, or could be beaten by one that is still out."""
    cheaper = [card for card in t.takers if not t.tops(card, t.card) and card != t.card and t.tops(t.card, card)]
    return t.is_sure() and all(t.later and t.higher(card, t.out) for card in cheaper)


def is_cheaper(t, name):
    return t.named(name) in t.kept and t.higher(t.named(name), [t.card])


def leads_trump(t):
    return not t.state.trick and t.trumps([t.card])


def is_climb(t, goal):
    return t.is_climbing and goal == "50"


HAS = {r"((?:In \w+ y|With the turned card y|Y)ou) have (.+)": has}
BIDDING = {
    "strengths": HAS,
    "weaknesses": HAS,
    "top_cards": {
        r"In ([\w -]+) (ace|nine)s take the tricks: you have (?:only )?(\w+) \2s?(?:, and (\w+) (\w+) to run)?".replace(
            r"\2", "(?:ace|nine)"
        ): has_top_cards
    },
    "climbs_by_failing": {
        r"At (\d+), falling short takes you toward (\d+)": lambda t, score, goal: (
            is_climb(t, goal) and t.state.scores[t.me] == int(score)
        )
    },
    "blocks_a_loner": {
        r"It blocks a loner, which could win the game; a euchre costs only (\d)": blocks,
        r"It blocks a loner, worth (\d); a euchre costs only (\d)": lambda t, march, euchre: blocks(t, euchre, march),
    },
    "longest_suit": {"You must call something, and no suit gives you more trumps": is_longest},
    "fears_a_set": {r"You would have to bid (\d+), and being set costs (\d+)": is_set_for},
    "stuck": {
        "As dealer you are stuck, and may not pass": lambda t: (
            t.me == t.state.dealer and all(each.suit or each.bid for each in t.choices)
        )
    },
    "lone_march": {
        "A march would win the game without going alone": lambda t: t.action.alone and march_wins(t),
        r"A march alone scores (\d+)": lambda t, points: (
            t.after().alone and t.points(t.call_by(t.me, True), t.me, 5)[t.me] == int(points)
        ),
    },
    "no_need_to_go_alone": {
        "A march wins the game without going alone": lambda t: not t.action.alone and march_wins(t)
    },
    "has_losers": {
        f"Alone, {CARD} could cost the march": lambda t, name: (
            t.named(name) in t.hand
            and not t.trumps([t.named(name)])
            and t.higher(t.named(name), t.pack)
            and any(each.alone for each in t.choices)
        )
    },
    "partner_picks_up": {f"Your partner picks up {CARD}": lambda t, name: dealer_gets(t, name, True)},
    "dealer_picks_up": {
        f"It does hand the dealer {CARD}": lambda t, name: dealer_gets(t, name, False),
        f"The dealer picks up only {CARD}": lambda t, name: (
            dealer_gets(t, name, False) and len(t.higher(t.state.upcard, t.pack)) > 3
        ),
    },
    "calls_next": {
        "It is next, the color in which the dealer looks weak": lambda t: (
            OTHER_OF_COLOR.get(turned_down(t)) == t.trump and t.state.dealer != t.me
        )
    },
    "crosses_for_partner": {
        "Your partner turned down the other color, so may like this one": lambda t: (
            t.state.dealer in t.partners and (turned_down(t) in "DH") == (t.trump in "CS")
        )
    },
    "outbids_partner": {"It takes the bid from your partner": lambda t: t.action.bid and t.bidder in t.partners},
    "bids_the_least": {
        "No lower bid is open, and extra tricks still score": lambda t: (
            t.action.bid == min(each.bid for each in t.choices if isinstance(each.bid, int)) < t.size
        )
    },
    "one_trick_will_do": {"One trick is all that you need": lambda t: t.after().needs[t.me] == 1},
    "leaves_partners_bid": {"Your partner has the bid already": lambda t: t.bidder in t.partners},
    "keeps_it_from_the_dealer": {
        f"Ordering it up would hand the dealer {CARD}": lambda t, name: dealer_gets(t, name, False)
    },
    "waits_for_a_better_suit": {f"You would have {WORD} trumps in {WORD}(, which is next)?": would_have},
    "partner_may_pick_up": {f"Your partner can still pick up {CARD}": lambda t, name: dealer_gets(t, name, True)},
    "bower_in_every_suit": {
        "Whatever suit is called, you hold a bower": lambda t: {"JC", "JS"} & set(t.hand) and {"JD", "JH"} & set(t.hand)
    },
    "sticks_the_dealer": {"That sticks the dealer, who must call": sticks},
    "swaps_low_cards": {
        "Nines and tens seldom win, though (.+) could be trump": lambda t, names: (
            [t.named(name) for name in re.findall(r"the (\w+ of \w+)", names)] == t.trumps(t.action.cards)
        ),
        "Nines and tens seldom win, and none of these is in the turned suit": lambda t: not t.trumps(t.action.cards),
    },
    "ace_no_face": {
        "You have one ace and no face card, so no bower in any suit": lambda t: (
            [card[0] for card in t.hand if card[0] not in "789T"] == ["A"]
        )
    },
}
PARTING = {
    "sheds_for_a_penalty": {r"You are climbing toward (\d+), and this sheds a card that might win later": is_climb},
    "gives_up_a_trump": {"This gives up a trump": lambda t: t.card in t.trumps(t.cards) != t.cards},
    "gives_up_a_winner": {
        f"This gives up a {WORD} that no other hand can top": lambda t, noun: t.is_about(noun) and t.is_top(t.card)
    },
    "keeps_a_stopper": {f"Keeping {CARD} may stop the loner": lambda t, name: t.keeps_a_stopper(name)},
    "shorts_a_suit": {
        f"This leaves you no {WORD}, so you can trump them": lambda t, suit: (
            t.is_about(suit) and not t.of(SUITS[suit], t.kept) and t.may_trump_later
        )
    },
    "keeps_the_trumps": {
        f"This saves {CARD}": lambda t, name: t.trumps(t.kept) == [t.named(name)] and not t.trumps([t.card]),
        "This saves your trumps": lambda t: len(t.trumps(t.kept)) > 1 and not t.trumps([t.card]),
    },
    "cheapest_of_the_suit": {
        f"This is your cheapest {WORD}, and saves {CARD}": lambda t, noun, name: (
            t.is_about(noun)
            and t.is_cheapest(t.of(t.suit(t.card), t.hand))
            and t.named(name) in t.higher(t.card, t.kept)
        )
    },
    "keeps_a_cheaper_one": {
        f"This and {CARD} are equals now": lambda t, name: t.equals(t.named(name)),
        f"This and {CARD} are both likely losers": lambda t, name: is_cheaper(t, name) and t.higher(t.card, t.out),
        f"This keeps {CARD}, a card to give up the lead with": lambda t, name: (
            is_cheaper(t, name) and t.higher(t.named(name), t.out)
        ),
    },
    "keeps_a_guard": {f"This keeps {CARD} guarded": lambda t, name: t.is_guarded(name)},
    "keeps_the_winners": {
        f"This is a likely loser, and you keep {CARD}": lambda t, name: (
            t.higher(t.card, t.out) and t.keeps_a_winner(name)
        )
    },
    "little_loss": {f"{OUT}, so this one may never win": lambda t, words: t.is_still_out(words)},
    "all_are_winners": {
        f"No other hand can top this {WORD}, but something has to go": lambda t, noun: (
            t.is_about(noun) and t.is_top(t.card)
        ),
        f"You can spare this, since {CARD} is as good": lambda t, name: t.equals(t.named(name)),
    },
    "gives_the_best_trump": {
        "It is your best trump, and your partner needs every trick for the march": lambda t: (
            t.trumps([t.card]) and not t.higher(t.card, t.hand) and t.state.maker in t.partners
        )
    },
    "gives_a_winner": {
        f"No {WORD} is {BETTER}, so it may be a trick for your partner": lambda t, noun, word: (
            t.is_about(noun) and t.is_better(word) and not t.higher(t.card, t.pack)
        )
    },
    "holds_back_a_trump": {
        f"It keeps back {CARD}, and you are sitting out": lambda t, name: (
            t.named(name) in t.trumps(t.kept) and t.me in t.state.out
        )
    },
    "has_no_trump_to_give": {
        "You have no trump to give, and this is not the best card of its suit": lambda t: (
            not t.trumps(t.hand) and t.higher(t.card, t.pack)
        )
    },
}
NOBODY = f"Nobody else has a {BETTER} {WORD}"
LEADING = {
    "leads_to_lose": {
        rf"You are climbing toward (\d+) and want to lose it: {OUT}": lambda t, goal, words: (
            is_climb(t, goal) and t.is_still_out(words)
        )
    },
    "last_trumps": {
        "No opponent has a trump left, so it is a sure trick": lambda t: (
            not t.trumps(t.held_by(*t.rivals)) and t.is_sure()
        )
    },
    "draws_with_the_best": {
        f"Nothing can beat it, and drawing trump makes {CARD} safer": lambda t, name: (
            leads_trump(t) and t.is_top(t.card) and t.keeps_a_winner(name)
        ),
        "Nothing can beat it, and it draws trump": lambda t: leads_trump(t) and t.is_top(t.card),
    },
    "only_trumps": {
        f"You have only trumps, and this saves {CARD}": lambda t, name: (
            t.trumps(t.hand) == t.hand and t.named(name) in t.higher(t.card, t.kept)
        )
    },
    "trump_for_partner": {
        "Your partner called it, so a trump lead helps to draw the other side's": lambda t: (
            leads_trump(t) and t.state.maker in t.partners
        )
    },
    "forces_out_a_trump": {
        f"It draws trump, and may force out {CARD}": lambda t, name: (
            leads_trump(t) and t.named(name) in t.higher(t.card, t.could_be_with(*t.rivals))
        )
    },
    "draws_with_a_low_one": {
        f"It draws trump cheaply, and keeps {CARD} for later": lambda t, name: (
            leads_trump(t) and t.named(name) in t.higher(t.card, t.kept)
        )
    },
    "draws_trump": {
        f"It may lose, but drawing trump makes {CARD} safer": lambda t, name: (
            leads_trump(t) and t.higher(t.card, t.out) and t.keeps_a_winner(name)
        ),
        f"It draws trump, though {OUT}": lambda t, words: leads_trump(t) and t.is_still_out(words),
    },
    "sure_winner": {
        f"{NOBODY}, and (no opponent has a|there is no) trump": lambda t, word, noun, which: (
            t.is_better(word)
            and t.is_about(noun)
            and t.is_top(t.card)
            and t.is_sure()
            and (t.trump in "NL") == (which == "there is no")
        )
    },
    "through_a_void": {rf"([\w ]+) is out of {WORD}, and would have to spend a trump to take it": is_out_of},
    "off_ace": {
        f"An off ace has its best chance the first time that {WORD} are led": lambda t, suit: (
            t.card == "A" + SUITS[suit]
            and only_trumps_beat(t)
            and not t.of(SUITS[suit], [trick.plays[0][1] for trick in t.state.taken])
        )
    },
    "best_of_its_suit": {
        f"{NOBODY}, so only a trump can beat it": lambda t, word, noun: (
            t.is_better(word) and t.is_about(noun) and only_trumps_beat(t)
        )
    },
    "partner_may_trump": {
        f"(Your partner) is out of {WORD}, and may be able to trump it": lambda t, who, suit: (
            is_out_of(t, who, suit) and t.trumps(t.could_be_with(*t.partners))
        )
    },
    "saves_a_stopper": {f"It keeps {CARD} back, to stop the loner later": lambda t, name: t.keeps_a_stopper(name)},
    "singleton": {
        f"It is your only {WORD}, so you can trump that suit from now on": lambda t, noun: (
            t.of(t.suit_named(noun), t.hand) == [t.card] and t.may_trump_later
        )
    },
    "sets_up_a_suit": {
        f"It may drive out {CARD}, and set up {CARD}": lambda t, theirs, ours: (
            t.named(ours) in t.kept and t.higher(t.named(ours), t.out) == t.higher(t.card, t.out) == [t.named(theirs)]
        )
    },
    "saves_trumps": {
        f"Staying off trump keeps {CARD} guarded": lambda t, name: not leads_trump(t) and t.is_guarded(name),
        f"Staying off trump saves {CARD} for a later trick": lambda t, name: (
            t.trumps(t.hand) == [t.named(name)] != [t.card]
        ),
        "Staying off trump saves your trumps for a later trick": lambda t: (
            not leads_trump(t) and len(t.trumps(t.kept)) > 1
        ),
    },
    "saves_a_winner": {f"It saves {CARD} for a later trick": lambda t, name: t.keeps_a_winner(name)},
    "nothing_sure": {
        f"You have (no trump and )?no sure winner, but only {CARD} tops this in its suit": lambda t, lacks, name: (
            no_sure_winner(t, lacks) and t.higher(t.card, t.out) == [t.named(name)]
        ),
        "You have (no trump and )?no sure winner, and your partner may take this one": lambda t, lacks: (
            no_sure_winner(t, lacks) and t.might_beat(t.partners, (t.me, t.card))
        ),
        "You have (no trump and )?no sure winner, and this lead gives little away": lambda t, lacks: (
            no_sure_winner(t, lacks) and len(t.higher(t.card, t.out)) > 1
        ),
    },
}
FOLLOWING = {
    "last_card": {"It is your last card": lambda t: not t.kept},
    "must_follow": {
        f"{WORD} were led, and it counts as one, so you must follow with it": lambda t, suit: (
            t.cards == [t.card] and t.card[1] != t.suit(t.card) == t.suit(t.lead) == SUITS[suit.lower()]
        ),
        f"You must follow suit, and have no other {WORD} to choose": lambda t, noun: (
            t.is_about(noun) and set(t.of(t.suit(t.lead), t.hand)) == {t.card}
        ),
    },
    "must_trump": {
        f"You have no {WORD}, so you must trump": lambda t, suit: (
            t.suit(t.lead) == SUITS[suit] and not t.of(SUITS[suit], t.hand) and t.trumps(t.hand) == t.cards
        )
    },
    "twins": {"Your two cards are the same": lambda t: t.kept == [t.card]},
    "ducks_for_a_penalty": {
        "It stays under the trick, and a penalty needs you to lose": lambda t: (
            t.is_climbing and t.takers and not t.takes()
        )
    },
    "partner_has_it": {
        "Your partner already has this trick": lambda t: t.partner_leads and not t.beaters() and not t.takes()
    },
    "partner_is_winning": {
        f"Your partner is winning with {CARD}": lambda t, name: t.partner_leads and t.is_best(name) and not t.takes()
    },
    "cannot_win": {
        f"You can only tie {CARD}, and the first one played wins": lambda t, name: (
            t.is_best(name) and t.named(name) in t.cards and not t.takers
        ),
        f"You cannot beat {CARD}": lambda t, name: t.is_best(name) and not t.takers,
    },
    "leaves_it_to_partner": {
        f"Your partner plays after you, and may (beat|trump) {CARD}": lambda t, verb, name: (
            t.might_beat(t.partners)
            and t.is_best(name)
            and any(t.winner((9, card)) == 9 for card in t.of(t.trump if verb == "trump" else t.suit(t.lead), t.out))
        )
    },
    "lets_it_go": {
        f"You could beat {CARD}, but this lets it go": lambda t, name: not t.takes() and t.is_best(name) and t.takers
    },
    "cannot_stay_under": {
        "You have to go over your partner, and this is the cheapest way": lambda t: (
            t.partner_leads and t.takers == t.cards and t.is_cheapest(t.cards)
        )
    },
    "takes_partners_trick": {
        "Your partner already had this trick, so this only takes over the lead": lambda t: (
            t.partner_leads and not t.beaters() and t.takes()
        )
    },
    "covers_for_partner": {
        r"Your partner's ([\w ]+) may not hold, and no opponent can beat this": lambda t, name: (
            t.partner_leads and t.is_best(name) and t.might_beat(t.rivals) and t.is_sure()
        ),
        r"Your partner's ([\w ]+) may not hold, and this goes over it": lambda t, name: (
            t.partner_leads and t.is_best(name) and t.might_beat(t.rivals) and t.takes()
        ),
    },
    "cheapest_sure_winner": {
        f"You have no {WORD}, and this is your cheapest trump that is sure to win": lambda t, suit: (
            t.ruffs(suit) and cheapest_sure(t)
        ),
        f"You have no {WORD}, and this trump is sure to win": lambda t, suit: t.ruffs(suit) and t.is_sure(),
        f"It beats {CARD}, and no opponent can top it": lambda t, name: t.is_best(name) and t.is_sure(),
        "You play last, and it is your cheapest card that wins": lambda t: not t.later and t.is_cheapest(t.takers),
        "You play last, and it is your only card that wins": lambda t: not t.later and t.takers == [t.card],
    },
    "wins_with_more_than_needed": {
        f"It is sure to win, though {CARD} would do too": lambda t, name: (
            t.is_sure() and t.named(name) in set(t.cards) - {t.card} and t.is_sure(t.named(name))
        )
    },
    "overtrumps": {
        f"It overtrumps {CARD}, though {OUT}": lambda t, name, words: (
            t.is_best(name)
            and t.trumps([t.named(name), t.lead]) == [t.named(name)]
            and t.takes()
            and t.is_still_out(words)
        )
    },
    "trumps_low": {
        f"You have no {WORD}, and your (cheapest|only) trump wins unless it is overtrumped": lambda t, suit, which: (
            t.ruffs(suit) and t.is_cheapest(t.trumps(t.hand)) and (which == "only") == (not t.trumps(t.kept))
        )
    },
    "trumps_high": {
        f"You have no {WORD}, and this trump is the equal of {CARD}": lambda t, suit, name: (
            t.ruffs(suit) and t.equals(t.named(name))
        ),
        f"You have no {WORD}, and this is harder to overtrump than {CARD}": lambda t, suit, name: (
            t.ruffs(suit)
            and t.named(name) in t.kept
            and len(t.higher(t.card, t.out)) < len(t.higher(t.named(name), t.out))
        ),
    },
    "tops_the_suit": {
        f"Nobody else has a higher {WORD}, so only a trump can beat it": lambda t, noun: (
            t.is_about(noun) and only_trumps_beat(t)
        )
    },
    "beats_it_so_far": {
        f"It beats {CARD}, though {OUT}": lambda t, name, words: t.is_best(name) and t.takes() and t.is_still_out(words)
    },
    "stops_the_loner": {"That stops the loner's march": lambda t: t.faces_a_loner and t.is_sure()},
    "decides_the_hand": {
        "That is the last trick that you need": lambda t: t.is_sure() and t.needs == 1 and t.state.maker in t.side,
        "That sets the bid": lambda t: t.is_sure() and t.needs == 1 and t.state.maker in t.rivals and t.state.bid,
        "That is the euchre": lambda t: t.is_sure() and t.taken == 2 and t.state.maker in t.rivals and not t.state.bid,
    },
}
CLAIMS = BIDDING | PARTING | LEADING | FOLLOWING
