#!/usr/bin/env python3
"""Sets up a checkout and runs it, on any system. It needs only Python and Node.js.

python3 tasks.py run [--port 9000]   serve the site
python3 tasks.py test [tests/engine] run the tests
python3 tasks.py lint                check style, types and imports
python3 tasks.py wheels              check that no family computer needs a compiler
python3 tasks.py setup               only install and build
"""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).absolute().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if sys.platform == "win32" else "bin")
FRONTEND = ROOT / "frontend"

# Each as uv names it, with the versions of Python that it can run.
PLATFORMS = {
    "Windows": ("x86_64-pc-windows-msvc", "3.11 3.12 3.13 3.14"),
    "Apple silicon Mac": ("aarch64-apple-darwin", "3.11 3.12 3.13 3.14"),
    "Intel Mac": ("x86_64-apple-darwin", "3.11 3.12 3.13"),
    "64-bit Raspberry Pi": ("aarch64-manylinux_2_36", "3.11 3.12 3.13 3.14"),
}


def run(*arguments: str) -> None:
    install(".", ".installed")
    build_page()
    command = [str(BIN / "euchre"), "serve", *arguments]
    if sys.platform == "win32":  # which cannot put one program in another's place
        signal.signal(signal.SIGINT, lambda *_: None)  # the server hears Ctrl-C too, and is waited for
        call(*command)
    else:
        os.execv(command[0], command)


def test(*arguments: str) -> None:
    setup()
    # Sharp and the bytecode are compiled once, and not by each of the processes that the tests start.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    call(BIN / "python", "-c", "import bots.levels; bots.levels.warm_up()")
    # Three keep two cores busy, since a test of a page is often waiting for it.
    call(BIN / "pytest", "-n", "3", "--dist", "loadfile", *arguments)


def lint() -> None:
    setup()
    call(BIN / "ruff", "check")
    call(BIN / "ruff", "format", "--check")
    call(BIN / "mypy")
    # The standard library's types know what Windows lacks. Only the benchmarks may need Linux.
    call(BIN / "mypy", "--platform", "win32", "--exclude", "benchmarks", "--cache-dir", ".mypy_cache/windows")
    call(BIN / "lint-imports")
    npm("run", "check")


def wheels() -> None:
    install(".[dev]", ".installed-dev", ".installed")
    lacking = False
    for name, (platform, pythons) in PLATFORMS.items():
        for python in pythons.split():
            packages = without_wheels(ROOT / "pyproject.toml", platform, python)
            print(f"{name}, Python {python}: {'no wheel for ' + ', '.join(packages) if packages else 'all wheels'}")
            lacking |= bool(packages)
    sys.exit(lacking)


def setup() -> None:
    install(".[dev]", ".installed-dev", ".installed")
    build_page()


def without_wheels(project: Path, platform: str, python: str) -> list[str]:
    """The versions that pip would choose there, and that would not be chosen if nothing could be compiled."""
    uv = shutil.which("uv", path=os.pathsep.join([str(BIN), os.environ["PATH"]])) or "uv"
    resolve = [uv, "pip", "compile", str(project), "--quiet", "--no-annotate", "--no-header"]
    resolve += ["--python-platform", platform, "--python-version", python]
    newest = subprocess.check_output(resolve, text=True, encoding="utf-8").split()
    resolve += ["--only-binary", ":all:", "--no-binary", "http-ece"]  # which has no wheel, but is only Python
    built = subprocess.check_output(resolve, text=True, encoding="utf-8").split()
    return [package for package in newest if package not in built]


def install(what: str, *stamps: str) -> None:
    if is_stale(VENV / stamps[0], ROOT / "pyproject.toml"):
        if not shutil.which("pip", path=BIN):
            call(sys.executable, "-m", "venv", VENV)
        print("Installing into .venv, which takes a minute or two the first time.", flush=True)
        call(BIN / "python", "-m", "pip", "install", "--quiet", "--prefer-binary", "--editable", what)
        for stamp in stamps:
            (VENV / stamp).touch()


def build_page() -> None:
    installed = FRONTEND / "node_modules" / ".package-lock.json"
    if is_stale(installed, FRONTEND / "package-lock.json"):
        npm("ci", "--include=dev", "--no-audit", "--no-fund")
    parts = [part for part in FRONTEND.iterdir() if part.name != "node_modules"]
    sources = [*parts, *(file for part in parts if part.is_dir() for file in part.rglob("*"))]
    if is_stale(ROOT / "tables" / "page" / "index.html", installed, *sources):
        npm("run", "build")


def is_stale(made: Path, *sources: Path) -> bool:
    return not made.exists() or any(source.stat().st_mtime > made.stat().st_mtime for source in sources)


def npm(*arguments: str) -> None:
    call(shutil.which("npm") or sys.exit("The page needs Node.js 20.19 or later, with npm."), *arguments, cwd=FRONTEND)


def call(*command: object, cwd: Path = ROOT) -> None:
    if status := subprocess.call([str(word) for word in command], cwd=cwd):
        sys.exit(status)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - a Mac's own python3 is older, and can read this far
        sys.exit(f"Kitchen Table Euchre needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    name, *arguments = sys.argv[1:] or [""]
    if name in ("run", "test") or (name in ("lint", "wheels", "setup") and not arguments):
        globals()[name](*arguments)
    else:
        sys.exit(__doc__)
