"""What the `messages` target needs of a table or a party."""

from collections.abc import Mapping
from typing import Any, Protocol

# Who sends what type of message, with its fields. With no type, the fields are those of a `Step`.
Story = list[tuple[str, str, Mapping[str, object]]]


class Scene(Protocol):
    def known_to(self, person: str) -> dict[str, object]:
        """What a page would fill in, and no mutation could guess."""

    def carry_out(self, person: str, fields: dict[str, Any]) -> None: ...

    def pass_time(self, seconds: int, moves: int) -> None: ...

    def leaves(self, person: str) -> None: ...

    def check(self, person: str) -> None:
        """Encodes what would be stored and sent, and asserts what must hold of it."""
