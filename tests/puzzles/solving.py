"""Opening and answering puzzles. The tests read the solution from the database."""

import json

from tests.faults.site import query
from tests.history.looking_back import finished_game, game_of, read


def opened(guest, which="next", **body):
    """The puzzle's address in the API."""
    if not guest.http.cookies:
        guest.http.get("/api/puzzles")
    reply = guest.http.post(f"/api/puzzles/{which}", json=body)
    assert reply.status_code == 200, reply.text
    return "/api" + reply.json()["url"]


def stored(server, path):
    [(found,)] = query(server, f"SELECT found FROM puzzles_puzzle WHERE id = {int(path.rpartition('/')[2])}")
    return json.loads(found)


def action_for(server, path, right):
    return stored(server, path)["solution"]["lines"][0 if right else 1]["action"]


def answer(guest, path, right):
    guest.http.get(path)
    reply = guest.http.post(path, json={"action": action_for(guest.server, path, right)})
    assert reply.status_code == 200, reply.text
    return reply.json()


def game_with_a_bid(server, game="euchre"):
    """Ann, after a hand in which her first decision was to bid or pass, and its review."""
    while True:
        ann = finished_game(server, game=game)
        review = read(ann, f"{game_of(ann)}/hands/1/review/0")
        if review["decisions"] and review["decisions"][0]["trump"] is None:
            return ann, review
