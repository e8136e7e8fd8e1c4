"""Who is in a club, and who keeps it. Each change is made inside a transaction, with the club locked."""

import regex
from django.db.models import QuerySet

from clubs import limits
from clubs.finding import members_of, memberships_of
from clubs.models import Club, Member
from clubs.signals import member_left, member_moved, members_merging
from people.identity import remember_name
from people.names import LONGEST_NAME, label_for, likeness
from web.codes import new_code
from web.limits import check_count
from web.refusals import Refusal

IN, LEFT, REMOVED = Member.Status.IN, Member.Status.LEFT, Member.Status.REMOVED


def found(name: str, person: str, player: str, face: str | None) -> Club:
    club = Club.objects.create(code=new_code(), name=name)
    remember_name(person, player, face, replacing=False)
    admit(club, person, player)
    return club


def admit(club: Club, person: str, name: str) -> None:
    """Someone who has been a member before has their record back."""
    member = club.members.filter(person=person).first() or Member(club=club, person_id=person)
    require_room_for_a_club(person)
    _require_room(club, is_new=member.pk is None)
    member.name, member.status = _label(club, name), IN
    member.save()
    club.knocks.filter(person=person).delete()
    club.members.filter(former=person).update(former=None)
    keep_kept(club)


def add(club: Club, name: str) -> Member:
    """Someone with no phone. Their name is all that they have to come back by, after being removed."""
    _require_free(club, name)
    removed = club.members.filter(status=REMOVED, person=None).order_by("-pk")
    member = next((each for each in removed if likeness(each.name) == likeness(name)), Member(club=club))
    _require_room(club, is_new=member.pk is None)
    member.name, member.status = name, IN
    member.save()
    return member


def rename(member: Member, name: str) -> None:
    _require_free(member.club, name, but=member)
    member.name = name
    member.save(update_fields=["name"])


def set_keeper(member: Member, keeper: bool) -> None:
    if keeper and not member.person_id:
        raise Refusal("no_phone", f"{member.name} has no phone in the club, and so cannot be a keeper.")
    if not keeper and not keepers_of(member.club).exclude(pk=member.pk).exists():
        raise Refusal("last_keeper", "A club needs a keeper. Make someone else one first.", 409)
    member.keeper = keeper
    member.save(update_fields=["keeper"])


def depart(member: Member, status: Member.Status) -> None:
    """The club ends if nobody is left who could open it."""
    member.status, member.keeper, member.former = status, False, None
    member.save()
    member_left.send(Club, member=member)
    if with_phones(member.club).exists():
        keep_kept(member.club)
    else:
        member.club.delete()


def keep_kept(club: Club) -> None:
    """With no keeper left, the job passes to whoever joined first."""
    if not keepers_of(club).exists() and (heir := with_phones(club).first()):
        set_keeper(heir, True)


def move(member: Member, person: str) -> None:
    """Gives the membership to another person, with whatever they have already done in the club under a new name."""
    if member.person_id == person:
        return
    club, former = member.club, member.person
    if not memberships_of(person).filter(club=club).exists():
        require_room_for_a_club(person)
    if double := club.members.filter(person=person).first():
        merge(member, double)
    remember_name(person, member.name, former.face if former else None, replacing=False)
    club.knocks.filter(person=person).delete()
    club.members.filter(former=person).update(former=None)
    member.person_id, member.former = person, former
    member.save()
    member_moved.send(Club, member=member, former=former.pk if former else None)


def merge(kept: Member, gone: Member) -> None:
    if kept.status != IN and gone.status != LEFT:
        kept.status, kept.name = gone.status, gone.name
    kept.keeper |= gone.keeper
    members_merging.send(Club, kept=kept, gone=gone)
    gone.delete()
    kept.save()


def with_phones(club: Club) -> QuerySet[Member]:
    return members_of(club).filter(person__isnull=False)


def is_last(member: Member) -> bool:
    """Nobody else could open the club."""
    return not with_phones(member.club).exclude(pk=member.pk).exists()


def keepers_of(club: Club) -> QuerySet[Member]:
    return with_phones(club).filter(keeper=True)


def namesake(club: Club, name: str) -> Member | None:
    wanted = likeness(name)
    return next((member for member in members_of(club) if likeness(member.name) == wanted), None)


def require_room_for_a_club(person: str) -> None:
    check_count(memberships_of(person).count(), limits.CLUBS_A_PERSON, "clubs for one person")


def _require_room(club: Club, is_new: bool) -> None:
    check_count(members_of(club).count(), limits.MEMBERS, "members in this club")
    if is_new:
        check_count(club.members.count(), limits.MEMBERS_EVER, "members in this club, with those who have left")


def _require_free(club: Club, name: str, but: Member | None = None) -> None:
    if (other := namesake(club, name)) and other != but:
        raise Refusal("name_taken", f"The club already has someone called {other.name}. Add an initial.", 409)


def _label(club: Club, name: str) -> str:
    """Numbered if it is taken, and still short enough to sit down under."""
    if not namesake(club, name):
        return name
    stem = "".join(regex.findall(r"\X", name)[: LONGEST_NAME - len(f" ({limits.MEMBERS})")]).strip()
    return label_for(stem, [stem, *members_of(club).values_list("name", flat=True)])
