"""Ways for a server to cheat. As a program it is `euchre`, and cheats each table as its first player's name says."""

import sys

from msgspec.structs import replace

from engine import play as rules
from tables.changes import cutting
from tables.kinds import shuffling

HONEST_CLOSE, HONEST_PACK = cutting.close_the_cuts, cutting.next_pack

# What is done to the shuffle as the game begins.
FIXES = {
    "Another secret": lambda shuffle: replace(shuffle, secret=shuffling.new_secret()),
    "Dropped cut": lambda shuffle: replace(shuffle, cuts=("", *shuffle.cuts[1:])),
    "Changed cut": lambda shuffle: replace(shuffle, cuts=("ab", *shuffle.cuts[1:])),
    "Invented cut": lambda shuffle: replace(shuffle, cuts=(*shuffle.cuts[:-1], "ab")),
    "Traded cuts": lambda shuffle: replace(shuffle, cuts=(*shuffle.cuts[1::-1], *shuffle.cuts[2:])),
}
# The places of the two cards that trade places in each deal, at a table of Euchre.
SWAPS = {"Swapped card": (0, 23), "Swapped for a bot": (10, 23), "Swapped upcard": (20, 23)}


def close_the_cuts(table):
    table = HONEST_CLOSE(table)
    fix = FIXES.get(table.seats[0].name)
    return replace(table, shuffle=fix(table.shuffle)) if fix else table


def next_pack(table, play):
    name, (cards, dealer) = table.seats[0].name, HONEST_PACK(table, play)
    cards = list(cards)
    if name == "Reordered pack":
        cards = shuffling.in_deal(table.shuffle, cutting.deal_number(play) + 1, rules.pack(play)[::-1])
    elif name in SWAPS:
        one, other = SWAPS[name]
        cards[one], cards[other] = cards[other], cards[one]
    return cards, dealer + (name == "Chosen dealer")


if __name__ == "__main__":
    from euchre_site.cli import main

    cutting.close_the_cuts, cutting.next_pack = close_the_cuts, next_pack
    sys.exit(main())
