"""Who is in a club. Each change is made inside a transaction, with the club locked."""

from clubs.finding import members_of
from clubs.models import Club, Member
from people.identity import remember_name
from people.names import label_for
from web.codes import new_code


def found(name: str, person: str, player: str, face: str | None) -> Club:
    club = Club.objects.create(code=new_code(), name=name)
    remember_name(person, player, face, replacing=False)
    club.members.create(person_id=person, name=player, keeper=True)
    return club


def join(club: Club, person: str, name: str, face: str | None) -> Member:
    remember_name(person, name, face, replacing=False)
    label = label_for(name, list(members_of(club).values_list("name", flat=True)))
    return club.members.get_or_create(person_id=person, defaults={"name": label})[0]
