"""The page's source, without its block comments."""

import re
from pathlib import Path

SOURCE = Path(__file__).parents[2] / "frontend/src"
COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)


def read(*patterns):
    files = sorted(path for pattern in patterns for path in SOURCE.rglob(pattern))
    assert files
    return {path: COMMENT.sub("", path.read_text(encoding="utf-8")) for path in files}


def found(pattern, files):
    hits = {path.relative_to(SOURCE).as_posix(): re.findall(pattern, text) for path, text in files.items()}
    return {name: each for name, each in hits.items() if each}


STYLES, CODE = read("*.css"), read("*.ts", "*.tsx")
