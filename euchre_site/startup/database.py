"""Reaches the database, and brings it up to date."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.loader import MigrationLoader

from euchre_site.startup.failing import fail
from euchre_site.startup.migration_lock import connect_directly, migration_lock


def migrate() -> None:
    """Processes that start together take turns, and all but the first find nothing to do."""
    with _or_fail(), migration_lock():
        _missing_migrations()
        call_command("migrate", verbosity=0, skip_checks=True)


def require_database(up_to_date: bool = False) -> None:
    """Ends the command unless a server has used this database. It changes nothing."""
    require_sqlite_file()
    with _or_fail():
        if settings.DATABASE_URL:
            connect_directly().close()
        missing = _missing_migrations()
    if ("tables", "0001_initial") in missing:
        fail(f"no server has used the database {_name()}. Set the variables as they are set for the server.")
    if up_to_date and missing:
        fail(f"the database {_name()} is from an earlier version. Start the server once, which upgrades it.")


def require_sqlite_file() -> None:
    if not settings.DATABASE_URL and not settings.DATABASES["default"]["NAME"].exists():
        fail(f"there is no database in {settings.DATA_DIR}. Set EUCHRE_DATA_DIR as it is set for the server.")


def _missing_migrations() -> set[tuple[str, str]]:
    loader = MigrationLoader(connection)
    known, applied = set(loader.disk_migrations), set(loader.applied_migrations)
    if any(app in apps.app_configs for app, _ in applied - known):
        fail(f"the database {_name()} is from a later version. Install that again, or restore a backup from before it.")
    return known - applied


@contextmanager
def _or_fail() -> Iterator[None]:
    try:
        with connection.wrap_database_errors:
            yield
    except DatabaseError as error:
        behind_pgbouncer = "unsupported startup parameter" in str(error).lower()
        advice = ". Set `ignore_startup_parameters = options` in pgbouncer.ini." if behind_pgbouncer else ""
        fail(f"cannot use the database {_name()}: {error}{advice}")
    finally:
        connection.close()


def _name() -> str:
    return "in DATABASE_URL" if settings.DATABASE_URL else str(settings.DATABASES["default"]["NAME"])
