"""What format 1 knew of people is carried over, even by a start that is killed half-way."""

import hashlib
import hmac

import pytest

from tests.faults.conftest import postgres
from tests.faults.site import query
from tests.history.looking_back import game_of, read
from tests.support.guest import Guest
from tests.support.server import Server, wait_until
from tests.tables.released import COOKIES, copy_game, restore, returning, seen
from web.migrating import BATCH

__all__ = ["postgres"]

ZOE, BO = (hashlib.sha256(cookie.encode()).hexdigest()[:32] for cookie in COOKIES)
CODE = seen("tables")["finished euchre"]["code"]
AT_THAT_TABLE = f"table_id = (SELECT id FROM tables_table WHERE code = '{CODE}')"
# Hank was a cousin on Zoë's device, and Bo took over from a bot at the second hand, under its name.
SHARED = f"""
    UPDATE tables_player SET guest = '{ZOE}', level = '' WHERE game_id = 1 AND seat = 1;
    UPDATE tables_player SET guest = '{BO}', level = '', first_hand = 2 WHERE game_id = 1 AND seat = 2;
    UPDATE tables_seat SET guest = (SELECT guest FROM tables_player WHERE game_id = 1 AND seat = tables_seat.number)
        WHERE {AT_THAT_TABLE};
    UPDATE tables_seat SET occupant = json_set(occupant, '$.guest', guest, '$.level', NULL)
        WHERE {AT_THAT_TABLE} AND guest <> '';
    UPDATE tables_table SET company = json_set(company, '$.link_salts', json('{{"{BO}": "salt"}}'))
        WHERE code = '{CODE}';
"""


@pytest.fixture(params=["sqlite", "postgresql"])
def variables(request):
    on_postgres = request.param == "postgresql"
    database = {"DATABASE_URL": request.getfixturevalue("postgres").new_database()} if on_postgres else {}
    return database | {"EUCHRE_SECRET_KEY": "key"}


def test_companions_latecomers_tallies_and_private_links_come_through_a_killed_upgrade(tmp_path, variables):
    server = restore(Server(tmp_path, **variables), SHARED)
    copy_game(server, 2 * BATCH)
    [(hands,)] = query(server, "SELECT COUNT(*) FROM tables_hand JOIN tables_player USING (game_id)")
    server.launch()
    try:
        wait_until(lambda: f"Upgrading games: {BATCH:,} of" in server.log.read_text(), "its progress", 180)
    finally:
        server.kill()

    with server:
        assert query(server, "SELECT COUNT(*) FROM tables_handplayer") == [(hands,)]
        zoe, bo = (returning(server, cookie).open(CODE) for cookie in COOKIES)
        me = read(zoe, "/api/me")
        assert (me["name"], me["companions"]) == ("Zoë O'Hara", [{"name": "Hank", "face": None}])
        assert (zoe.table["mine"], [seat["companion"] for seat in zoe.table["seats"][:2]]) == ([0, 1], [False, True])
        assert (read(zoe, "/api/history/0")["won"], read(zoe, "/api/daily?date=2025-03-01")["streak"]) == (0, 1)
        first, *later = [hand["players"][2] for hand in read(bo, f"/api/tables/{CODE}/sheet")["hands"]]
        assert ((first["name"], first["role"]), {player["role"] for player in later}) == (
            ("June", "stand_in"),
            {"person"},
        )
        assert [member["name"] for member in read(bo, game_of(bo))["cast"]] == ["Zoë O'Hara", "Hank", "June", "Dale"]
        counted = f"tables_handplayer JOIN tables_hand ON hand_id = tables_hand.id AND person_id = '{BO}'"
        assert query(server, f"SELECT COUNT(*) FROM {counted} WHERE game_id = 1") == [(len(later),)]

        token = hmac.new(hashlib.sha256(b"private linkkey").digest(), b"salt", "sha256").hexdigest()[:32]
        tablet = Guest(server).open(CODE)
        tablet.do("move_here", token=token)
        zoe.do("settings", pace="instant")
        zoe.do("start")
        for guest, seat in ((zoe, 0), (zoe, 1), (tablet, 2)):
            guest.do("stand_in", seat=seat)
        tally = zoe.until(lambda table: (table["game_number"], table["status"]) == (2, "finished")).table["tally"]
        assert sorted((line["name"], line["bot"], line["games"]) for line in tally) == [
            ("Dale", True, 2),
            ("Hank", False, 2),
            ("June", False, 2),
            ("Zoë O'Hara", False, 2),
        ]
