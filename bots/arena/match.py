"""Playing seeded deals through the engine, once for each way of turning the players round the table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from bots.arena.external import PlayerFailed
from bots.arena.players import Player
from bots.arena.statistics import Tally
from engine.contract import contract_of
from engine.errors import RuleError
from engine.games import GAMES
from engine.options import Options
from engine.play import deal, decide, new_game, pack
from engine.state import State, apply
from engine.visibility import view_of

LONGEST_GAME = 200  # hands. Under weak play some games never end; then nobody wins.


@dataclass(frozen=True)
class Match:
    names: Mapping[str, str]  # by role: "A", "B" and perhaps "partner"
    game: str = "euchre"
    options: Options = Options()  # noqa: RUF009 (it is frozen)
    seed: int = 0
    patience: float = 60

    @property
    def seatings(self) -> list[tuple[str, ...]]:
        """The roles by seat. A has one side, and B has all the other seats."""
        first, *partners = GAMES[self.game].sides(self.options)[0]
        beside = "partner" if "partner" in self.names else "A"
        roles = ["A" if seat == first else beside if seat in partners else "B" for seat in range(self.options.seats)]
        return list(dict.fromkeys(tuple(roles[turn:] + roles[:turn]) for turn in range(len(roles))))

    def first_deal(self, label: str) -> State:
        return self.deal(new_game(self.game, self.options), label)

    def deal(self, state: State, label: str) -> State:
        again = f" again {len(state.redeals)}" if state.thrown_in else ""
        random, cards = Random(f"{self.seed} {label} {state.hand_number}{again}"), list(pack(state))
        random.shuffle(cards)
        return apply(state, deal(state, cards, random.randrange(self.options.seats)))


@dataclass(frozen=True)
class Referee:
    match: Match
    players: Mapping[str, Player]

    def play_deal(self, number: int) -> Tally:
        """A's edge is what it gains on the others' average, in a game's first hand."""
        tally, edges = Tally(), []
        dealt, game, options = self.match.first_deal(f"deal {number}"), GAMES[self.match.game], self.match.options
        for roles in self.match.seatings:
            state = self._play_hand(dealt, roles, tally)
            while state.thrown_in:
                state = self._play_hand(self.match.deal(state, f"deal {number}"), roles, tally)
            standings = [game.standing(options, score) for score in state.scores]
            others = fmean(standing for standing, role in zip(standings, roles, strict=True) if role == "B")
            edges.append(standings[roles.index("A")] - others)
        tally.edges.append(fmean(edges))
        return tally

    def play_games(self, number: int) -> Tally:
        wins = []
        for roles in self.match.seatings:
            state = new_game(self.match.game, self.match.options)
            while not state.finished and state.hand_number < LONGEST_GAME:
                state = self._play_hand(self.match.deal(state, f"game {number}"), roles, Tally())
            wins.append(roles.index("A") in state.winners)
        return Tally(wins=[fmean(wins)])

    def _play_hand(self, state: State, roles: Sequence[str], tally: Tally) -> State:
        while state.turn is not None:
            role, view = roles[state.turn], view_of(state, state.turn)
            player = self.players[role]
            began = player.clock()
            action = player.choose(view, self.match.seed)
            if len(view.legal) > 1:
                tally.seconds.setdefault(role, []).append(player.clock() - began)
            try:
                state = apply(state, decide(state, action))
            except RuleError:
                raise PlayerFailed(
                    f"{player.name} gave the illegal answer {action!r} in seat {view.seat}, holding "
                    f"{' '.join(view.hand)}. The legal actions were: {', '.join(view.legal)}."
                ) from None
        if state.thrown_in:
            return state
        tally.counts.update((role, "hands") for role in roles)
        if (summary := state.last_hand) and summary.maker is not None:
            top = isinstance(state.bid, str) or summary.alone
            swept = not any(tricks for seat, tricks in enumerate(state.tricks) if seat not in self._makers(state))
            happened = {"calls": True, "euchres": not summary.made, "loners": summary.alone}
            happened |= {"top bids": top, "top bids made": top and swept}
            tally.counts.update((roles[summary.maker], event) for event, did in happened.items() if did)
        return state

    def _makers(self, state: State) -> tuple[int, ...]:
        assert state.maker is not None
        return GAMES[state.game].side(state.options, contract_of(state), state.maker)
