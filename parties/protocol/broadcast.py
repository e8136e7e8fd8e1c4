"""What a party shows of itself. Duplicate's scores and cards get out only through `counts_yet` and `comparison`."""

import time
from functools import cached_property

from engine.events import Dealt
from engine.play import deal, new_game
from engine.table_form import describe, offered
from parties.changes.parts import find_round
from parties.matchpoints import matchpoints
from parties.protocol import outgoing
from parties.standings import counts_yet, earned, plain, prizes, standings
from parties.state import GAME, Claim, Match, PartyState, PlayedHand, Round, Settings
from tables.protocol.broadcast import encode
from tables.protocol.outgoing import PING_EVERY_SECONDS
from web.page_version import page_version
from web.refusals import Refusal

NOT_PLAYED = PlayedHand((0, 0), None, None, False, 0)


class Broadcast:
    """What is the same for every socket is worked out and encoded once."""

    def __init__(self, party: PartyState) -> None:
        self.party = party
        self._timer = party.timer if party.in_play else None
        self._playing = {code for code, match in party.dealt.items() if match.played is None}
        self._players = {player.person: player.id for player in party.players}
        self._formers = {player.former: player.id for player in party.players}
        self._claims = {claim.person: _claim(claim) for claim in party.claims}

    def for_person(self, person: str) -> str:
        is_host, timer, table = person in self.party.hosts, self._timer, self.party.seated.get(person)
        own = outgoing.PartyOwn(
            timer=outgoing.PartyTimer(timer.ends_at - time.time(), timer.seconds, timer.ends_at) if timer else None,
            me=self._players.get(person),
            host=is_host,
            my_table=table if table in self._playing else None,
            my_claim=self._claims.get(person),
            replaced=self._formers.get(person),
            claims=[claim for claim in self._claims.values() if not claim.refused] if is_host else [],
        )
        return f'{{"type":"party",{self._shared},{encode(own).decode()[1:]}'

    @cached_property
    def _shared(self) -> str:
        party, lines, partners = self.party, standings(self.party), self.party.partners
        latest = party.rounds[-1] if party.rounds else None
        shared = outgoing.PartyShared(
            code=party.code,
            status=party.status,
            settings=_settings(party.settings),
            round=len(party.rounds),
            round_over=bool(latest and latest.is_over),
            players=[
                outgoing.PartyPlayer(
                    each.id, each.name, each.face, not each.person, each.left, partners.get(each.id) or each.partner
                )
                for each in party.players
            ],
            tables=_tables(party.settings, latest) if latest else [],
            byes=latest.byes if latest else (),
            standings=lines,
            prizes=prizes(lines) if party.finished else None,
            ping_every=PING_EVERY_SECONDS,
            version=page_version(),
        )
        return encode(shared).decode()[1:-1]


def all_rounds(party: PartyState) -> outgoing.PartyRounds:
    return outgoing.PartyRounds(
        [
            outgoing.PartyRound(
                round=each.number,
                over=each.is_over,
                tables=_tables(party.settings, each),
                byes=each.byes,
                earned=[(player, plain(won)) for player, won in points.items()],
            )
            for each, points in zip(party.rounds, earned(party), strict=True)
        ]
    )


def comparison(party: PartyState, number: int) -> outgoing.Comparison:
    round_ = find_round(party, number)
    if not round_.deals:
        raise Refusal("not_duplicate", "Only in duplicate do the tables have the same cards to compare.", 404)
    if not round_.is_over:
        raise Refusal("duplicate_closed", "The hands stay hidden until every table has finished the round.", 403)
    hands, start = [], new_game(GAME, party.settings.options)
    for hand, pack in enumerate(round_.deals.packs):
        dealt = deal(start, pack, (round_.deals.first_dealer + hand) % 4)[0]
        assert isinstance(dealt, Dealt) and dealt.upcard
        scored = zip(round_.matches, matchpoints(round_.matches, hand), strict=True)
        results = [_hand_at(match, hand, points) for match, points in scored]
        hands.append(outgoing.ComparedHand(hand + 1, dealt.dealer, list(map(list, dealt.hands)), dealt.upcard, results))
    return outgoing.Comparison(number, len(round_.matches) - 1, _tables(party.settings, round_), hands)


def _hand_at(match: Match, hand: int, points: tuple[float, float]) -> outgoing.HandAtTable:
    one = match.played[hand] if match.played and hand < len(match.played) else NOT_PLAYED
    return outgoing.HandAtTable(
        match.number, one is not NOT_PLAYED, one.maker, one.trump, one.alone, one.tricks, one.points, points
    )


def _tables(settings: Settings, round_: Round) -> list[outgoing.PartyTable]:
    counts = counts_yet(settings, round_)
    return [_table(match, counts) for match in round_.matches]


def _table(match: Match, counts: bool) -> outgoing.PartyTable:
    score, last = match.score, match.played[-1] if match.played else NOT_PLAYED
    return outgoing.PartyTable(
        number=match.number,
        seats=match.seats,
        code=match.code,
        points=score.points if score and counts else None,
        loners=score.loners if score and counts else None,
        done=score is not None,
        entries=[
            outgoing.ScoreEntry(match.seats[entry.seat] or 0, entry.score.points, entry.score.loners)
            for entry in match.entries
        ],
        stood_in=[player for seat in last.stood_in if (player := match.seats[seat])],
    )


def _claim(claim: Claim) -> outgoing.NameClaim:
    return outgoing.NameClaim(claim.number, claim.player, claim.word, claim.refused)


def _settings(settings: Settings) -> outgoing.PartySettings:
    return outgoing.PartySettings(
        name=settings.name,
        cards=settings.cards,
        format=settings.format,
        rounds=settings.rounds,
        hands=settings.hands,
        bye_points=None if settings.bye_points is None else plain(settings.bye_points),
        duplicate=settings.duplicate,
        pace=settings.pace,
        options={
            key: value for key, value in offered(GAME, settings.options).items() if key not in ("hands", "target")
        },
        house_rules=describe(GAME, settings.options).house_rules,
        minutes=settings.minutes,
    )
