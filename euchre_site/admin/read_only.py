"""What keeps cards and secrets off the admin's pages: only the fields that are named are shown or searched."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join

ModelAdmin = admin.ModelAdmin[Any] if TYPE_CHECKING else admin.ModelAdmin


class ReadOnlyAdmin(ModelAdmin):  # type: ignore[misc,valid-type]
    fields: tuple[str, ...] = ("__str__",)  # with none named, Django would show them all
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Otherwise an address such as ?terms__icontains=JH would ask about any field."""
        return lookup.removesuffix("__exact") in self.list_filter

    def to_field_allowed(self, request: HttpRequest, to_field: str) -> bool:
        """Otherwise the autocomplete route would list primary keys."""
        return False


def link(model: str, key: object, words: str) -> str:
    return format_html('<a href="{}">{}</a>', reverse(f"admin:{model}_change", args=[key]), words)


def lines(each: Iterable[str]) -> str:
    return format_html_join("", "<div>{}</div>", ((line,) for line in each)) or "None"
