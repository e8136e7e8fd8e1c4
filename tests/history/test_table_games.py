from tests.history.looking_back import begin_daily, finished_game, read, refusal, replay_as
from tests.support.guest import Guest


def test_earlier_games_and_the_tally_are_in_reach_from_the_lobby_for_anyone_with_the_link(server):
    ann = finished_game(server)
    euchre = ann.view
    replay_as(ann, "buck")
    buck = ann.view
    ann.do("lobby")
    ann.do("rename", seat=0, name="Nan")

    past = read(Guest(server), f"/api/tables/{ann.code.lower()}/games")
    assert past["tally"] == ann.second_tab().table["tally"]
    assert [(game["number"], game["game_name"], game["progress"]) for game in past["games"]] == [
        (2, "Buck Euchre", "finished"),
        (1, "Euchre", "finished"),
    ]
    for game, view in zip(past["games"], (buck, euchre), strict=True):
        seats = range(len(game["standings"]))
        assert [side["score"] for side in game["standings"]] == [view["scores"][seat] for seat in seats]
        assert [side["won"] for side in game["standings"]] == [seat in view["winners"] for seat in seats]
    assert [player["name"] for player in past["games"][1]["standings"][0]["players"]] == ["Ann", "June"]
    assert read(ann, f"/api/tables/{ann.code}/games?page=1")["games"] == []


def test_the_page_has_an_address_of_its_own_however_a_chat_app_ends_it(server):
    code, guest = server.new_table(), Guest(server)
    assert "Games at this table" in guest.http.get(f"/t/{code}/games").text
    assert guest.http.get(f"/t/{code.lower()}/games/.").headers["Location"] == f"/t/{code}/games"
    assert read(guest, f"/api/tables/{code}/games") == {"games": [], "has_more": False, "tally": []}


def test_a_table_that_is_closed_to_you_does_not_give_its_scores(server):
    friend = begin_daily(Guest(server))
    assert refusal(Guest(server).http.get(f"/api/tables/{friend.code}/games")) == (403, "daily_closed")
