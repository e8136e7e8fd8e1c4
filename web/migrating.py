"""For migrations that may be long, and may be killed."""

import sys
from collections.abc import Iterator

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.operations.base import Operation
from django.db.models import Model, QuerySet

BATCH = 1000
REPORTS = 20  # at most, for one kind of row


def all_or_nothing(*operations: Operation) -> list[Operation]:
    """These operations, and Django's record that they were applied, in one transaction however long it takes."""
    return [migrations.RunPython(_begin), *operations, migrations.RunPython(_run_deferred_sql)]


def in_batches(rows: QuerySet[Model], what: str) -> Iterator[list[int]]:
    """Their ids in order, saying how far it has got if there is enough to wait for."""
    ids = list(rows.order_by("pk").values_list("pk", flat=True))
    for first in range(0, len(ids), BATCH):
        if len(ids) > BATCH and first % (BATCH * (1 + len(ids) // BATCH // REPORTS)) == 0:
            print(f"Upgrading {what}: {first:,} of {len(ids):,}", file=sys.stderr, flush=True)
        yield ids[first : first + BATCH]


def _begin(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    if editor.connection.vendor == "postgresql":
        editor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        editor.execute("SET CONSTRAINTS ALL IMMEDIATE")  # a table with checks still pending cannot be altered


def _run_deferred_sql(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """While any is left, Django writes its record in a second transaction, and a kill between the two is fatal."""
    while editor.deferred_sql:
        editor.execute(editor.deferred_sql.pop(0), None)
