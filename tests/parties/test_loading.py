"""Reading a party while its host is changing it."""

from random import Random

import pytest
from django.db import connection
from msgspec.structs import replace

from parties.changes import rounds, scores
from parties.store import loading, saving
from tests.parties.states import party

pytestmark = pytest.mark.django_db

CODE, HOST = "FRIDAY", "host"


def change(work):
    old = loading.load(CODE)
    return saving.save(old, work(old)).party


def start_round(old):
    return rounds.start(old, HOST, old, rounds.seat(old, Random(1)), now=0)


def score_table(old):
    return scores.score(old, HOST, 1, 1, (1, 2), None)


def stop_table(old):
    return scores.stop(old, HOST, 1, 1)


@pytest.mark.parametrize("work", [score_table, stop_table, lambda old: rounds.take_back(old, HOST, 1)])
def test_a_change_that_is_stored_between_the_party_and_its_results_is_read_whole(work):
    saving.create(replace(party(4, cards="phones"), code=CODE, hosts=frozenset([HOST])))
    change(start_round)
    waiting, stored = [work], []

    def overtake(execute, sql, *rest):
        if "parties_sitting" in sql and waiting:
            stored.append(change(waiting.pop()))
        return execute(sql, *rest)

    with connection.execute_wrapper(overtake):
        read = loading.load(CODE)
    assert stored == [read]
