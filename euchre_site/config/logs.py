"""Keeps cards, secrets and table codes out of the log, even where an exception quotes them."""

import logging
import re

CODE_IN_PATH = re.compile(r"(/[tpc]/|/(?:ws|api)/(?:tables|parties|clubs)/)[^/\s'\"]+")
CARD = re.compile(r"\b(?:[2-9TJQKA][CDHS]|J[KM])\b")
SECRET = re.compile("[0-9a-f]{64,}")


class DiscreetFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return CARD.sub("??", CODE_IN_PATH.sub(r"\1CODE", SECRET.sub("SECRET", super().format(record))))
