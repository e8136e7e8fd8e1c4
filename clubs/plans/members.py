"""What becomes of a member's reply and note when something happens to them."""

from clubs.models import Member, Plan, Rsvp
from clubs.signals import member_left, members_merging
from people.signals import exporting


def connect() -> None:
    members_merging.connect(merge)
    member_left.connect(leave)
    exporting.connect(export)


def merge(kept: Member, gone: Member, **_: object) -> None:
    if not kept.rsvps.exists():
        gone.rsvps.update(member=kept)
    gone.proposals.update(proposer=kept)
    gone.plan_notes.update(note_writer=kept)


def leave(member: Member, **_: object) -> None:
    """Their note goes too, so that nothing of theirs is left to forget. The game stays on."""
    member.rsvps.all().delete()
    member.proposals.update(proposer=None)
    member.plan_notes.update(note="", note_writer=None)


def export(person: str, **_: object) -> dict[str, object]:
    replies = Rsvp.objects.filter(member__person=person).order_by("pk")
    notes = Plan.objects.filter(note_writer__person=person).exclude(note="").order_by("pk")
    return {
        "next_games": [
            {"club": club, "at": at.isoformat(), "coming": coming}
            for club, at, coming in replies.values_list("plan__club__name", "plan__starts_at", "coming")
        ],
        "next_game_notes": [{"club": club, "note": note} for club, note in notes.values_list("club__name", "note")],
    }
