"""The odds in a hint or a review. Those in a sentence are always of the action that it names."""

from typing import NamedTuple

from bots.advice.aims import Aim, aims, is_lone_march, is_settled
from bots.advice.turn import capital
from bots.position import Position
from bots.sharp.evaluation import Evaluation, Evaluator
from engine.actions import Action
from engine.known_state import known_state
from engine.words import SUIT_NAMES, bid_name, count, listed

DROPPING = "Dropping out costs nothing."
REDEALING = "A new deal costs no points."
ON_THE_WHOLE = "Sharp's choice does better once everyone's score is weighed."
OPENINGS = {
    "pass": "After a pass",
    "stay": "Staying in",
    "keep": "Without a swap",
    "call": "Calling for a partner",
    "together": "Playing as a team",
    "alone": "Going alone",
    "defend": "Defending alone, which makes a euchre worth more",
}
DECLINING = {"pass": "Passing", "redeal": "A new deal"}
WITH_CARDS = {"play": "After", "swap": "Swapping", "give": "Giving"}
NEVER, ALWAYS = "hardly ever", "nearly every time"  # play-outs never amount to a certainty
TELLING = 0.011  # the least difference in odds that explains a choice


class Outlook(NamedTuple):
    words: str
    plan: str | None = None  # the trump that they suppose, for a pass or a bid for tricks


class Odds:
    """About one turn. They say "you" only if the reader is `own`, the one who played it."""

    def __init__(self, evaluator: Evaluator, own: bool = True) -> None:
        self.evaluator, self.own = evaluator, own
        self.position = Position(known_state(evaluator.view))

    @property
    def is_settled(self) -> bool:
        return bool(self.position.option("play")) and is_settled(self.position)

    def for_choice(self, action: Action) -> Outlook:
        """To follow words that have named the action."""
        position = self.position
        if action == position.declining and (position.calls or position.bids):
            return self._for_passing(action)
        if action.verb in ("drop", "redeal") and (stay := position.option("stay") or position.option("keep")):
            return Outlook(self._outlook(self.evaluator.evaluate([stay]), stay))
        if action.suit or action.bid:
            return self._for_calling(action)
        return Outlook(self._nothing_to_gain or self._outlook(self.evaluator.evaluate([action]), action, named=True))

    def comparing(self, found: Evaluation, did: Action, best: Action) -> str:
        """What was done, and then what Sharp would have done."""
        is_better = found.gain(best, over=did).is_clear
        if reason := self._nothing_to_gain:
            return f"{reason} {ON_THE_WHOLE}" if is_better else reason
        if self.position.chooses_card and aims(self.position):
            return self._comparing_cards(found, did, best, is_better)
        told = [self._outlook(found, action, in_full=did.alone or best.alone) for action in (did, best)]
        points = dict(zip(found.actions, found.mean(found.points), strict=True))
        if is_better and points[best] <= points[did]:
            told.append("It is the score in the game that makes the difference.")
        return " ".join(told)

    @property
    def _nothing_to_gain(self) -> str | None:
        if self.position.option("play") and not aims(self.position):
            return "Only the other players' points can still change in this hand."
        return None

    def _for_passing(self, passing: Action) -> Outlook:
        calls = self.position.bids[:1] or [self.position.call(suit) for suit in self.position.calls]
        found = self.evaluator.evaluate([passing, *calls])
        call = max(calls, key=found.value)
        why = _beside_pass(found, passing, call, chose_pass=True) if self._promise(found, call) >= 0.45 else ""
        outlook = self._outlook_of_bid(found, call, brief=True) if call.bid else self._outlook(found, call)
        return Outlook(f"{outlook} {why}".strip(), plan_of(found, call))

    def _for_calling(self, call: Action) -> Outlook:
        passing = self.position.declining
        found = self.evaluator.evaluate([call, passing] if passing else [call])
        is_doubtful = self._promise(found, call) < 0.55
        why = _beside_pass(found, passing, call, chose_pass=False) if passing and is_doubtful else ""
        return Outlook(f"{self._outlook(found, call, named=True)} {why}".strip(), plan_of(found, call))

    def _promise(self, found: Evaluation, call: Action) -> float:
        """The chance that a call goes as its maker would like."""
        if call.bid:
            return found.chance_of_making(call)
        after = self._after(call)
        return _chance(found, call, min(aims(after), key=lambda aim: aim.tricks != after.quota))

    def _comparing_cards(self, found: Evaluation, did: Action, best: Action, is_better: bool) -> str:
        """By the march in a lone hand, and by whichever aim tells the two cards apart."""
        position, open_aims = self.position, aims(self.position)
        gaps = {aim: _chance(found, best, aim) - _chance(found, did, aim) for aim in open_aims}
        widest = max(gaps, key=gaps.__getitem__)
        telling = [widest] if is_better and gaps[widest] >= TELLING else []
        told = dict.fromkeys([*(aim for aim in open_aims if is_lone_march(position, aim)), *telling]) or open_aims[:1]
        sentences = []
        for aim in told:
            shares = [_chance(found, action, aim) for action in (did, best)]
            out_of = 100 if aim in telling and len(set(map(often, shares))) == 1 else 10
            ours, sharps = (often(share, out_of) for share in shares)
            odds = f"{self._subject(position)} {self._does(position, aim.verb, aim.rest, ours)}"
            one, other = self._opening(did), self._opening(best)
            other = other[0].lower() + other[1:]
            sentences.append(f"Either way, {odds}." if ours == sharps else f"{one}, {odds}; {other}, {sharps}.")
        return " ".join([*sentences, ON_THE_WHOLE] if is_better and not telling else sentences)

    def _outlook(self, found: Evaluation, action: Action, named: bool = False, in_full: bool = False) -> str:
        """The odds of its chief aim, and of a second where the march and the tricks needed are both at stake."""
        if action.verb == "drop":
            return DROPPING
        if action.verb == "redeal":
            return REDEALING
        if action.bid:
            return self._outlook_of_bid(found, action, named)
        after = self._after(action)
        open_aims = [] if action.verb == "pass" else aims(after)
        told = open_aims[:2]
        if told and told[0].is_extra:  # the trick that is most in doubt says most
            told = [
                min(filter(lambda aim: aim.is_extra, open_aims), key=lambda aim: abs(_chance(found, action, aim) - 0.5))
            ]
        if len(told) == 2:
            first, second = told
            odds_of = {aim: often(_chance(found, action, aim)) for aim in told}
            if self.position.chooses_card and not is_lone_march(after, first) and _is_in_doubt(odds_of, first, second):
                first = second
            goes_without_saying = second.tricks < first.tricks and odds_of[second if named else first] == ALWAYS
            if goes_without_saying or not (in_full or is_lone_march(after, first)):
                told = [first]
        clauses = [self._does(after, aim.verb, aim.rest, often(_chance(found, action, aim))) for aim in told] or [
            self._does(after, "come", "out ahead on the hand", often(found.chance_of_gain(action)))
        ]
        odds = f"{self._subject(after)} {', and '.join(clauses)}."
        return capital(odds) if named else f"{self._opening(action)}, {odds}"

    def _outlook_of_bid(self, found: Evaluation, bid: Action, named: bool = False, brief: bool = False) -> str:
        """The odds of making it are for the times that it stands."""
        assert bid.bid is not None
        name, outbid, after = bid_name(bid.bid), often(1 - found.chance_to_stand(bid)), self.position
        if outbid == ALWAYS:
            return f"A bid of {name} is outbid {outbid}."
        trump = found.plans[bid]
        if bid == after.top_bid:  # it may be played alone
            naming = after.after(bid)
            after = naming.after(naming.call(trump))
        if bid.bid in range(1, after.hand_size):
            verb, rest = "get", f"the {name} tricks needed" if bid.bid != 1 else "the one trick needed"
        else:
            verb, rest = "take", f"all {after.hand_size} tricks"
        odds = self._does(after, verb, rest, often(found.chance_of_making(bid)))
        risk = "" if outbid == NEVER or brief else f" It is outbid {outbid}."
        if named:
            return capital(f"{self._subject(after)} {odds}.")
        return f"Bidding {name} and naming {SUIT_NAMES[trump]}, {self._subject(after)} {odds}.{risk}"

    def _after(self, action: Action) -> Position:
        """With the contract that a bid would make. A card leaves the aims as they are."""
        position = self.position
        if position.chooses_card or action.verb in ("pass", "keep", "swap"):
            return position
        return position.after(action)

    def _opening(self, action: Action) -> str:
        if action.suit:
            return f"{'Going alone in' if action.alone else 'Calling'} {SUIT_NAMES[action.suit]}"
        if action.verb == "keep" and self.position.option("redeal"):
            return "Keeping these cards"
        if action.verb in OPENINGS:
            return OPENINGS[action.verb]
        if action.cards:
            cards = [f"the {self.position.game.card_name(card)}" for card in action.cards]
            return f"{WITH_CARDS.get(action.verb, 'Without')} {listed(cards)}"
        return f'After "{action}"'

    def _subject(self, position: Position) -> str:
        if position.has_help:
            return "your side" if self.own else "this side"
        return "you" if self.own else "this player"

    def _does(self, position: Position, verb: str, rest: str, odds: str) -> str:
        deed = f"{verb}{'' if self._subject(position) == 'you' else 's'} {rest}"
        return f"{odds} {deed}" if odds == NEVER else f"{deed} {odds}"


def plan_of(found: Evaluation, action: Action) -> str | None:
    """The trump that an action names, or would if its bid stood."""
    return action.suit or found.plans.get(action)


def often(share: float, out_of: int = 10) -> str:
    times = round(share * out_of)
    return {0: NEVER, out_of: ALWAYS}.get(times, f"about {count(times, 'time')} in {out_of}")


def _is_in_doubt(odds: dict[Aim, str], chief: Aim, other: Aim) -> bool:
    """Whether the other aim is what matters now, the chief one being all but decided."""
    return odds[chief] in (NEVER, ALWAYS) and odds[other] not in (NEVER, ALWAYS) and not other.is_extra


def _chance(found: Evaluation, action: Action, aim: Aim) -> float:
    reached = found.chance_of_tricks(action, aim.tricks) if aim.is_count else found.chance_of_making(action)
    return reached if aim.wanted else 1 - reached


def _beside_pass(found: Evaluation, passing: Action, call: Action, chose_pass: bool) -> str:
    """Only what these play-outs bear out."""
    gain = found.gain(passing, over=call)
    if abs(gain.points) <= gain.noise:
        return "It is a close choice."
    if gain.is_clear != chose_pass:
        return ""
    return f"{DECLINING[passing.verb]} does {'better' if chose_pass else 'worse'}."
