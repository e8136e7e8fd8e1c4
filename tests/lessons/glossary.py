"""The game's own words, which someone who has never played cannot know."""

import re

# By the word as June explains it, the forms that it takes.
FORMS = {
    "partner": r"partners?",
    "hand": r"hands?",
    "suits": r"suits?",
    "lead": r"leads?|leading|led",
    "trick": r"tricks?",
    "following suit": r"follow\w*",
    "trump": r"trump\w*",
    "right bower": r"bowers?",
    "left bower": r"left bower",
    "Trump order": r"trump order",
    "dealer": r"deal\w*|turned up",
    "pass": r"pass\w*",
    "bidding": r"bid\w*",
    "ordering up": r"order\w* (it )?up",
    "calling": r"call\w*",
    "discard": r"discard\w*",
    "off aces": r"off aces?",
    "turned down": r"turn\w* (it )?down",
    "name": r"names?|named|naming",
    "stuck": r"stuck|stick\w*",
    "drawing trump": r"draw\w*",
    "go alone": r"alone",
    "sit out": r"sit\w* out",
    "claim": r"claim\w*",
    "loner": r"loners?",
    "makers": r"makers?",
    "march": r"march\w*",
    "euchred": r"euchred|a euchre",
    "never explained": r"no.trump|kitty|up ?card|barn|skunk|void|reneg\w*",
}


def unexplained(text, known):
    return {word for word, forms in FORMS.items() if word not in known and re.search(rf"\b({forms})\b", text, re.I)}
