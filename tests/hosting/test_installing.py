"""A plain install, away from the checkout, is the whole product."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.guest import seat_guests
from tests.support.programs import require
from tests.support.server import Server

ROOT = Path(__file__).parents[2]
UNBUILT = shutil.ignore_patterns(".git", ".venv", ".*_cache", "node_modules", "page", "__pycache__", "dist")


def test_a_new_venv_serves_the_page_and_plays_a_game_against_sharp(tmp_path, monkeypatch):
    require("npm", "npm")
    monkeypatch.delenv("EUCHRE_PAGE_DIR", raising=False)
    source, venv = tmp_path / "source", tmp_path / "venv"
    shutil.copytree(ROOT, source, ignore=UNBUILT)
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    subprocess.run([venv / "bin/pip", "install", "--quiet", "--no-compile", source], check=True)
    shutil.rmtree(source)
    (tmp_path / "bots.py").write_text("raise SystemExit('a stranger in the working folder was imported')")

    with Server(tmp_path, euchre=str(venv / "bin/euchre")) as server:
        [ann] = seat_guests(server, 1, bots="sharp", options={"target": 5})
        ann.play_out()
        files = re.findall(r'"(/static/[^"]+)"', ann.http.get("/").text)
        assert any(file.endswith(".js") for file in files)
        assert {ann.http.get(file).status_code for file in files} == {200}
    assert "ERROR" not in server.log.read_text()
    for command in ("worker", "bot", "arena", "replay", "backup", "prune"):
        subprocess.run([venv / "bin/euchre", command, "--help"], check=True, cwd=tmp_path, capture_output=True)
