"""What a player who pays attention knows at their turn. It is all worked out from their view."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from msgspec.structs import replace

from bots.hand_strength import HandStrength, hand_strength, without
from bots.trick_estimate import TrickEstimate, trick_estimate
from engine.actions import Action, parse_action
from engine.cards import NO_TRUMP, SUITS, UNKNOWN
from engine.contract import Contract, contract_of
from engine.games import GAMES
from engine.options import Options
from engine.phases.auction import standing_bid
from engine.play import deal, decide, legal, new_game, pack
from engine.state import State, apply


class Position:
    """A state imagined from a view, as it looks to one seat: unless another is given, the one whose turn it is."""

    def __init__(self, state: State, seat: int | None = None) -> None:
        seat = state.turn if seat is None else seat
        assert seat is not None
        self.state = state
        self.game = GAMES[state.game]
        self.ranking = self.game.ranking
        self.options = state.options
        self.seat: int = seat
        self.seats = range(len(state.scores))
        self.trump = state.trump or NO_TRUMP
        self.hand = self.ranking.sort_hand([card for card in state.hands[self.seat] if card != UNKNOWN], state.trump)
        self.pack = self.game.pack(self.options)
        self.hand_size = self.game.hand_size(self.options)
        self.majority = self.hand_size // 2 + 1  # of the tricks

    # The choices

    @cached_property
    def legal(self) -> list[Action]:
        return [parse_action(text) for text in sorted(legal(self.state))]

    def option(self, verb: str) -> Action | None:
        """The first legal action of this kind."""
        return next((action for action in self.legal if action.verb == verb), None)

    @property
    def chooses_card(self) -> bool:
        """Whether the turn is to part with one card of the hand."""
        return all(len(action.cards) == 1 and action.card in self.hand for action in self.legal)

    def with_card(self, card: str) -> Action:
        return next(action for action in self.legal if action.cards == (card,))

    @property
    def declining(self) -> Action | None:
        """The way to avoid making trump, if there is one."""
        return self.option("pass") or self.option("redeal")

    def after(self, action: Action) -> "Position":
        """As it would look to the same seat. Its `legal` actions are those of whoever is next."""
        return Position(apply(self.state, decide(self.state, action.text)), self.seat)

    # The sides

    @cached_property
    def contract(self) -> Contract:
        """Only the holder of a called card knows the partner before it is played."""
        contract = contract_of(self.state)
        return replace(contract, partner=self.seat) if self.state.called in self.hand else contract

    @cached_property
    def side(self) -> tuple[int, ...]:
        return self.game.side(self.options, self.contract, self.seat)

    @cached_property
    def rivals(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.side and seat not in self.state.out]

    def contract_by(self, maker: int, alone: bool = False) -> Contract:
        """If that seat made trump: on the winning bid or, before there is one, for most of the tricks."""
        return Contract(self.state.dealer, maker, alone, bid=self.state.bid or self.majority)

    @property
    def calls_partner(self) -> bool:
        """Whether a maker in this game may find a partner by calling a card."""
        dealer = self.state.dealer
        contract = replace(self.contract_by(dealer), partner=(dealer + 1) % len(self.seats))
        return contract.partner in self.game.side(self.options, contract, dealer)

    @property
    def making(self) -> bool:
        return self.state.maker in self.side

    @property
    def partners(self) -> list[int]:
        """Those known to be playing on this seat's side."""
        return [seat for seat in self.side if seat != self.seat and seat not in self.state.out]

    @property
    def has_secret_partner(self) -> bool:
        """Whether this seat is the maker, and counts on a called card that someone may yet play."""
        state = self.state
        may_be_held = state.called is None or state.called in self.unseen
        return self.calls_partner and state.maker == self.seat and not state.alone and may_be_held

    @property
    def has_help(self) -> bool:
        return bool(self.partners) or self.has_secret_partner

    @property
    def quota(self) -> int:
        return self.game.quota(self.options, self.contract, self.seat)

    @property
    def tricks_taken(self) -> int:
        return sum(self.state.tricks[seat] for seat in self.side)

    @property
    def tricks_needed(self) -> int:
        return self.quota - self.tricks_taken

    def climbs(self, seat: int) -> bool:
        """Whether this seat would rather fail than take tricks, as it may where the goal lies both ways."""
        contract = replace(self.contract_by(seat), bid=self.majority)
        return self.standing_after(contract, seat, 0) >= self.standing_after(contract, seat, self.majority)

    def standing_after(self, contract: Contract, seat: int, taken: int) -> int:
        """This seat's standing if it takes so many tricks, and the seat on its left the rest."""
        points = self.game.points(self.options, contract, self.split(seat, taken))
        return self.game.standing(self.options, self.state.scores[seat] + points[seat])

    def split(self, seat: int, taken: int) -> tuple[int, ...]:
        """The tricks by seat, if this one takes so many and the seat on its left the rest."""
        tricks = [0] * len(self.seats)
        tricks[seat], tricks[(seat + 1) % len(tricks)] = taken, self.hand_size - taken
        return tuple(tricks)

    def wins_the_game(self, contract: Contract, taken: int) -> bool:
        """Whether so many tricks would bring this seat to the goal."""
        return self.options.hands is None and self.standing_after(contract, self.seat, taken) >= 0

    # The cards

    @cached_property
    def tricks_so_far(self) -> list[tuple[tuple[int, str], ...]]:
        return [plays for plays in (*(trick.plays for trick in self.state.taken), self.state.trick) if plays]

    @cached_property
    def unseen(self) -> list[str]:
        """The cards that another player might still hold, as many times as they might hold each."""
        state = self.state
        gone = [card for plays in (*self.tricks_so_far, state.shown, state.discards) for _, card in plays]
        if state.upcard and state.upcard_state != "taken" and state.upcard not in state.hidden:
            gone.append(state.upcard)
        return without(self.pack, *self.hand, *gone)

    @cached_property
    def voids(self) -> list[set[str]]:
        """By seat, the suits that it has failed to follow, and trumps if it failed to trump when it had to."""
        voids: list[set[str]] = [set() for _ in self.seats]
        for (_, lead), *followers in self.tricks_so_far:
            for seat, card in followers:
                if self.suit(card) != self.suit(lead):
                    voids[seat].add(self.suit(lead))
                    if self.must_trump and self.suit(card) != self.trump:
                        voids[seat].add(self.trump)
        return voids

    @cached_property
    def must_trump(self) -> bool:
        """Whether a seat that cannot follow suit has to play a trump, if it has one."""
        trump, plain, lead = (self.pack[0][0] + suit for suit in "CDH")
        return plain not in self.game.playable((trump, plain), lead, "C")

    def has_played(self, seat: int, card: str) -> bool:
        return any((seat, card) in plays for plays in self.tricks_so_far)

    def suit(self, card: str) -> str:
        return self.ranking.suit_of(card, self.trump)

    def rank(self, card: str) -> int:
        """Orders the cards from the lowest of a plain suit to the top trump."""
        return self.ranking.strength(card, self.trump)

    def in_suit(self, suit: str, cards: Iterable[str]) -> list[str]:
        return [card for card in cards if self.suit(card) == suit]

    def higher(self, card: str) -> int:
        """How many unseen cards of its suit are above this one."""
        return sum(self.rank(other) > self.rank(card) for other in self.in_suit(self.suit(card), self.unseen))

    def may_hold(self, seats: Iterable[int], suit: str) -> bool:
        return bool(self.in_suit(suit, self.unseen)) and any(suit not in self.voids[seat] for seat in seats)

    # The trick

    @property
    def playable(self) -> list[str]:
        """The cards that may be played or discarded, lowest first."""
        return sorted((action.card for action in self.legal), key=self.rank)

    @cached_property
    def winning(self) -> tuple[int, str]:
        """Who is winning the trick so far, and with what."""
        seat = self.ranking.trick_winner(self.state.trick, self.trump)
        return seat, dict(self.state.trick)[seat]

    @property
    def led(self) -> str:
        return self.suit(self.state.trick[0][1])

    @cached_property
    def yet_to_play(self) -> list[int]:
        """After this seat, in their turns."""
        done = {self.seat, *self.state.out, *(seat for seat, _ in self.state.trick)}
        return [seat for step in self.seats if (seat := (self.seat + step) % len(self.seats)) not in done]

    def takes_lead(self, card: str) -> bool:
        """Whether this card beats all that the trick holds so far."""
        power = self.ranking.power
        return power(card, self.trump, self.led) > power(self.winning[1], self.trump, self.led)

    # The bidding

    @property
    def on_offer(self) -> str | None:
        """The turned card, while it may still be ordered up."""
        return self.state.upcard if self.state.upcard_state == "up" else None

    @property
    def would_pick_up(self) -> bool:
        return bool(self.on_offer) and self.seat == self.state.dealer

    @property
    def dead_upcard(self) -> str | None:
        return self.state.upcard if self.state.upcard_state in ("down", "gone") else None

    def strength(self, trump: str) -> HandStrength:
        return hand_strength(self.ranking, self.pack, trump, self.dead_upcard)

    @property
    def calls(self) -> list[str]:
        """The suits that may be made trump now."""
        return sorted({action.suit for action in self.legal if action.suit})

    def call(self, suit: str, alone: bool = False) -> Action:
        """The action that makes this suit trump, alone or not as far as the rules allow."""
        return min((action for action in self.legal if action.suit == suit), key=lambda action: action.alone != alone)

    # An auction for tricks

    @cached_property
    def bids(self) -> list[Action]:
        """Those that may be made now, from the lowest number to the top bid."""
        bids = [action for action in self.legal if action.verb == "bid"]
        return sorted(bids, key=lambda action: action.bid if isinstance(action.bid, int) else self.hand_size + 1)

    @property
    def top_bid(self) -> Action | None:
        return next((action for action in self.bids if isinstance(action.bid, str)), None)

    @property
    def winning_bid(self) -> int | str | None:
        """Once the auction is over, even before trump is named. None in a game that has no auction."""
        if self.state.trump:
            return self.state.bid
        return won[1] if (won := standing_bid(self.state)) and not self.bids else None

    @property
    def trumps(self) -> tuple[str, ...]:
        """Those that the winner of the auction may name."""
        return _trumps_after_auction(self.state.game, self.options)

    def estimate(self, trump: str) -> TrickEstimate:
        return trick_estimate(self.strength(trump), len(self.seats), self.hand_size)


@lru_cache(maxsize=256)
def _trumps_after_auction(game_key: str, options: Options) -> tuple[str, ...]:
    start = new_game(game_key, options)
    opener = Position(apply(start, deal(start, pack(start), first_dealer=0)))
    return tuple(opener.after(opener.bids[-1]).calls)


def able_to_call(state: State) -> State:
    """Where a call depends on the cards held, the unknown hand of the seat to move stands for one of every suit."""
    game, seat = GAMES[state.game], state.turn
    if seat is None or state.trump or game.may_call(state, seat, SUITS[0]):
        return state
    rank, hands = game.pack(state.options)[0][0], list(state.hands)
    hands[seat] = (*(rank + suit for suit in SUITS), *hands[seat][len(SUITS) :])
    return replace(state, hands=tuple(hands))
