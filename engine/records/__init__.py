"""Games in and out as Euchre Game Notation (EGN)."""

from engine.records.document import MAX_BYTES, RecordError
from engine.records.reading import Record, read_egn
from engine.records.replaying import RecordedHand
from engine.records.writing import write_egn

__all__ = ["MAX_BYTES", "Record", "RecordError", "RecordedHand", "read_egn", "write_egn"]
