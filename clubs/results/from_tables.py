"""A game at a club's table, stored in the transaction that ends it, and so exactly once."""

from collections import Counter
from collections.abc import Sequence

from msgspec import convert

from clubs.models import Club, Result
from clubs.results import storing
from clubs.results.roll import Roll
from clubs.standings.games import Player, Side, mostly_bots
from engine.games import GAMES
from engine.options import Options
from engine.view import Summary
from tables import state
from tables.models import Game
from tables.state import TableState
from tables.store.players import players_of

Hands = Sequence[Sequence[state.Player]]  # who played each, by seat
THE_PACK = Player(bot=True)  # Solitaire's other side, which has no seat


def record_game(table: TableState, game: Game, **_: object) -> None:
    if not (club := Club.objects.filter(tables__table=table.id).first()):
        return
    rules, options = GAMES[game.key], convert(game.options, Options)
    summaries = [convert(each, Summary) for each in game.hands.order_by("number").values_list("summary", flat=True)]
    hands = list(players_of(hand__game=game).values()) or [_as_seated(table)]
    members = seated_members(Roll(club), hands)
    if not members:
        return
    alone = [(hand.maker, hand.tricks) for hand in summaries if hand.alone and hand.maker is not None]
    loners = Counter(maker for maker, tricks in alone if tricks[maker] == rules.hand_size(options))

    def player(seat: int) -> Player:
        if seat >= len(hands[0]):
            return THE_PACK
        by_bots = sum(hand[seat].role != "person" for hand in hands)
        return Player(members.get(seat), mostly_bots(by_bots, len(hands)), loners[seat])

    def side(seats: tuple[int, ...]) -> Side:
        score = summaries[-1].scores[seats[0]] if summaries else 0
        return Side(tuple(map(player, seats)), score, won=seats[0] in game.winners)

    storing.add(
        [side(seats) for seats in rules.sides(options)],
        club_id=club.pk,
        code=table.code,
        key=str(game.number),
        source=Result.Source.PHONES,
        title=rules.name,
        abandoned=game.finished_at is None,
    )


def seated_members(roll: Roll, hands: Hands) -> dict[int, int]:
    """By seat, the member who played most of its hands themselves. Nobody has two, and a browser outweighs a name."""
    played: Counter[tuple[bool, int, int]] = Counter()
    for hand in hands:
        for seat, player in enumerate(hand):
            member = roll.of_person(player.person) if player.role == "person" else None
            if member and player.companion:
                member = roll.called(player.name)
            if member:
                played[player.companion, seat, member] += 1
    members: dict[int, int] = {}
    for _, seat, member in sorted(played, key=lambda each: (each[0], -played[each])):
        if member not in members.values():
            members.setdefault(seat, member)
    return members


def _as_seated(table: TableState) -> tuple[state.Player, ...]:
    """For a game that was abandoned in its first hand."""
    return tuple(
        state.Player(each.name, None, "person", each.person, each.companion, None)
        if each and each.person
        else state.Player("", None, "bot", None, False, None)
        for each in table.seats
    )
