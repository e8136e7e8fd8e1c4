"""Games with real cards, seasons, and what becomes of results as members come and go."""

from concurrent.futures import ThreadPoolExecutor

from tests.clubs.members import Clubber, club_of
from tests.clubs.results import club_with, enter, ids_in, lines, names, of_season, results


def test_a_game_with_real_cards_counts_once_however_often_it_is_sent(server):
    ann, (a, b, c) = club_with(server, "Bo", "Cy")
    game = {"id": "first", "sides": [[a, b], [c, None]], "scores": [10, 7], "loners": {b: 2}}
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: ann.did("/results", **game), range(4)))
    assert replies == [ann.did("/results", **game | {"scores": [0, 10]})] * 4 == results(ann) * 4
    assert (names(replies[0]), replies[0]["entered_by"]) == ([["Ann", "Bo"], ["Cy", "guest"]], "Ann")
    enter(ann, [a], [b], [c], scores=[12, 3, -1], low_wins=True)
    assert lines(ann, "games", "wins", "loners") == {"Ann": (2, 1, 0), "Bo": (2, 1, 2), "Cy": (2, 1, 0)}
    met = of_season(ann, f"/members/{a}")
    assert met["partners"] == [{"member": b, "games": 1, "wins": 1, "losses": 0}]
    assert met["opponents"][0] == {"member": c, "games": 2, "wins": 1, "losses": 1}


def test_a_result_that_cannot_be_right_is_refused_with_its_cause(server):
    (ann, (a, b)), (_, [outsider]) = club_with(server, "Bo"), club_with(server)
    for fault, cause in [
        ({"sides": [[a]], "scores": [1]}, "2 to 8 sides"),
        ({"sides": [[a], []]}, "1 to 4 players"),
        ({"scores": [10]}, "one score for each"),
        ({"scores": [10**30, 0]}, "9,999 at most"),
        ({"scores": ["ten", 0]}, "scores"),
        ({"sides": [[a, b], [b]]}, "Bo is down twice"),
        ({"sides": [[a], [outsider]]}, "not in this club"),
        ({"sides": [[None], [None]]}, "must be a member"),
        ({"loners": {outsider: 1}}, "who played"),
        ({"loners": {a: -1}}, "0 to 99"),
        ({"id": ""}, "id"),
        ({"id": "a\0"}, "id"),
    ]:
        reply = ann.post("/results", **{"id": "x", "sides": [[a], [b]], "scores": [10, 7]} | fault)
        assert (reply.status_code, cause in reply.json()["error"]["message"]) == (400, True), reply.text
    assert results(ann) == []


def test_a_keeper_strikes_a_result_and_can_count_it_again_but_only_in_their_own_club(server):
    (ann, (a, b)), (other, _) = club_with(server, "Bo"), club_with(server)
    enter(ann, [a], [b])
    before, wrong = ann.page["standings"], enter(ann, [b], [a])["id"]
    after, season = ann.page["standings"], ann.page["season"]["id"]
    assert ann.did(f"/results/{wrong}/strike")["struck"] and ann.page["standings"] == before != after
    assert [each["struck"] for each in results(ann)] == [False, True]
    ann.did(f"/results/{wrong}/strike", struck=False)
    refused = [other.post(f"/results/{each}/strike") for each in (wrong, 10**30)]
    refused += [other.get(f"/seasons/{season}"), other.post(f"/seasons/{season}/rename", name="Ours")]
    refused += [ann.get(f"/seasons/{season}/members/{each}") for each in (other.me, 10**30)]
    assert {reply.status_code for reply in refused} == {404} and ann.page["standings"] == after


def test_results_come_a_page_at_a_time_newest_first(server):
    ann, (a, b) = club_with(server, "Bo")
    entered = [enter(ann, [a], [b])["id"] for _ in range(12)]
    first = of_season(ann, "/results")
    second = of_season(ann, f"/results?before={first['results'][-1]['id']}")
    assert [each["id"] for each in first["results"] + second["results"]] == entered[::-1]
    assert (first["more"], second["more"]) == (True, False)


def test_a_new_season_starts_afresh_and_keeps_the_old_one_and_can_be_taken_back(server):
    ann, (a, b) = club_with(server, "Bo")
    enter(ann, [a], [b])
    old, first = ann.page["standings"], ann.page["season"]["id"]
    [second] = {ann.did("/seasons", name=" Winter ", after=first)["id"] for _ in ("tapped", "again")}
    ann.did(f"/seasons/{first}/rename", name="Fall")
    assert (ann.page["standings"], [each["name"] for each in ann.page["season"]["all"]]) == ([], ["Winter", "Fall"])
    enter(ann, [b], [a])
    assert lines(ann, "wins", "rating") == {"Bo": (1, old[0]["rating"]), "Ann": (0, old[1]["rating"])}
    assert of_season(ann, season=first)["standings"] == old
    assert ann.post(f"/seasons/{first}/take-back").json()["error"]["code"] == "cannot_take_back"
    ann.did(f"/seasons/{second}/take-back")
    assert (ann.page["season"]["name"], lines(ann)) == ("Fall", {"Ann": (2, 1), "Bo": (2, 1)})
    assert ann.post(f"/seasons/{first}/take-back").json()["error"]["code"] == "cannot_take_back"


def test_two_members_who_link_their_devices_have_one_record_and_no_game_twice(server):
    ann, bo, laptop = club_of(server, 3)
    a, b, c = ids_in(ann)
    enter(ann, [b], [a])
    enter(laptop, [c], [a])
    enter(ann, [c], [b])
    bo.link(laptop)
    assert lines(ann) == {"Bo": (3, 2), "Ann": (2, 0)}
    assert [names(each) for each in results(ann)[1:]] == [[["Bo"], ["Ann"]], [["guest"], ["Bo"]]]
    assert results(ann)[1]["entered_by"] == "Bo"


def test_a_member_who_is_vouched_for_keeps_the_games_of_both_phones(server):
    ann, bo, new_phone = club_of(server, 3)
    enter(ann, [bo.me], [ann.me])
    enter(ann, [ann.me], [new_phone.me])
    ann.did(f"/members/{bo.me}/vouch", joined_as=new_phone.me)
    assert lines(new_phone) == {"Ann": (2, 1), "Bo": (2, 1)}


def test_others_scores_stay_when_a_member_leaves_or_is_forgotten(server):
    ann, bo, cy, _ = club_of(server, 4)
    a, b, c, d = ids_in(ann)
    for _ in range(2):
        enter(cy, [b, c], [a, d])
    before, first = lines(ann, "games", "wins", "rating"), ann.page["season"]["id"]
    assert [each["won"] for each in cy.http.get("/api/me/export").json()["club_results"]] == [True, True]
    bo.did("/leave")
    cy.http.post("/api/me/forget", json={"sure": True}).raise_for_status()
    assert lines(ann, "games", "wins", "rating") == {name: before[name] for name in ("Ann", "Di")}
    assert ann.page["season"]["partnerships"] == []
    assert names(results(ann)[0]) == [["Bo", "Former player"], ["Ann", "Di"]]
    assert '"Cy"' not in ann.get().text
    Clubber(server, ann.club, bo.http.cookies).did("/join", name="Bo")
    assert lines(ann, "games", "wins", "rating")["Bo"] == before["Bo"]
    ann.did("/seasons", name="Next")
    assert [line["name"] for line in of_season(ann, season=first)["standings"]] == ["Bo", "Former player", "Ann", "Di"]


def test_someone_with_no_phone_who_was_removed_has_their_record_back_when_added_again(server):
    ann, (a, theo) = club_with(server, "Theo")
    enter(ann, [theo], [a])
    ann.did(f"/members/{theo}/remove")
    assert ann.did("/members", name=" THEO")["id"] == theo
    assert lines(ann) == {"THEO": (1, 1), "Ann": (1, 0)}
