from tests.history.looking_back import begin_daily, game_of, play_to_hand, read, refusal
from tests.support.guest import Guest


def answers(reader, player):
    game, records = game_of(player), (f"/t/{player.code}/game.egn", f"/t/{player.code}/games/1/game.egn")
    return [reader.http.get(path) for path in (game, f"{game}/hands/1", f"{game}/hands/1/review/0", *records)]


def test_nothing_of_the_deal_reaches_a_guest_until_their_own_try_is_finished(server):
    ann, bo = begin_daily(Guest(server)), Guest(server)
    ann.play_out()
    assert {refusal(reply) for reply in answers(bo, ann)} == {(403, "daily_closed")}

    play_to_hand(begin_daily(bo), 2)
    assert not bo.finished
    assert {refusal(reply) for reply in answers(bo, ann) + answers(bo, bo)} == {(403, "daily_closed")}
    history = read(bo, "/api/history/0")
    assert (history["games"], history["hands"]) == ([], 0)
    assert read(bo, "/api/fair") == {"hands": 0, "counts": {}}

    bo.play_out()
    assert {reply.status_code for reply in answers(bo, ann) + answers(bo, bo)} == {200}
    assert read(bo, "/api/history/0")["hands"] == read(bo, "/api/fair")["hands"] == 4


def test_practice_is_listed_but_its_cards_are_not_counted_twice(server):
    ann = begin_daily(Guest(server))
    ann.play_out()
    counts = read(ann, "/api/fair")
    begin_daily(ann).play_out()

    history = read(ann, "/api/history/0")
    assert [game["is_practice"] for game in history["games"]] == [True, False]
    assert (history["finished"], history["hands"]) == (1, 4)
    assert read(ann, "/api/fair") == counts
