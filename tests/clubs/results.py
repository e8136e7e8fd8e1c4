"""Entering a club's results, and reading them back by name."""

from uuid import uuid4

from tests.clubs.members import club_of
from tests.parties.guests import PartyGuest, eager


def club_with(server, *phoneless):
    """Its keeper, Ann, and the ids of Ann and these."""
    [ann] = club_of(server, 1)
    for name in phoneless:
        ann.did("/members", name=name)
    return ann, ids_in(ann)


def ids_in(member):
    return [each["id"] for each in sorted(member.page["members"], key=lambda each: each["id"])]


def enter(member, *sides, scores=(10, 7), **fields):
    return member.did("/results", id=uuid4().hex, sides=sides, scores=scores, **fields)


def lines(member, *fields):
    """By name; games and wins, unless told otherwise."""
    return {
        line["name"]: tuple(line[each] for each in fields or ("games", "wins")) for line in member.page["standings"]
    }


def of_season(member, route="", season=None):
    return member.get(f"/seasons/{season or member.page['season']['id']}{route}").raise_for_status().json()


def results(member):
    """The newest page, oldest first."""
    return of_season(member, "/results")["results"][::-1]


def names(result):
    return [
        [each["name"] or ("bot" if each["bot"] else "guest") for each in side["players"]] for side in result["sides"]
    ]


def at_party(member, code, name=None):
    guest = PartyGuest(member.server, member.http.cookies).open(code)
    if name:
        guest.do("join", name=name)
    return guest


def play_alone(ann, **settings):
    ann.open(ann.new_table(name="Ann", bots="easy", **settings)).do("start")
    while ann.await_turn():
        ann.act(eager(ann.view["legal"]))
