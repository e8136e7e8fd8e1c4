"""What a kind of table decides. An app adds one by subclassing `Kind` and registering it when it is ready."""

from collections.abc import Sequence
from typing import ClassVar, Literal, get_args

from django.db.models import Q
from msgspec import Struct

from engine.state import State
from web.refusals import Refusal

Right = Literal["sit", "move_seat", "seat_link", "stand_in", "abandon", "rematch", "hints"]


class KindInfo(Struct, frozen=True):
    """All that the page needs to know of a kind."""

    key: str
    can: tuple[Right, ...]
    title: str = ""
    note: str = ""
    page: str | None = None  # where to go from a finished game, if not to a rematch
    counts: bool = True  # in a person's figures
    open_hands: bool = True  # whether all the cards of a finished hand may be seen now


class Kind(Struct, frozen=True):
    """An ordinary table. A subclass's fields are the table's `terms`, which no player is sent."""

    key: ClassVar[str] = "ordinary"
    # If so, every table's message and listing has a field named `key`, which is null at the other kinds.
    has_own_field: ClassVar[bool] = False

    def rights(self) -> tuple[Right, ...]:
        """What can be done here at all."""
        return get_args(Right)

    def allows(self, person: str, right: Right) -> bool:
        """For a kind that gives a right to only some people. It runs on the event loop, so it reads only the terms."""
        return right in self.rights()

    def refusal(self, right: Right) -> Refusal:
        return Refusal("not_at_this_table", "That cannot be done at this table.")

    def shares_packs(self) -> bool:
        """Whether `next_pack` brings the cards, so that no game here is sealed or cut."""
        return False

    def next_pack(self, play: State) -> tuple[Sequence[str], int] | None:
        """The cards of the next deal, and who deals first. None leaves both to the table's sealed shuffle."""
        return None

    def closed_to(self, person: str) -> Refusal | None:
        """Why they may not look back at this table's hands, nor watch it unless they are seated."""
        return None

    def expects(self, person: str) -> bool:
        """Whether they may open the live table to ask for their seat, though it is closed to them."""
        return False

    def info(self, finished: bool) -> KindInfo:
        return KindInfo(self.key, self.rights())

    def own_field(self, in_listing: bool) -> object:
        return None

    @classmethod
    def still_needed(cls) -> Q:
        """The tables that pruning must spare, however idle."""
        return Q()
