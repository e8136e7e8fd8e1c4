"""What each seat has said before play, in a few words."""

from functools import lru_cache

from engine.state import State
from engine.words import SUIT_NAMES, card_name

_PLAIN = {
    "pass": "Pass",
    "keep": "No swap",
    "alone": "Alone",
    "together": "Together",
    "defend alone": "Defending alone",
    "stay": "I'm in",
    "drop": "I'm out",
}


def said(state: State) -> tuple[str, ...]:
    """By seat, its latest words. A new round of bidding wipes the last one's."""
    bids, first_trick = state.history, state.taken[0].plays if state.taken else state.trick
    if first_trick:
        leader, card = first_trick[0]
        bids = bids[: bids.index((leader, f"play {card}"))]
    return _words(bids, len(state.scores), state.dealer, state.upcard_state == "taken" and not state.forced)


@lru_cache(maxsize=4096)
def _words(bids: tuple[tuple[int, str], ...], seats: int, dealer: int, ordered_up: bool) -> tuple[str, ...]:
    words, passes = [""] * seats, 0
    for seat, action in bids:
        verb, *rest = action.split()
        if verb == "pass" and (passes := passes + 1) == seats:
            words = [""] * seats
            words[seat] = "Turned down"
        elif verb == "keep" and seat == dealer:
            words = [""] * seats
        elif verb == "swap":
            words = [""] * seats
            words[seat] = "Swapped three"
        elif verb == "trump" and len(rest) > 1:
            words[seat] = f"{SUIT_NAMES[rest[0]].capitalize()}, alone"
        elif verb == "trump" and ordered_up:
            words[seat] = "I'll take it" if seat == dealer else "Pick it up"
        elif verb == "trump":
            words[seat] = SUIT_NAMES[rest[0]].capitalize()
        elif verb == "call":
            words[seat] = f"Calls the {card_name(rest[0])}"
        elif action in _PLAIN:
            words[seat] = _PLAIN[action]
    return tuple(words)
