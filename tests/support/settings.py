"""Settings for the tests that use Django in their own process: never the developer's data."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="euchre-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
for _name in ("DATABASE_URL", "REDIS_URL", "EUCHRE_PUBLIC_URL"):
    os.environ.pop(_name, None)
os.environ["EUCHRE_DATA_DIR"] = _folder

from euchre_site.settings import *  # noqa: E402, F403
from euchre_site.settings import DATABASES  # noqa: E402

# A file, since threads cannot share a database in memory.
DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}
