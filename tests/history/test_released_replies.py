"""A page of the first release, left open across an upgrade, reads these fields. More may be added, and none dropped."""

from tests.history.looking_back import begin_daily, game_of, read, upload
from tests.support.guest import Guest

STORY = "game_name goal house_rules sides is_standard names mine hands"
FRAME = (
    "caption seat card hands unseen upcard upcard_state discard called dealer trump maker alone out trick winner tricks"
)
DECISION = "step verdict cost noise reason did best card best_card hand trump upcard upcard_state trick"
HISTORY = "finished won hands calls calls_made loners loners_swept euchres partners games has_more limit"
PAST_GAME = "code number game_name daily is_practice started_at others result scores"


def missing(reply, fields):
    return set(fields.split()) - set(reply)


def test_every_released_field_is_still_sent(server):
    ann = begin_daily(Guest(server))
    ann.play_out()
    record = ann.http.get(f"/t/{ann.code}/game.egn").content
    board, history, fair = (read(ann, f"/api/{path}") for path in ("daily?date=", "history/0", "fair"))
    replies = [
        (board, "date seconds_left players mine playing streak margins sharp"),
        (board["mine"], "margin rank code points"),
        (ann.http.post("/api/daily", json={}).json(), "code url counts"),
        (history, HISTORY),
        (history["partners"][0], "name is_bot games won"),
        (history["games"][0], PAST_GAME),
        (fair, "hands counts"),
        (fair["counts"], "jacks aces jackless C D H S"),
        (fair["counts"]["jacks"], "had expected low high"),
    ]
    for ask in (lambda part: read(ann, game_of(ann) + part), lambda part: upload(ann, record, part).json()):
        story, frames = ask(""), ask("/hands/1")
        review = ask(f"/hands/1/review/{frames[1]['seat']}")
        replies += [(story, STORY), (story["hands"][0], "number summary known"), (frames[-1], FRAME)]
        replies += [(review, "luck decisions"), (review["decisions"][0], DECISION)]
    assert {fields: absent for reply, fields in replies if (absent := missing(reply, fields))} == {}
    assert history["games"][0]["daily"] == board["date"]
