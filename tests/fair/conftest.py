from random import Random

import pytest

from tables.kinds import shuffling
from tests.fair.devices import start_node


@pytest.fixture(scope="module")
def node():
    with start_node() as ask:
        yield ask


@pytest.fixture(autouse=True)
def _seeded_secrets(monkeypatch):
    monkeypatch.setattr(shuffling, "SECURE", Random(1))
