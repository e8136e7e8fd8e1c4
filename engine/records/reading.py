"""An EGN file, played through the rules."""

import unicodedata

from msgspec import Struct
from msgspec.structs import replace

from engine.games.euchre import Euchre
from engine.options import Options
from engine.play import new_game
from engine.records.document import Metadata, RecordError, parse
from engine.records.doubts import doubts
from engine.records.notation import fitted_name
from engine.records.replaying import RecordedHand, replay
from engine.records.ruleset import options_of
from engine.records.transcript import Fault, transcribe
from engine.words import with_names


class Record(Struct, frozen=True):
    game: str
    options: Options
    players: tuple[str, ...]
    hands: tuple[RecordedHand, ...]
    scores: tuple[int, ...]  # by seat, after the last hand
    warnings: tuple[str, ...] = ()  # reasons to doubt those scores


def read_egn(data: bytes) -> Record:
    """Raises a RecordError for a file that is not a legal game."""
    document = parse(data)
    options, players = options_of(document.metadata.ruleset), _players(document.metadata)
    state = replace(new_game(Euchre.key, options), scores=document.metadata.initial_score * 2)
    if options.hands is None and max(state.scores) >= options.target:
        start = f"{state.scores[0]} to {state.scores[1]}"
        raise RecordError(f"The record starts at {start}, when a game to {options.target} is already over.")
    hands, transcripts = [], []
    for number, deal in enumerate(document.deals, 1):
        if isinstance(deal, str):
            raise RecordError(f"Hand {number} is packed as a string, which cannot be read here. Save it expanded.")
        if state.finished:
            raise RecordError(f"Hand {number} comes after the game ended, at {state.scores[0]} to {state.scores[1]}.")
        try:
            transcripts.append(transcribe(deal))
            hand, state = replay(state, transcripts[-1])
        except Fault as fault:
            raise RecordError(f"Hand {number}, {fault.place}: {with_names(fault.cause, players)}") from None
        hands.append(hand)
    warnings = tuple(with_names(text, players) for text in doubts(document, transcripts, state.scores))
    return Record(state.game, options, players, tuple(hands), state.scores, warnings)


def _players(metadata: Metadata) -> tuple[str, ...]:
    names = [player if isinstance(player, str) else player.name for player in metadata.players] or [""] * 4
    if len(names) != 4:
        raise RecordError(f"Only games of four players can be replayed, and this record lists {len(names)}.")
    on_one_line = (" ".join(name.replace("\0", " ").split()) for name in names)
    return tuple(_printable(fitted_name(name)) or f"Player {seat + 1}" for seat, name in enumerate(on_one_line))


def _printable(name: str) -> str:
    """Without the control codes that would command a terminal, or halves of a character."""
    return "".join("\ufffd" if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in name)
