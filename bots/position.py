"""What a player who pays attention knows at their turn. It is all worked out from their view."""

from collections.abc import Iterable
from functools import cached_property

from msgspec.structs import replace

from bots.counting import card_counts
from engine.cards import HAND_SIZE, NO_TRUMP, UNKNOWN, power, sort_hand, suit_of, trick_winner
from engine.contract import Contract, contract_of
from engine.games import GAMES
from engine.play import legal
from engine.state import State


class Position:
    """A state imagined from a view, as it looks to the seat whose turn it is."""

    def __init__(self, state: State) -> None:
        assert state.turn is not None
        self.state = state
        self.game = GAMES[state.game]
        self.options = state.options
        self.seat = state.turn
        self.seats = range(len(state.scores))
        self.trump = state.trump or NO_TRUMP
        self.hand = sort_hand([card for card in state.hands[self.seat] if card != UNKNOWN], state.trump)
        self.legal = sorted(legal(state))
        self.pack = self.game.pack(self.options)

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

    @property
    def calls_partner(self) -> bool:
        """Whether a maker in this game may find a partner by calling a card."""
        dealer = self.state.dealer
        contract = Contract(dealer, maker=dealer, partner=(dealer + 1) % len(self.seats))
        return contract.partner in self.game.side(self.options, contract, dealer)

    @property
    def making(self) -> bool:
        return self.state.maker in self.side

    @property
    def tricks_needed(self) -> int:
        quota = self.game.quota(self.options, self.contract, self.seat)
        return quota - sum(self.state.tricks[seat] for seat in self.side)

    def climbs(self, seat: int) -> bool:
        """Whether this seat would rather fail than take tricks, as it may where the goal lies both ways."""
        contract = Contract(self.state.dealer, maker=seat)
        return self.standing_after(contract, seat, 0) >= self.standing_after(contract, seat, 3)

    def standing_after(self, contract: Contract, seat: int, taken: int) -> int:
        """This seat's standing if it takes so many tricks, and the seat on its left the rest."""
        tricks = [0] * len(self.seats)
        tricks[seat], tricks[(seat + 1) % len(tricks)] = taken, HAND_SIZE - taken
        points = self.game.points(self.options, contract, tricks)
        return self.game.standing(self.options, self.state.scores[seat] + points[seat])

    def wins_the_game(self, contract: Contract, taken: int) -> bool:
        """Whether so many tricks would bring this seat to the goal."""
        return self.options.hands is None and self.standing_after(contract, self.seat, taken) >= 0

    # The cards

    @cached_property
    def tricks_so_far(self) -> list[tuple[tuple[int, str], ...]]:
        return [plays for plays in (*(trick.plays for trick in self.state.taken), self.state.trick) if plays]

    @cached_property
    def unseen(self) -> list[str]:
        """The cards that another player might still hold."""
        state = self.state
        gone = {*self.hand, *(card for plays in (*self.tricks_so_far, state.shown) for _, card in plays)}
        if state.discard not in (None, UNKNOWN):
            gone.add(state.discard)
        if state.upcard_state != "taken" and state.upcard not in state.hidden:
            gone.add(state.upcard)
        return [card for card in self.pack if card not in gone]

    @cached_property
    def voids(self) -> list[set[str]]:
        """By seat, the suits that it has failed to follow."""
        voids: list[set[str]] = [set() for _ in self.seats]
        for (_, lead), *followers in self.tricks_so_far:
            for seat, card in followers:
                if self.suit(card) != self.suit(lead):
                    voids[seat].add(self.suit(lead))
        return voids

    def suit(self, card: str) -> str:
        return suit_of(card, self.trump)

    def rank(self, card: str) -> int:
        """Orders the cards from the lowest of a plain suit to the top trump."""
        return power(card, self.trump, self.suit(card))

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
        return sorted((action[-2:] for action in self.legal), key=self.rank)

    @cached_property
    def winning(self) -> tuple[int, str]:
        """Who is winning the trick so far, and with what."""
        seat = trick_winner(self.state.trick, self.trump)
        return seat, dict(self.state.trick)[seat]

    @property
    def led(self) -> str:
        return self.suit(self.state.trick[0][1])

    @cached_property
    def yet_to_play(self) -> list[int]:
        done = {self.seat, *self.state.out, *(seat for seat, _ in self.state.trick)}
        return [seat for seat in self.seats if seat not in done]

    def takes_lead(self, card: str) -> bool:
        """Whether this card beats all that the trick holds so far."""
        return power(card, self.trump, self.led) > power(self.winning[1], self.trump, self.led)

    # The bidding

    @property
    def first_round(self) -> bool:
        return self.state.upcard_state == "up"

    @property
    def would_pick_up(self) -> bool:
        return self.first_round and self.seat == self.state.dealer

    @property
    def dead_upcard(self) -> str | None:
        return self.state.upcard if self.state.upcard_state in ("down", "gone") else None

    def counts(self, trump: str) -> dict[str, float]:
        return card_counts(self.pack, trump, self.dead_upcard)

    @property
    def calls(self) -> list[str]:
        """The suits that may be made trump now."""
        return sorted({action.split()[1] for action in self.legal if action.startswith("trump")})

    def call(self, suit: str, alone: bool = False) -> str:
        """The action that makes this suit trump, alone or not as far as the rules allow."""
        wanted, other = f"trump {suit} alone", f"trump {suit}"
        return wanted if wanted in self.legal and (alone or other not in self.legal) else other
