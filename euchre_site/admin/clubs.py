"""Finding a club, deleting it, and rescuing one whose keepers have lost their phones."""

from collections.abc import Iterable

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from clubs import membership
from clubs.finding import lock, members_of
from clubs.house_rules import in_words
from clubs.models import Club, Member
from euchre_site.admin.read_only import ReadOnlyAdmin
from euchre_site.admin.tables import Deletion
from web.codes import read_code


@admin.register(Club)
class ClubAdmin(ReadOnlyAdmin):
    list_display = ("name", "code", "closed", "keepers", "made_at")
    search_fields = ("name",)
    search_help_text = "A club's name, code or link."
    ordering = ("-pk",)
    actions = ("open_to_newcomers",)
    fields = ("name", "code", "closed", "rules", "keepers", "member_names", "made_at")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Club], search_term: str
    ) -> tuple[QuerySet[Club], bool]:
        typed = search_term.strip()
        return queryset.filter(Q(code=read_code(typed)) | Q(name__icontains=typed)), False

    def get_deleted_objects(self, objs: Iterable[Club], request: HttpRequest) -> Deletion:
        gone = [f"{club}, with its members, seasons and results. Its tables and parties stay." for club in objs]
        return gone, {"clubs": len(gone)}, set(), []

    @admin.action(description="Open to newcomers")
    def open_to_newcomers(self, request: HttpRequest, clubs: QuerySet[Club]) -> None:
        self.message_user(request, f"Opened {clubs.update(closed=False)}.")

    @admin.display(description="House rules")
    def rules(self, club: Club) -> str:
        return in_words(club.house_rules)

    def keepers(self, club: Club) -> str:
        return ", ".join(membership.keepers_of(club).values_list("name", flat=True)) or "nobody"

    @admin.display(description="Members")
    def member_names(self, club: Club) -> str:
        return ", ".join(members_of(club).values_list("name", flat=True))


@admin.register(Member)
class MemberAdmin(ReadOnlyAdmin):
    list_display = fields = ("name", "club", "keeper", "joined_at")
    search_fields = ("name", "club__name", "club__code")
    search_help_text = "A member's name, or their club's name or code. Only members with a phone are here."
    ordering = ("club", "pk")
    actions = ("make_keeper",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Member]:
        return Member.objects.filter(status=Member.Status.IN, person__isnull=False)

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    @admin.action(description="Make a keeper")
    def make_keeper(self, request: HttpRequest, members: QuerySet[Member]) -> None:
        for member in members:
            with transaction.atomic():
                lock(member.club)
                if membership.with_phones(member.club).filter(pk=member.pk).update(keeper=True):
                    self.message_user(request, f"{member} is a keeper of {member.club}.", messages.SUCCESS)
