"""`euchre backup`"""

import argparse
import os
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from django.conf import settings

from euchre_site.preparing import fail, set_up_django


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=Path, help="a new folder (default: euchre-backup-DATE-TIME, here)")


def run(args: argparse.Namespace) -> int:
    set_up_django()
    if settings.DATABASE_URL:
        fail("this copies SQLite data, and DATABASE_URL is set. Back up PostgreSQL with pg_dump.")
    database = settings.DATABASES["default"]["NAME"]
    if not database.exists():
        fail(f"there is no database in {settings.DATA_DIR}. Set EUCHRE_DATA_DIR as it is set for the server.")
    folder = (args.folder or Path(time.strftime("euchre-backup-%Y%m%d-%H%M%S"))).expanduser().absolute()
    if os.path.lexists(folder):
        fail(f"{folder} already exists, and nothing is overwritten. Name a new folder.")
    key_is_given = os.environ.get("EUCHRE_SECRET_KEY", "").strip()
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        # It takes its name only when whole, and like any temporary folder it is private to its owner.
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".euchre-backup-") as name:
            draft = Path(name)
            with closing(sqlite3.connect(database)) as live, closing(sqlite3.connect(draft / database.name)) as copy:
                live.backup(copy)
            if not key_is_given:
                with (draft / "secret-key").open("w") as file:
                    print(settings.SECRET_KEY, file=file, flush=True)
                    os.fsync(file.fileno())
            draft.rename(folder)
    except (OSError, sqlite3.Error) as error:
        fail(f"cannot back up to {folder}: {error}")
    key = "EUCHRE_SECRET_KEY is not in it" if key_is_given else "It holds the secret key, so keep it private"
    print(f"Backed up to {folder}. {key}.\nTo restore, stop the server and put it in place of {settings.DATA_DIR}.")
    return 0
