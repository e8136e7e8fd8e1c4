"""The server's half: seals, cuts and proofs, with the recipe worked out here from its description."""

import hashlib
import hmac
import logging

import pytest

from engine.games import GAMES
from engine.play import legal, pack
from euchre_site.config.logs import DiscreetFormatter
from tables.changes import lobby, playing
from tables.history.proof import proof
from tables.models import Game
from tables.store.loading import load
from tests.history import scripted
from tests.history.looking_back import begin_daily
from tests.support.guest import Guest
from tests.tables.cast import Evening, seen_by
from web.refusals import Refusal


def seal_of(secret):
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def by_the_recipe(secret, cuts, cards, deal):
    def digest(place):
        return hmac.digest(bytes.fromhex(secret), f"{','.join(cuts)}|{deal}|{place}".encode(), "sha256")

    return [cards[place] for place in sorted(range(len(cards)), key=digest)]


def in_a_lobby(*people, game="euchre", **options):
    evening = Evening(lobby.new_table(game, options, "normal", "normal", hints=False), people)
    for person in people:
        evening.do(person, "sit", name=person.title())
    return evening, evening.seen_by(people[0])["seal"]


@pytest.mark.parametrize("game", GAMES)
def test_every_games_first_deal_follows_the_recipe(game):
    evening, seal = in_a_lobby("ann", game=game)
    secret = evening.table.next_secret
    table = evening.do("ann", "cut", seat=0, seal=seal, text="c0ffee").do("ann", "start").table
    dealt, cuts = table.recent[0][0], ["c0ffee"] + [""] * (len(table.seats) - 1)
    cards = [card for hand in dealt.hands for card in hand] + [dealt.upcard] * bool(dealt.upcard) + [*dealt.hidden]
    assert seal == seal_of(secret) == evening.seen_by("ann")["game_seal"]
    assert cards == by_the_recipe(secret, cuts, pack(table.play), 1)


def test_a_cut_is_your_own_in_hex_and_under_the_current_seal():
    evening, seal = in_a_lobby("ann", "bo")
    assert evening.send("ann", "cut", seat=1, seal=seal, text="00") == "not_your_seat"
    assert evening.send("ann", "cut", seat=0, seal="00" * 32, text="00") == "stale_seal"
    for text in "0,1", "xyz", "0" * 65, "٣":
        assert evening.send("ann", "cut", seat=0, seal=seal, text=text) == "bad_cut"
    evening.do("ann", "cut", seat=0, seal=seal, text="11").do("ann", "cut", seat=0, seal=seal.upper(), text=" AB ")
    evening.do("bo", "cut", seat=1, seal=seal, text="22").do("ann", "free", seat=1).do("ann", "swap", seat=0, to=2)
    shuffle = evening.do("ann", "start").table.shuffle
    assert (shuffle.cuts, shuffle.set_aside) == (("", "", "ab", ""), ("11", "22"))
    assert evening.send("ann", "cut", seat=2, seal=seal, text="00") == "stale_seal"
    assert evening.do("ann", "abandon").do("ann", "start").table.shuffle.cuts == ("",) * 4


@pytest.mark.django_db
def test_redeals_are_counted_and_the_stored_table_deals_on_alike():
    evening = scripted.Evening("ann", game="lower", hands=2)

    def reluctantly(play):
        return next((each for each in legal(play) if each in ("pass", "redeal")), legal(play)[0])

    deals = []
    while evening.table.status == "playing":
        if evening.table.seq == evening.table.deal_seq:
            deals.append(evening.table.recent[-1][0].hands[0])
        evening.table = load(evening.code)
        evening.move(reluctantly)
    evening.change(playing.start, "ann")
    told = scripted.told("anyone", proof, evening.code, 1)
    assert told["deals"] == len(deals) == 8
    for number, hand in enumerate(deals, 1):
        assert [*hand] == by_the_recipe(told["secret"], told["cuts"], told["pack"], number)[:7]


@pytest.mark.django_db
def test_a_game_from_before_seals_plays_on_and_says_that_it_has_no_proof():
    evening = scripted.Evening("ann", hands=2)
    Game.objects.update(shuffle=None)
    evening.table = load(evening.code)
    told = seen_by("ann", evening.table)
    assert (told["game_seal"], told["hand_key"]) == (None, None)
    with pytest.raises(Refusal, match="began before shuffles were sealed"):
        scripted.told("ann", proof, evening.play().code, 1)
    evening.change(playing.start, "ann")
    assert seal_of(scripted.told("ann", proof, evening.play().code, 2)["secret"]) == told["seal"]


def test_the_secret_comes_only_once_its_game_is_over_and_never_again(server):
    ann = Guest(server).open(server.new_table(game="solitaire", options={"hands": 1}))
    ann.do("sit", name="Ann")
    secrets = []
    for number, end in (1, lambda: ann.do("abandon")), (2, ann.play_out):
        seal, game = ann.table["seal"], f"/api/tables/{ann.code}/games/{number}"
        assert ann.http.get(f"{game}/proof").status_code == 404
        ann.do("start")
        ann.until(lambda table, seal=seal: table["seal"] != seal)
        early = ann.http.get(f"{game}/proof")
        end()
        told = ann.http.get(f"{game}/proof").json()
        assert early.status_code == 409
        assert seal_of(told["secret"]) == seal
        secrets.append(told["secret"])
    paths = [game, f"/api/tables/{ann.code}/games", "/api/tables", "/api/me/export", f"/t/{ann.code}/game.egn"]
    elsewhere = "".join([*ann.heard, *(ann.http.get(path).text for path in paths), server.log.read_text()])
    assert len(set(secrets)) == 2
    assert not any(secret in elsewhere for secret in secrets)


def test_a_daily_deal_has_no_seal_no_cut_and_no_proof(server):
    ann = begin_daily(Guest(server))
    assert (ann.table["seal"], ann.table["game_seal"]) == (None, None)
    assert ann.outcome("cut", seat=0, seal="", text="00") == "no_seal"
    ann.play_out()
    reply = ann.http.get(f"/api/tables/{ann.code}/games/1/proof")
    assert (reply.status_code, reply.json()["error"]["code"]) == (404, "no_proof")


def test_an_exception_that_quotes_a_table_leaves_its_secrets_out_of_the_log():
    table = in_a_lobby("ann")[0].do("ann", "start").table
    line = DiscreetFormatter().format(logging.makeLogRecord({"msg": repr(table)}))
    assert table.code in line
    assert table.next_secret not in line
    assert table.shuffle.secret not in line
