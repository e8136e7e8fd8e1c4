"""The fuzzer runs outside CI, so this keeps its targets working."""

import json

import pytest

from fuzz import targets
from fuzz.mutation import Mutator


@pytest.mark.parametrize("name", targets.NAMES)
def test_a_target_takes_its_seeds_and_the_mutator_changes_them(name):
    target = targets.load(name)
    seeds = list(target.seeds())
    inputs = [json.dumps(seed).encode() for seed in seeds]
    # Not every run of messages suits every table.
    assert sum(map(target.run, inputs)) >= len(inputs) * (0.75 if name == "messages" else 1) > 0
    assert not target.run(b"{")
    mutate = Mutator(seeds, target.WORDS, bytes.upper)
    assert len({mutate(inputs[0], target.MAX_BYTES, seed) for seed in range(20)}) > 10
