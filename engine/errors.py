"""Refusals. Each text is fit to show a player, and gives away no card."""


class RuleError(ValueError):
    pass


class BadOptions(RuleError):
    """An unknown game, option or value, or a combination that cannot work."""


class MalformedAction(RuleError):
    """Words that are never an action in this game."""


class IllegalAction(RuleError):
    """An action that may not be taken now."""


def quoted(value: object) -> str:
    """What the caller sent, escaped and cut short enough to repeat in a message."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"
