"""The parts of the table that are kept off it until June has explained them."""

from collections.abc import Set

from msgspec.structs import replace

from engine.view import View

NO_SEAT = -1


def veiled(view: View, known: Set[str]) -> View:
    """`known` is the words that she has explained so far."""
    view = replace(view, titles={card: title for card, title in view.titles.items() if title.lower() in known})
    if "dealer" not in known:
        view = replace(view, dealer=NO_SEAT, upcard=None, maker=None, contract="", said=("",) * len(view.said))
    if "go alone" not in known:
        choices = tuple(choice for choice in view.choices if not choice.alone)
        view = replace(view, choices=choices, legal=tuple(choice.action for choice in choices))
    return replace(view, can_claim=view.can_claim and "claim" in known)
