"""What a seat does on its turn. It is stored and sent as words, such as "trump H alone", and read only here."""

import re
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from engine.errors import MalformedAction, quoted

Audience = Literal["everyone", "actor", "actor_and_maker"]

CLAIM = "claim"

_SECRET: dict[str, Audience] = {"discard": "actor", "give": "actor_and_maker"}
_FORM = re.compile(
    r"bid (?P<bid>[0-9]{1,2}|[a-z]+)"
    r"|[a-z]+(?P<cards>(?: [2-9A-Z?][A-Z?])*)(?: (?P<suit>[A-Z]))?(?P<alone> alone)?"
)


class Action(Struct, frozen=True):
    text: str  # as it is stored and sent
    verb: str  # its first word: "pass", "trump", "discard", "play" and so on
    cards: tuple[str, ...] = ()  # empty too for a secret card, in the history of a seat that may not see it
    suit: str | None = None
    alone: bool = False
    bid: int | str | None = None  # a number of tricks, or the name of the top bid
    audience: Audience = "everyone"  # who may see its cards

    def __str__(self) -> str:
        return self.text

    @property
    def card(self) -> str:
        """The card of an action that names just one."""
        (card,) = self.cards
        return card

    def is_seen_by(self, viewer: int | None, actor: int, maker: int | None) -> bool:
        """Whether a seat or, for None, a watcher may see its cards."""
        if self.audience == "everyone" or viewer == actor:
            return True
        return self.audience == "actor_and_maker" and viewer is not None and viewer == maker


@lru_cache(maxsize=4096)
def parse_action(text: str) -> Action:
    """An action as `legal` or `history` spells it. Each spelling is read once, so asking again costs one look-up."""
    form = _FORM.fullmatch(text)
    if not form:
        raise MalformedAction(f"{quoted(text)} is not an action.")
    verb, bid = text.partition(" ")[0], form["bid"]
    return Action(
        text,
        verb,
        cards=tuple((form["cards"] or "").split()),
        suit=form["suit"],
        alone=verb == "alone" or bool(form["alone"]),
        bid=int(bid) if bid and bid.isdigit() else bid,
        audience=_SECRET.get(verb, "everyone"),
    )


def tidied(typed: str) -> str:
    """Words in lower case, suits and cards in upper, and several cards in order."""
    words = typed.lower().split()
    if words[:1] == ["bid"]:
        return " ".join(words)
    after = [word.replace("10", "t") for word in words[1:]]
    cards = sorted(word.upper() for word in after if len(word) == 2)
    rest = [word.upper() if len(word) == 1 else word for word in after if len(word) != 2]
    return " ".join([*words[:1], *cards, *rest])
