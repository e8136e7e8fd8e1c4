import pytest

from engine.games import GAMES
from tests.engine.eights import Eights

EIGHTS = Eights()


@pytest.fixture(autouse=True)
def eights(monkeypatch):
    """The game that lives only in the tests is in the registry while each of these runs."""
    monkeypatch.setitem(GAMES, Eights.key, EIGHTS)
