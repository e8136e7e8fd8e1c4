"""Why the general search chose as it did: a fact about the cards where there is one, and the odds it found."""

from collections.abc import Mapping

from bots.position import Position
from bots.search import Prospect
from engine.cards import HAND_SIZE, NO_TRUMP
from engine.words import SUIT_NAMES, count

DOING = {
    "stay": "If you stay in,",
    "keep": "With these cards,",
    "swap": "Three unseen cards may be better than three low ones. After the swap,",
    "call": "Calling for a partner,",
    "together": "With your partner in,",
    "alone": "Alone,",
    "defend": "Defending alone,",
}


def reason_for(position: Position, action: str, prospects: Mapping[str, Prospect]) -> str:
    if not prospects:
        return "You cannot see your cards yet, so one suit is as good as another."
    verb, *words = action.split()
    prospect = prospects[action]
    if action == "pass":
        return _why_pass(position, prospects)
    if action == "drop":
        return f"If you stayed in, you would take a trick {often(prospects['stay'].made)}. Dropping out costs nothing."
    if position.climbs(position.seat) and prospect.made < 0.5:
        return f"A penalty takes you nearer the top line, and this way you get one {often(1 - prospect.made)}."
    if "alone" in (verb, *words) and verb != "defend":
        where = f" in {SUIT_NAMES[words[0]]}" if words else ""
        enough = f", and enough to score {often(prospect.made)}" if prospect.made > prospect.marched else ""
        return f"Alone{where}, you take all five tricks {often(prospect.marched)}{enough}."
    if verb == "trump":
        call = "No-trump" if words[0] == NO_TRUMP else f"Making {SUIT_NAMES[words[0]]} trump"
        return f"{call} gets the tricks you need {often(prospect.made)}."
    if verb in ("play", "discard"):
        fact = _about_card(position, words[0]) if verb == "play" else _about_discard(position, words[0])
        return f"{fact} {_outlook(position, prospect)}".strip()
    return f"{DOING[verb]} {_whose(position)} the tricks needed {often(prospect.made)}."


def often(share: float) -> str:
    """A share of play-outs, which never amounts to a certainty."""
    tenths = round(share * 10)
    return {0: "hardly ever", 10: "nearly every time"}.get(tenths, f"about {count(tenths, 'time')} in 10")


def _why_pass(position: Position, prospects: Mapping[str, Prospect]) -> str:
    suit = max(position.calls, key=lambda suit: prospects[position.call(suit)].made)
    made = prospects[position.call(suit)].made
    odds = f"A call of {SUIT_NAMES[suit]} would get the tricks you need {often(made)}"
    return f"{odds}, but passing does better on the whole." if made >= 0.45 else f"{odds}."


def _about_discard(position: Position, card: str) -> str:
    suit = position.suit(card)
    if suit != position.trump and position.in_suit(suit, position.hand) == [card]:
        return f"This leaves you with no {SUIT_NAMES[suit]}, so you can trump them."
    return "You will miss this card least."


def _about_card(position: Position, card: str) -> str:
    suit = position.suit(card)
    if not position.state.trick:
        if position.higher(card):
            return ""
        return f"Nobody else can have a higher {'trump' if suit == position.trump else SUIT_NAMES[suit][:-1]}."
    winners = [each for each in position.playable if position.takes_lead(each)]
    if position.winning[0] in position.side and card not in winners:
        return "Your side is winning this trick so far."
    if not winners:
        return "None of your cards can win this trick."
    if card not in winners:
        return "This lets the trick go."
    if not position.yet_to_play:
        return "It is your lowest card that wins the trick." if card == winners[0] else "It wins the trick."
    return "It trumps the trick." if suit != position.led else "It beats what has been played so far."


def _outlook(position: Position, prospect: Prospect) -> str:
    taken = sum(position.state.tricks[seat] for seat in position.side)
    quota = max(1, taken + position.tricks_needed)
    lost = len(position.state.taken) - taken
    if taken < quota <= HAND_SIZE - lost:
        wanted = "a trick" if quota == 1 else f"the {quota} tricks needed"
        return f"From here, {_whose(position)} {wanted} {often(prospect.made)}."
    if not lost:
        return f"From here, {_whose(position)} all five {often(prospect.marched)}."
    return "No other card did clearly better when the hand was played out."


def _whose(position: Position) -> str:
    has_help = len(position.side) > 1 or (position.calls_partner and position.making and not position.state.alone)
    return "your side gets" if has_help else "you get"
