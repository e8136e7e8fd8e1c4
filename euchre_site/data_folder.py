"""The folder that holds the SQLite file, the generated secret key and caches."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.management.utils import get_random_secret_key
from platformdirs import user_data_path


def data_folder() -> Path:
    folder = Path(os.environ.get("EUCHRE_DATA_DIR") or user_data_path("kitchen-table-euchre")).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"cannot use the data folder {folder}: {error.strerror}. Set EUCHRE_DATA_DIR to another."
        ) from None
    return folder


def kept_secret_key(folder: Path) -> str:
    file = folder / "secret-key"
    if not file.exists():
        # Linking a finished draft means that processes starting together all read one whole key.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(get_random_secret_key())
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, file)
    return file.read_text().strip()
