"""The kinds of reason. Each is a function of a `Turn`: its sentence where that is certain to be true, or else None.

A sentence describes an action and never urges it, so the same kinds serve for a good choice and for a poor one.
"""

from collections.abc import Callable

from bots.advice.turn import Turn

Kind = Callable[[Turn], str | None]
# A reason has a sentence from each group: that of its first kind to apply, if any does.
Groups = tuple[tuple[Kind, ...], ...]
