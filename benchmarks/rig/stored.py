"""Fills a database by copying rows that real play has made."""

from tests.faults.site import connect
from tests.support.copying import copy_rows
from tests.support.server import Server

FIRST_ID = 10**7  # clear of the ids that play will use


def copy_games(server: Server, code: str, count: int) -> None:
    """Stores `count` more of the one game at that table, each with its own table, people and whole log."""
    table, new_id = f"(SELECT id FROM tables_table WHERE code = '{code}')", f"{FIRST_ID} + n"
    of_table, of_game = f"table_id = {table}", f"game_id = (SELECT id FROM tables_game WHERE table_id = {table})"
    copy_rows(server, "tables_table", f"code = '{code}'", count, id=new_id, code="'COPY' || n")
    copy_rows(server, "tables_game", of_table, count, id=new_id, table_id=new_id)
    seated, person = f"id IN (SELECT person_id FROM tables_seat WHERE {of_table})", "substr(n || person_id, 1, 32)"
    copy_rows(server, "people_person", seated, count, id="substr(n || id, 1, 32)")
    copy_rows(server, "tables_seat", of_table, count, table_id=new_id, person_id=person)
    copy_rows(server, "tables_hand", of_game, count, id=f"({new_id}) * 100 + id", game_id=new_id)
    of_hands = f"hand_id IN (SELECT id FROM tables_hand WHERE {of_game})"
    copy_rows(server, "tables_handplayer", of_hands, count, hand_id=f"({new_id}) * 100 + hand_id", person_id=person)
    copy_rows(server, "tables_step", of_table, count, table_id=new_id)
    settle(server)


def settle(server: Server) -> None:
    """Does now what PostgreSQL would have done as the rows came in, and would otherwise do during the measurement."""
    if server.env.get("DATABASE_URL"):
        with connect(server) as connection:
            connection.execute("VACUUM ANALYZE")
            connection.execute("CHECKPOINT")
