"""The players' cuts, and the deals that follow from them and the sealed secret."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from engine import play as rules
from engine.state import State
from tables.changes.seats import own_seat, with_gathering, with_seat
from tables.kinds import shuffling
from tables.kinds.registry import kind_of
from tables.state import Shuffle, TableState
from web.refusals import Refusal

CUT = re.compile("[0-9a-f]{0,64}")
CUTS_LISTED = 64


def cut(table: TableState, person: str, seat: int, seal: str, text: str) -> TableState:
    occupant, text = own_seat(table, person, seat), text.strip().lower()
    if kind_of(table).shares_packs():
        raise Refusal("no_seal", "Other tables are dealt these same cards, so they cannot be cut.")
    if seal.strip().lower() != shuffling.seal_of(table.next_secret):
        raise Refusal("stale_seal", "That is not the seal of this table's next game. Its game may have begun.")
    if not CUT.fullmatch(text):
        raise Refusal("bad_cut", "A cut is up to 64 hex digits: 0 to 9 and a to f.")
    if text == occupant.cut:
        return table
    heard = table.gathering.cuts_heard
    if text and text not in heard and len(heard) <= CUTS_LISTED:
        table = with_gathering(table, cuts_heard=(*heard, text))
    return with_seat(table, seat, replace(occupant, cut=text))


def close_the_cuts(table: TableState) -> TableState:
    """The sealed secret and its cuts go to the game that is beginning, and the next game gets a secret of its own."""
    if kind_of(table).shares_packs():
        return table
    cuts, heard = tuple(each.cut if each and each.person else "" for each in table.seats), table.gathering.cuts_heard
    set_aside = tuple(text for text in heard if text not in cuts) if len(heard) <= CUTS_LISTED else None
    return replace(
        with_gathering(table, cuts_heard=()),
        shuffle=Shuffle(table.next_secret, cuts, set_aside),
        next_secret=shuffling.new_secret(),
        seats=tuple(each and replace(each, cut="") for each in table.seats),
    )


def next_pack(table: TableState, play: State) -> tuple[Sequence[str], int]:
    """The cards of the next deal, and who deals first."""
    if shared := kind_of(table).next_pack(play):
        return shared
    shuffle = table.shuffle or Shuffle(shuffling.new_secret())  # a game from before seals plays on without one
    cards = shuffling.in_deal(shuffle, deal_number(play) + 1, rules.pack(play))
    return cards, shuffling.first_dealer(shuffle, play.options.seats)


def deal_number(play: State) -> int:
    """Of the cards that were dealt last. A hand that has just been thrown in is among `redeals` already."""
    return play.hand_number + len(play.redeals) - play.thrown_in
