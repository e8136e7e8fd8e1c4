"""A server's database as format 1 left it, on SQLite or PostgreSQL."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from tests.faults.site import connect
from tests.support.copying import copy_rows
from tests.support.guest import Guest

FOLDER = Path(__file__).with_name("format_1")
COOKIES = ["a" * 40, "b" * 40]
FIRST_TABLE = "(SELECT table_id FROM tables_game WHERE id = 1)"


def seen(part):
    return json.loads((FOLDER / "seen.json").read_text(encoding="utf-8"))[part]


def returning(server, cookie=COOKIES[0]):
    guest = Guest(server)
    guest.http.cookies.set("euchre_guest", cookie, domain="127.0.0.1")
    return guest


def restore(server, changes=""):
    """`changes` is SQLite's SQL, for what that format could hold and the dump does not."""
    server.database.parent.mkdir(exist_ok=True)
    on_postgres = server.env.get("DATABASE_URL")
    with closing(sqlite3.connect(":memory:" if on_postgres else server.database)) as dump:
        dump.executescript((FOLDER / "data.sql").read_text(encoding="utf-8") + changes)
        if on_postgres:
            _copy_to_postgres(dump, server)
    return server


def _copy_to_postgres(dump, server):
    migrate = [sys.executable, "-m", "django", "migrate", "tables", "0001", "--settings=euchre_site.settings"]
    subprocess.run(migrate, env=server.env, check=True, stdout=subprocess.DEVNULL)
    with connect(server) as connection, connection.transaction():
        for (name,) in dump.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name LIKE 'tables%'"):
            rows = dump.execute(f"SELECT * FROM {name}")
            columns = [column[0] for column in rows.description]
            with connection.cursor().copy(f"COPY {name} ({', '.join(columns)}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
            if "id" in columns:
                connection.execute(f"SELECT setval(pg_get_serial_sequence('{name}', 'id'), max(id)) FROM {name}")


def copy_game(server, count, with_steps=False):
    """Stores the first game `count` times more, each at a table of its own with a guest of its own."""
    new_id, guest = "1000 + n", "CASE WHEN guest = '' THEN '' ELSE substr(n || guest, 1, 32) END"
    copy_rows(server, "tables_table", f"id = {FIRST_TABLE}", count, id=new_id, code="'COPY' || n")
    copy_rows(server, "tables_game", "id = 1", count, id=new_id, table_id=new_id)
    copy_rows(server, "tables_seat", f"table_id = {FIRST_TABLE}", count, table_id=new_id, guest=guest)
    copy_rows(server, "tables_player", "game_id = 1", count, game_id=new_id, guest=guest)
    copy_rows(server, "tables_hand", "game_id = 1", count, game_id=new_id)
    if with_steps:
        copy_rows(server, "tables_step", f"table_id = {FIRST_TABLE}", count, table_id=new_id)
