"""Whose bots think next, and which worker has which table."""

import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager, suppress

import psutil
import pytest
from msgspec.structs import replace

from engine.visibility import view_of
from tables.changes import lobby, playing
from tables.changes.presence import take_attendance
from tables.live import beat, deciding, roster
from tables.live.turn_queues import Displaced, Ticket, TurnQueues
from tests.faults.site import query
from tests.support.guest import cautious, seat_guests
from tests.support.server import Server, wait_until
from tests.tables.cast import evening_of
from web.refusals import Refusal


def bot_is_due(level, attended):
    table = playing.start(lobby.sit(lobby.new_table("euchre", {}, level, "instant", False), "ann", "Ann", 0), "ann")
    while not table.level_due:
        table = playing.act(table, "ann", 0, table.seq, cautious(view_of(table.play, 0).legal))
    return take_attendance(table, "web", ["ann"] * attended, now=0)


class Crowd:
    """Turns that come to a worker's queues, and that each think until they are told to finish."""

    def __init__(self):
        self.queues, self.tasks, self.thinking, self.refused = TurnQueues(), [], [], []

    async def come(self, name, *turns):
        self.tasks += [asyncio.create_task(self._take(name, turn)) for turn in turns]
        await self._settle()

    async def finish_oldest(self):
        name, done = self.thinking.pop(0)
        done.set()
        await self._settle()
        return name

    @property
    def names(self):
        return [name for name, _ in self.thinking]

    async def _take(self, name, turn):
        try:
            async with turn:
                self.thinking.append((name, done := asyncio.Event()))
                await done.wait()
        except Refusal as refusal:
            self.refused.append((name, type(refusal)))

    async def _settle(self):
        for _ in range(3):
            await asyncio.sleep(0)


@pytest.mark.parametrize("level", ["normal", "sharp"])
def test_empty_tables_think_one_at_a_time_beside_those_with_people_and_all_get_a_turn(level):
    async def play():
        crowd, empty, attended = Crowd(), bot_is_due(level, False), bot_is_due(level, True)
        await crowd.come("empty", *(crowd.queues.to_move(Ticket(), empty) for _ in range(200)))
        await crowd.come("Ann", crowd.queues.to_move(Ticket(address="home", browser="ann"), attended))
        assert crowd.names == ["empty", "Ann"]
        assert Counter([await crowd.finish_oldest() for _ in range(201)]) == {"empty": 200, "Ann": 1}

    asyncio.run(play())


@pytest.mark.parametrize("level", ["normal", "sharp"])
def test_one_address_with_many_cookies_and_tables_leaves_room_for_another(level):
    async def play():
        crowd, table = Crowd(), bot_is_due(level, True)
        tickets = [Ticket(address="heavy", browser=str(number)) for number in range(300)]
        await crowd.come("heavy", *(crowd.queues.to_move(ticket, table) for ticket in tickets))
        await crowd.come("Ann", crowd.queues.to_move(Ticket(address="home", browser="ann"), table))
        assert "Ann" in crowd.names and len(crowd.names) <= 5

    asyncio.run(play())


def test_past_the_bound_empty_tables_in_hand_give_way_to_those_left_in_the_database():
    async def play():
        crowd, empty = Crowd(), bot_is_due("sharp", False)
        await crowd.come("in hand", *(crowd.queues.to_move(Ticket(), empty) for _ in range(300)))
        await crowd.come("found", crowd.queues.to_load(Ticket(), attended=False))
        assert Counter(name for name, _ in crowd.refused) == {"in hand": 44}
        assert [await crowd.finish_oldest() for _ in range(2)] == ["in hand", "found"]

    asyncio.run(play())


def test_a_table_leaves_the_line_of_the_empty_when_someone_comes_back_to_it():
    async def play():
        crowd, empty, ticket = Crowd(), bot_is_due("sharp", False), Ticket()
        await crowd.come("other", crowd.queues.to_move(Ticket(), empty))
        await crowd.come("Ann", crowd.queues.to_move(ticket, empty))
        ticket.move_up()
        await crowd.come("nobody")
        assert crowd.refused == [("Ann", Displaced)]

    asyncio.run(play())


def test_a_bots_pause_ends_when_a_later_turn_is_handed_over_and_for_nothing_less():
    async def pausing(*handed):
        ticket = Ticket(table)
        pause = asyncio.create_task(ticket.is_overtaken_within(0.05, table))
        for each in handed:
            await asyncio.sleep(0)
            ticket.hand(each)
        return await pause

    table = bot_is_due("normal", attended=True)
    chatted = replace(table, version=table.version + 1)
    assert not asyncio.run(pausing(chatted))
    assert asyncio.run(pausing(replace(table, version=table.version + 2, seq=table.seq + 1), chatted))


def test_each_table_has_one_worker_and_a_silent_workers_tables_go_to_the_rest(monkeypatch):
    monkeypatch.setattr(roster, "SILENCE_SECONDS", 600)
    rosters, codes = [roster.Roster(name) for name in "abc"], [f"table {number}" for number in range(300)]
    for hearer in rosters:
        for other in rosters:
            hearer.hear(other.own_name)
    owners = ["".join(each.own_name for each in rosters if each.is_ours(code)) for code in codes]
    assert set(owners) == {"a", "b", "c"} and min(Counter(owners).values()) > 75
    monkeypatch.setattr(roster, "SILENCE_SECONDS", 0)
    assert all(map(rosters[0].is_ours, codes))


def test_a_worker_is_alone_only_while_it_hears_of_no_other(monkeypatch):
    ours = roster.Roster("a")
    assert ours.is_alone()
    ours.hear("b")
    assert not ours.is_alone()
    monkeypatch.setattr(roster, "SILENCE_SECONDS", 0)
    assert ours.is_alone()


def test_a_few_tables_move_at_once_and_a_crowd_waits_for_the_beat(monkeypatch):
    async def moving():
        monkeypatch.setattr(asyncio.get_running_loop(), "time", lambda: now)
        shared = beat.Beat()
        moves = [asyncio.create_task(shared.wait(f"table {number}")) for number in range(2 * beat.CROWD)]
        await asyncio.sleep(0)
        at_once = sum(move.done() for move in moves)
        monkeypatch.setattr(asyncio.get_running_loop(), "time", lambda: now + 1)
        await asyncio.gather(*moves)
        return at_once

    now = 10
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        assert runner.run(moving()) == beat.CROWD - 1


def test_a_normal_bot_that_throws_has_a_legal_move_made_for_it(monkeypatch, caplog):
    monkeypatch.setattr(deciding, "choose", lambda level, view: {}[level])
    view = view_of(evening_of("ann").until_turn_of(1).table.play, 1)
    assert asyncio.run(deciding.decide("normal", view, process=None)) == "pass"
    assert "a simple legal move was made" in caplog.text and "KeyError" in caplog.text


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("turns")) as server:
        yield server
    assert "Traceback" not in server.log.read_text()


@contextmanager
def thinker_stopped(server):
    [thinker] = psutil.Process(server.process.pid).children()
    thinker.suspend()
    yield
    with suppress(psutil.NoSuchProcess):  # it may have been replaced
        thinker.resume()


def test_hints_that_cannot_have_a_turn_are_refused_and_normal_plays_on(own_server):
    [ann] = seat_guests(own_server, 1, hints=True)
    ann.await_turn()
    tabs = [ann.second_tab() for _ in range(3)]
    with ThreadPoolExecutor() as threads, thinker_stopped(own_server):
        seat_guests(own_server, 1, options={"target": 5})[0].play_out()
        replies = as_completed([threads.submit(tab.send, "hint", seat=0) for tab in tabs])
        assert any("busy with other hints" in reply.result().get("message", "") for reply in replies)
    assert ann.do("hint", seat=0)["hint"]["action"] in ann.view["legal"]


def test_tables_left_with_nobody_there_are_found_after_a_restart_and_played_to_the_end(own_server):
    for _ in range(3):
        [ann] = seat_guests(own_server, 1, options={"target": 5}, pace="slow")
        ann.do("stand_in", seat=0, stay_out=True)
        ann.hang_up()
    own_server.kill()
    query(own_server, "UPDATE tables_table SET settings = json_set(settings, '$.pace', 'instant')")
    own_server.start()
    wait_until(lambda: not query(own_server, "SELECT 1 FROM tables_table WHERE due_at IS NOT NULL"), "the bots")
    assert query(own_server, "SELECT status FROM tables_table ORDER BY id DESC LIMIT 3") == [("finished",)] * 3
