"""A page that knows no rules can follow a game from its events."""

import pytest

from engine.visibility import seen_by, view_of
from tests.engine.positions import EVERY_GAME, random_games

FOLLOWED = ("hand_number", "dealer", "upcard", "upcard_state", "trump", "maker", "called", "partner", "winning")
BY_SEAT = ("held", "tricks", "said", "out", "needs", "trick")


def follow(page, event):
    """All that a page has to do for each event."""
    match event.__struct_config__.tag:
        case "dealt":
            seats = len(event.held)
            page.update(dict.fromkeys(FOLLOWED), out=[], needs=[], trick=[], tricks=[0] * seats, said=[""] * seats)
            page.update(hand_number=event.hand_number, dealer=event.dealer, stock=event.stock, hand=None)
            page.update(upcard=event.upcard, upcard_state="up" if event.upcard else "gone", held=[0] * seats)
            for seat, count in event.packets:
                assert count in (2, 3)
                page["held"][seat] += count
        case "said":
            page["said"] = ["" if event.clears else words for words in page["said"]]
            page["said"][event.seat] = event.words
        case "upcard":
            page["upcard_state"] = {"down": "down", "hand": "taken"}.get(event.to, "gone")
            page["stock"] += event.to in ("top", "bottom")
            if event.to == "hand":
                take(page, event.seat, page["upcard"])
        case "swapped":
            for gave, took in zip(event.gave, event.took or event.gave, strict=True):
                give_up(page, event.seat, gave)
                take(page, event.seat, took)
        case "discarded":
            give_up(page, event.seat, event.card)
        case "gave":
            give_up(page, event.seat, event.card)
            take(page, event.to, event.card)
        case "trump":
            page.update(trump=event.trump, maker=event.maker)
        case "sat_out":
            page["out"].append(event.seat)
        case "needs":
            page["needs"] = event.needs
        case "called":
            page["called"] = event.card
        case "partner":
            page["partner"] = event.seat
        case "skipped":
            page["stock"] -= 1
        case "played":
            page.update(trick=[*page["trick"], (event.seat, event.card)], winning=event.winning)
            if event.source == "stock":
                page["stock"] -= 1
            else:
                give_up(page, event.seat, event.card)
        case "trick":
            assert page["winning"] == event.seat
            page.update(trick=[], winning=None)
            page["tricks"][event.seat] += 1
        case "awarded":
            page["tricks"][event.seat] += event.count


def take(page, seat, card):
    page["held"][seat] += 1
    if seat == page["seat"] and page["hand"]:
        page["hand"].append(card)


def give_up(page, seat, card):
    page["held"][seat] -= 1
    if seat == page["seat"] and page["hand"]:
        page["hand"].remove(card)


@pytest.mark.parametrize("game", EVERY_GAME)
def test_following_the_events_leads_to_the_next_view(game):
    pages = {seat: {"seat": seat} for seat in (None, 0)}
    for _, events, state in random_games(game, 80 if game == "euchre" else 20):
        for seat, page in pages.items():
            for event in seen_by(events, seat):
                follow(page, event)
            view = view_of(state, seat)
            page["hand"] = page["hand"] or list(view.hand)
            assert sorted(page["hand"]) == sorted(view.hand)
            assert [page[name] for name in (*FOLLOWED, "stock")] == [getattr(view, n) for n in (*FOLLOWED, "stock")]
            assert [tuple(page[name]) for name in BY_SEAT] == [getattr(view, name) for name in BY_SEAT]


@pytest.mark.parametrize("game", EVERY_GAME)
def test_steps_may_be_told_one_by_one_or_together(game):
    steps = [events for _, events, _ in random_games(game, 10)]
    assert seen_by(sum(steps, ()), 0) == [event for events in steps for event in seen_by(events, 0)]
