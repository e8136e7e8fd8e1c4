"""How a lesson is written down.

The learner is seat 0, with Hank on their left, June across and Dale on their right. Moves are the engine's actions
between commas, and a card alone means playing it. In June's words, `*stars*` mark a word where she explains it,
and a suit's sign is drawn as it is on the cards.
"""

from msgspec import Struct


class Say(Struct, frozen=True):
    """June talks, and the learner taps Next. A trick that has just been finished stays on the table meanwhile."""

    words: str
    cards: str = ""  # to picture beside the words
    then: str = ""  # the moves that follow
    offers_help: bool = False  # whether the Trump order button is there to try


class Ask(Struct, frozen=True):
    """The learner moves. The engine says why a card is not allowed, and `wrong` why an allowed move is not the one."""

    words: str
    answer: str
    wrong: dict[str, str] = {}  # by the moves that each reason is for
    then: str = ""


class SetHand(Struct, frozen=True, kw_only=True):
    held: tuple[str, str, str, str]
    upcard: str
    dealer: int
    before: str = ""  # the moves already made when it is first shown
    scores: tuple[int, int] | None = None  # ours and theirs. Without them no score is shown.
    lines: tuple[Say | Ask, ...]


class Lesson(Struct, frozen=True):
    title: str  # in everyday words, since it is read first
    recap: str  # shown once the lesson is finished
    hands: tuple[SetHand, ...]


def moves_in(text: str) -> list[str]:
    moves = [move.strip() for move in text.split(",") if move.strip()]
    return [f"play {move}" if move.isupper() else move for move in moves]
