"""`euchre backup`"""

import argparse
import os
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from django.conf import settings

from euchre_site.config.data_folder import KEY_FILE, kept_secret_key, make_nothing
from euchre_site.config.services import DURABLY
from euchre_site.config.variables import text
from euchre_site.startup.database import require_sqlite_file
from euchre_site.startup.django_setup import set_up_django
from euchre_site.startup.failing import fail

before_django = make_nothing


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=Path, help="a new folder (default: euchre-backup-DATE-TIME, here)")


def run(args: argparse.Namespace) -> int:
    set_up_django()
    if settings.DATABASE_URL:
        fail("this copies SQLite data, and DATABASE_URL is set. Back up PostgreSQL with pg_dump.")
    require_sqlite_file()
    folder = (args.folder or Path(time.strftime("euchre-backup-%Y%m%d-%H%M%S"))).expanduser().absolute()
    if os.path.lexists(folder):
        fail(f"{folder} already exists, and nothing is overwritten. Name a new folder.")
    key = "" if text("EUCHRE_SECRET_KEY") else kept_secret_key(settings.DATA_DIR)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        # It takes its name only when whole, and like any temporary folder it is private to its owner.
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".euchre-backup-") as name:
            draft = Path(name)
            _copy(settings.DATABASES["default"]["NAME"], draft)
            if key:
                with (draft / KEY_FILE).open("w", encoding="utf-8") as file:
                    print(key, file=file, flush=True)
                    os.fsync(file.fileno())
            draft.rename(folder)
    except (OSError, sqlite3.Error) as error:
        fail(f"cannot back up to {folder}: {error}")
    about = "It holds the secret key, so keep it private" if key else "EUCHRE_SECRET_KEY is not in it"
    print(f"Backed up to {folder}. {about}.\nTo restore, stop the server and put it in place of {settings.DATA_DIR}.")
    return 0


def _copy(database: Path, folder: Path) -> None:
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        # SQLite reads through a -shm file. A running server has made one, and a read-only folder cannot be given one.
        if not os.access(database.parent, os.W_OK) and not Path(f"{database}-shm").exists():
            for file in database.parent.glob(f"{database.name}*"):
                shutil.copyfile(file, Path(scratch, file.name))
            database = Path(scratch, database.name)
        with closing(sqlite3.connect(database)) as live, closing(sqlite3.connect(folder / database.name)) as copy:
            copy.executescript(DURABLY)
            live.backup(copy)
