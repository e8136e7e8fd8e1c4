"""System programs that some tests need."""

import shutil

import pytest


def require(program, package, path=None):
    """The program's path, or a skip that says what to install. In CI a skip fails the run."""
    return shutil.which(program, path=path) or pytest.skip(f"needs {program}: install the {package} package")
