"""A server's database as an earlier format left it, on SQLite or PostgreSQL."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from tests.faults.site import connect
from tests.history.looking_back import game_of, read
from tests.support.copying import copy_rows
from tests.support.guest import Guest

COOKIES = ["a" * 40, "b" * 40]
FIRST_TABLE = "(SELECT table_id FROM tables_game WHERE id = 1)"
VIEW = ["seq", "hand_number", "dealer", "turn", "upcard", "trump", "hand", "history", "tricks", "scores", "winners"]
MIGRATE_TO = """
import sys, django
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
django.setup()
MigrationExecutor(connection).migrate([tuple(each.split()) for each in sys.argv[1:]])
"""


def _read_sample(version, name):
    return (Path(__file__).with_name(f"format_{version}") / name).read_text(encoding="utf-8")


def seen(part, version=1):
    return json.loads(_read_sample(version, "seen.json"))[part]


def seen_at(guest, code):
    table = guest.open(code).until(lambda _: '"talk"' in guest.heard[-1]).table
    hands = read(guest, game_of(guest))["hands"] if table["view"] else []
    steps = [read(guest, f"{game_of(guest)}/hands/{hand['number']}") for hand in hands]
    return {
        "table": {field: table[field] for field in ("status", "mine", "tally")},
        "settings": {field: table["settings"][field] for field in ("game", "bots", "pace")},
        "options": table["settings"]["options"],
        "seats": [seat and [seat["name"], seat["bot"]] for seat in table["seats"]],
        "chat": [line["text"] for line in guest.talk if line["kind"] == "chat"],
        "view": {field: table["view"][field] for field in VIEW} if table["view"] else {},
        "points": [hand["summary"]["points"] for hand in hands],
        "deals": [[" ".join(sorted(hand)) for hand in frames[0]["hands"]] for frames in steps],
        "cards": [" ".join(frame["card"] for frame in frames if frame["card"]) for frames in steps],
    }


def includes(now, then):
    """Later releases may add fields."""
    if isinstance(then, dict):
        return all(includes(now[field], value) for field, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(includes, now, then))
    return now == then


def returning(server, cookie=COOKIES[0], kind=Guest):
    guest = kind(server)
    guest.http.cookies.set("euchre_guest", cookie, domain="127.0.0.1")
    return guest


def restore(server, changes="", version=1):
    """`changes` is SQLite's SQL, for what that format could hold and the dump does not."""
    server.database.parent.mkdir(exist_ok=True)
    on_postgres = server.env.get("DATABASE_URL")
    with closing(sqlite3.connect(":memory:" if on_postgres else server.database)) as dump:
        dump.executescript(_read_sample(version, "data.sql") + changes)
        if on_postgres:
            _copy_to_postgres(dump, server)
    return server


def _copy_to_postgres(dump, server):
    latest = [name for (name,) in dump.execute("SELECT app || ' ' || max(name) FROM django_migrations GROUP BY app")]
    env = server.env | {"DJANGO_SETTINGS_MODULE": "euchre_site.settings"}
    subprocess.run([sys.executable, "-c", MIGRATE_TO, *latest], env=env, check=True)
    everything = [name for (name,) in dump.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    names = [name for name in everything if not name.startswith(("django_", "sqlite_"))]
    with connect(server) as connection, connection.transaction():
        connection.execute(f"SET TIME ZONE 'UTC'; TRUNCATE {', '.join(names)}")  # a migration may have made rows
        for name in names:
            rows = dump.execute(f"SELECT * FROM {name}")
            columns = [column[0] for column in rows.description]
            quoted = ", ".join(f'"{column}"' for column in columns)
            with connection.cursor().copy(f"COPY {name} ({quoted}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
            if dump.execute("SELECT 1 FROM sqlite_sequence WHERE name = ?", [name]).fetchone():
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
