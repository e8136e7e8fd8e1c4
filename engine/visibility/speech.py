"""What each seat has said before play, in a few words."""

from functools import lru_cache

from engine.actions import Action, parse_action
from engine.state import State
from engine.words import SUIT_NAMES, bid_name, card_name, one_of

_PLAIN = {
    "keep": "Keeping these",
    "redeal": "New deal",
    "swap": "Swapped three",
    "defend": "Defending alone",
    "stay": "I'm in",
    "drop": "I'm out",
}
SILENT = frozenset({"play", "skip", "discard", "give"})


def speak(action: Action, *, ends_round: bool, ordered_up: bool, deals: bool) -> str:
    """`ends_round` is for the action after which a new round of bidding begins."""
    if ends_round and action.verb != "swap":
        return "Turned down" if action.verb == "pass" else ""
    if action.suit and action.alone:
        return f"{SUIT_NAMES[action.suit].capitalize()}, alone"
    if action.suit and ordered_up:
        return "I'll take it" if deals else "Pick it up"
    if action.suit:
        return SUIT_NAMES[action.suit].capitalize()
    if action.verb == "call":
        return f"Calls the {card_name(action.card).partition(' ')[0]}"  # always a trump, and a bubble is small
    if action.bid:
        return f"Bid {action.bid}" if isinstance(action.bid, int) else bid_name(action.bid).capitalize()
    return _PLAIN.get(action.verb) or action.verb.capitalize()


def suit_of_joker(suit: str) -> str:
    return f"It's {one_of(suit)}"


def bubbles(state: State) -> tuple[str, ...]:
    """By seat, its latest words. A new round of bidding wipes the last one's."""
    bids, first_trick = state.history, state.taken[0].plays if state.taken else state.trick
    if first_trick:
        leader, card = first_trick[0]
        bids = bids[: bids.index((leader, f"play {card}"))]
    ordered_up = state.upcard_state == "taken" and not state.forced
    return _bubbles(bids, len(state.scores), state.dealer, bool(state.upcard), ordered_up, state.stands_for)


@lru_cache(maxsize=4096)
def _bubbles(
    bids: tuple[tuple[int, str], ...],
    seats: int,
    dealer: int,
    has_upcard: bool,
    ordered_up: bool,
    stands_for: str | None,
) -> tuple[str, ...]:
    words, passes = [""] * seats, 0
    actions = [(seat, parse_action(text)) for seat, text in bids]
    making = max((at for at, (_, action) in enumerate(actions) if action.suit), default=None)
    for at, (seat, action) in enumerate(actions):
        deals = seat == dealer
        if action.verb in SILENT:
            continue
        if stands_for and at == 0:
            words[seat] = suit_of_joker(stands_for)
            continue
        passes += action.verb == "pass"
        ends_round = {"pass": has_upcard and passes == seats, "keep": deals, "swap": True}.get(action.verb, False)
        if ends_round:
            words = [""] * seats
        words[seat] = speak(action, ends_round=ends_round, ordered_up=ordered_up and at == making, deals=deals)
    return tuple(words)
