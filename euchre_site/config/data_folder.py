"""The folder that holds the SQLite file, the generated secret key and caches."""

import os
import tempfile
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.management.utils import get_random_secret_key
from filelock import FileLock
from platformdirs import user_data_path

from euchre_site.config.variables import text

KEY_FILE = "secret-key"

_may_make = True


def make_nothing() -> None:
    """For a command that works on what is there, so that a mistyped folder is not made. Call it before the settings."""
    global _may_make
    _may_make = False


def data_folder() -> Path:
    folder = Path(text("EUCHRE_DATA_DIR") or user_data_path("kitchen-table-euchre")).expanduser().absolute()
    if _may_make:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError as error:
            raise _unusable(folder, error) from None
    return folder


def kept_secret_key(folder: Path) -> str:
    file = folder / KEY_FILE
    try:
        if _may_make and not file.exists():
            _make_key(file)
        return file.read_text(encoding="utf-8").strip() if file.exists() else ""
    except OSError as error:
        raise _unusable(folder, error) from None


def _make_key(file: Path) -> None:
    """Processes that start together all read one whole key."""
    with FileLock(file.with_suffix(".lock")):
        if not file.exists():
            with tempfile.NamedTemporaryFile(dir=file.parent, delete=False) as draft:
                draft.write(get_random_secret_key().encode())
                draft.flush()
                os.fsync(draft.fileno())
            Path(draft.name).replace(file)


def _unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"cannot use the data folder {folder}: {error.strerror}. Set EUCHRE_DATA_DIR to another."
    )
