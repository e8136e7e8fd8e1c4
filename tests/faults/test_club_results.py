"""A club's results on PostgreSQL."""

from tests.clubs.filling import fill
from tests.clubs.members import club_of
from tests.clubs.results import at_party, play_alone, results
from tests.faults.site import euchre, query
from tests.support.server import Server

FILLED = 120  # enough for a checkpoint


def test_standings_outlast_their_tables_their_parties_and_their_checkpoint(tmp_path, postgres):
    database = postgres.new_database()
    with Server(tmp_path, DATABASE_URL=database) as server:
        [ann] = club_of(server, 1)
        fill(server, ann.club, 6, FILLED)
        play_alone(ann, options={"hands": 1})
        host = at_party(ann, ann.new_party(hands=1), "Ann")
        player = host.at_table(host.start_round()[0]["code"])
        player.play_out()
        before, listed = ann.page, results(ann)
        assert before["season"]["games"] == FILLED + 2 and ann.http.get(listed[-2]["page"]).status_code == 200
        for guest in ann, host, player:
            guest.hang_up()
        assert euchre(tmp_path, "prune", "--played-days", "0", DATABASE_URL=database).returncode == 0
        assert {ann.http.get(f"/api/tables/{ann.code}").status_code, host.get("").status_code} == {404}
        assert results(ann) == [each | {"page": None} for each in listed]
        assert query(server, "SELECT length(checkpoint) > 0 FROM clubs_season") == [(True,)]
        assert ann.page["standings"] == before["standings"]
        query(server, "UPDATE clubs_season SET checkpoint = ''")
        assert ann.page["standings"] == before["standings"]
