"""A club's table plays like any other. Its `ClubTable` says whose it is."""

from typing import ClassVar

from tables.kinds.kind import Kind


class AtAClub(Kind, frozen=True):
    key: ClassVar[str] = "club"
