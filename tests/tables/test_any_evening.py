"""Whatever people do, in whatever order: no hand moves without consent, and there is a way back to play."""

import itertools
import random
from collections import Counter, defaultdict

import pytest
from msgspec.structs import replace

from engine.play import pack
from tables.changes import lobby
from tables.changes.seat_moves import link_token
from tables.kinds.kind import Kind
from tables.protocol.broadcast import Broadcast
from tables.store.loading import load
from tables.store.saving import create, save
from tests.tables.cast import Evening

pytestmark = pytest.mark.django_db

EVENINGS, STEPS = 20, 300


class Family(Evening):
    """Every name is typed once, so a name stands for a player, and `holders` says which browser has their seat."""

    def __init__(self, rng):
        blank = lobby.new_table(rng.choice(["euchre", "euchre", "three-hand"]), {"hands": 2}, "easy", "instant", False)
        self.rng, self.numbers, self.happened = rng, itertools.count(), Counter()
        self.browsers = [self.new_browser() for _ in range(4)]
        self.typed_by, self.links, self.had = {}, {}, defaultdict(set)
        self.yeses = defaultdict(set)  # by request
        self.allowed = set()  # of (name, browser)
        super().__init__(create(blank, blank), self.browsers)

    def keep(self, old, new):
        assert save(old, new)
        return replace(new, unsaved=())

    def new_browser(self):
        return f"browser {self.rng.getrandbits(40)}"

    def new_name(self, browser):
        name = f"N{next(self.numbers)}"
        self.typed_by[name] = browser
        return name

    def holders(self):
        return {seat.name: seat.person for seat in self.table.seats if seat and seat.person}

    def attending(self):
        """Those who are seated, have a page open, and have not left their cards to a bot."""
        return {seat.person for seat in self.table.seats if seat and seat.person in self.here and not seat.level}

    def step(self):
        rng, before, waiting = self.rng, self.holders(), self.table.gathering.requests
        browser, seat = rng.choice(self.browsers), rng.randrange(len(self.table.seats))
        if (moved := self.seen_by(browser)["moved"]) and rng.random() < 0.5:
            seat = moved[0]["seat"]
        consents = self.act(browser, seat, rng.choice(waiting) if waiting else None)
        for name, holder in self.holders().items():
            if before.get(name) != holder:
                self.check_consent(name, before.get(name), holder, consents)
            self.had[holder].add(name)

    def act(self, browser, seat, request):
        """Does one thing, and gives the moves that it was consent for, as (from, to)."""
        rng, table, flip = self.rng, self.table, lambda: self.rng.random() < 0.5
        doing = rng.choices(
            ["send", "play", "sit", "join", "claim", "answer", "link", "sleep", "lose cookie", "wait", "restart"],
            [12, 3, 2, 2, 3, 5, 2, 3, 0.4, 4, 0.4],
        )[0]
        if doing in ("send", "sit", "join", "claim", "answer", "link"):
            self.comes(browser)
        match doing:
            case "send":
                kind, fields = rng.choice(
                    [
                        ("start", {"swap_partners": flip(), "bots_for_away": flip()}),
                        ("stand_in", {"seat": rng.choice([seat, table.turn or 0]), "stay_out": flip()}),
                        ("nudge", {"seat": table.turn or 0}),
                        ("abandon", {"yes": rng.random() < 0.9}),
                        ("swap", {"seat": seat, "to": 0}),
                        *(
                            (kind, {"seat": seat})
                            for kind in ("free", "take_over", "take_back", "take_back", "keep_bot")
                        ),
                        *((kind, {}) for kind in ("lobby", "withdraw", "keep_waiting")),
                    ]
                )
                self.happened[kind] += self.send(browser, kind, **fields) == "ok"
                return {"take back": browser} if kind == "take_back" else {}
            case "play" if table.status == "playing":
                self.play_hand() if flip() else self.move()
            case "sit":
                self.send(browser, "sit", name=(name := self.new_name(browser)), seat=seat)
                self.allowed.add((name, browser))
            case "join":
                name, present = self.new_name(browser), self.here & table.people
                self.send(browser, "ask", seat=seat, name=name, joining=True, companion=flip())
                if present == {browser}:
                    self.allowed.add((name, browser))
            case "claim":
                unwatched = table.status != "playing" and not (self.here & table.people) - {browser}
                self.send(browser, "ask", seat=seat, whole_device=flip())
                return {"to": browser} if unwatched else {}
            case "answer" if request:
                return self.answer(browser, request, yes=rng.random() < 0.9)
            case "link" if self.links and flip():
                token = rng.choice(list(self.links))
                if self.send(browser, "move_here", token=token) == "ok":
                    return {"from": self.links.pop(token), "to": browser}
            case "link" if self.send(browser, "private_link") == "ok":
                self.links[link_token(self.table, browser)] = browser
            case "sleep":
                self.goes(browser)
            case "lose cookie":
                self.goes(browser).browsers[self.browsers.index(browser)] = self.new_browser()
            case "wait":
                self.wait(rng.choice([5, 35, 70, 130]))
                for other in sorted(self.here) if flip() else ():
                    kind = "stand_in" if self.table.gathering.nudge else "nudge"
                    self.happened[kind] += self.send(other, kind, seat=self.table.turn or 0) == "ok"
            case "restart":
                here = set(self.here)
                assert load(table.code) == table
                self.goes(*here).comes(*here)
        return {}

    def answer(self, browser, request, yes):
        others, seated = self.attending() - {request.person}, browser in self.table.people
        if self.send(browser, "answer", request=request.number, yes=yes) != "ok" or not (yes and seated):
            return {}
        self.yeses[request.number].add(browser)
        if not request.holder:
            self.allowed.add((request.name, request.person))
        agreed = browser == request.holder or (browser != request.person and others <= self.yeses[request.number])
        return {"from": request.holder, "to": request.person} if agreed else {}

    def check_consent(self, name, old, new, consents):
        if old is None:
            assert (name, new) in self.allowed, f"{name} was seated unasked"
        elif "take back" in consents:
            assert new == consents["take back"] and name in self.had[new]
        else:
            assert (consents.get("from", old), consents.get("to")) == (old, new), f"{name}'s seat moved unasked"
        self.happened["seated" if old is None else "moved"] += 1

    def check_hands(self):
        table, holders = self.table, self.holders()
        for browser in self.browsers:
            view = self.seen_by(browser, revealed=self.rng.randrange(len(table.seats)))["view"]
            if view and view["seat"] is not None:
                assert holders[table.seats[view["seat"]].name] == browser
                assert sorted(view["hand"]) == sorted(table.play.hands[view["seat"]])
            elif view:
                assert view["hand"] == []
        own_seats = Counter(seat.person for seat in table.seats if seat and seat.person and not seat.companion)
        assert max(own_seats.values(), default=1) == 1

    def check_way_back(self):
        """For one seated person with a page open, though everyone else has walked off."""
        if present := sorted(self.here & self.table.people):
            alone = Evening(self.table, self.here)
            alone.table, alone.now = self.table, self.now
            self.happened[get_back_to_playing(alone, self.rng.choice(present))] += 1


def get_back_to_playing(evening, me):
    """Using only what their page is told. Gives the last thing that it took."""
    took = "nothing"
    for _ in range(8):
        told = evening.seen_by(me)
        turn = told["view"]["turn"] if told["status"] == "playing" else None
        if turn is None:
            evening.do(me, took := "start")
        elif (seat := told["seats"][turn])["bot"] or seat["stand_in"]:
            assert evening.table.due_at is not None
            return took
        elif turn in told["mine"]:
            assert evening.seen_by(me, revealed=turn)["view"]["legal"]
            return took
        elif seat["away_for"] is not None:
            evening.wait(30).send(me, "stand_in", seat=turn)
            took = "a stand-in"
        elif not told["nudge"]:
            evening.wait(60).do(me, "nudge", seat=turn)
        else:
            evening.wait(30).send(me, "stand_in", seat=turn)
            evening.wait(60)
            took = "a nudge and a stand-in"
    raise AssertionError(f"{me} is stuck at {evening.table}")


def shuffled(cards, rng):
    rng.shuffle(cards := list(cards))
    return cards


def test_no_hand_moves_without_consent_and_no_table_is_stuck(monkeypatch):
    happened = Counter()
    for seed in range(EVENINGS):
        rng = random.Random(seed)
        monkeypatch.setattr(Kind, "next_pack", lambda _, play, rng=rng: (shuffled(pack(play), rng), 0))
        family = Family(rng)
        for _ in range(STEPS):
            family.step()
            family.check_hands()
            family.check_way_back()
        happened += family.happened
    rare = ("moved", "take_back", "abandon", "nudge", "keep_bot", "a stand-in", "a nudge and a stand-in")
    assert min(happened[what] for what in rare) >= 3, happened


def test_what_is_kept_from_the_last_message_is_never_out_of_date(monkeypatch):
    for seed in range(4):
        family, kept = Family(random.Random(seed)), None
        monkeypatch.setattr("time.time", lambda family=family: family.now)
        for _ in range(STEPS):
            family.step()
            kept, fresh = Broadcast(family.table, kept), Broadcast(family.table)
            for browser in family.browsers:
                assert kept.for_person(browser, None) == fresh.for_person(browser, None)
