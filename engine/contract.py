"""What the bidding settled. With the tricks taken, it is all that scoring needs."""

from msgspec import Struct

from engine.state import State


class Contract(Struct, frozen=True):
    dealer: int
    maker: int | None
    alone: bool = False
    out: tuple[int, ...] = ()  # the seats sitting out
    partner: int | None = None  # the holder of a called card
    forced: bool = False  # the maker could not pass
    bid: int | str | None = None  # in a game that bids for tricks: a number, or the name of the top bid


def contract_of(state: State) -> Contract:
    return Contract(state.dealer, state.maker, state.alone, state.out, state.partner, state.forced, state.bid)
