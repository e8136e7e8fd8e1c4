"""The kinds of table that this site has."""

from typing import Any, Protocol

import msgspec

from tables.kinds.kind import Kind, Right

KINDS: dict[str, type[Kind]] = {Kind.key: Kind}


class OfAKind(Protocol):
    """A table's row, or its state."""

    @property
    def kind(self) -> str: ...
    @property
    def terms(self) -> Any: ...


def register(kind: type[Kind]) -> None:
    KINDS[kind.key] = kind


def kind_of(table: OfAKind) -> Kind:
    return msgspec.convert(table.terms, KINDS[table.kind])


def require_right(table: OfAKind, person: str, right: Right) -> None:
    kind = kind_of(table)
    if not kind.allows(person, right):
        raise kind.refusal(right)


def own_fields(kind: Kind, in_listing: bool) -> dict[str, object]:
    keys = [key for key, each in KINDS.items() if each.has_own_field]
    return {key: kind.own_field(in_listing) if key == kind.key else None for key in keys}
