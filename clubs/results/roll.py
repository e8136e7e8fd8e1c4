"""Which member someone at a table or a party is."""

from functools import cached_property

from clubs.finding import members_of
from clubs.models import Club
from people.names import likeness


class Roll:
    def __init__(self, club: Club) -> None:
        self._members = list(members_of(club).values_list("pk", "person", "name"))
        self._by_person = {person: pk for pk, person, _ in self._members if person}

    def of_person(self, person: str | None) -> int | None:
        return self._by_person.get(person or "")

    def called(self, name: str) -> int | None:
        """For someone who played without a browser of their own."""
        return self._by_name.get(likeness(name))

    @cached_property
    def _by_name(self) -> dict[str, int]:
        return {likeness(name): pk for pk, _, name in reversed(self._members)}
