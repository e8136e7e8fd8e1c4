from tables.changes.talk import LINES_KEPT
from tests.support.guest import Guest, seat_guests


def test_talk_reaches_everyone_as_typed_and_does_not_move_the_game(server):
    ann, bo, *_ = seat_guests(server, 4)
    seq = ann.view["seq"]
    ann.do("say", text="  <i>Nice</i> hand  ")
    ann.do("react", reaction="wow")
    bo.until(lambda _: len(bo.talk) == 2)
    assert [(line["name"], line["kind"], line["text"]) for line in bo.talk] == [
        ("Ann", "chat", "<i>Nice</i> hand"),
        ("Ann", "reaction", "wow"),
    ]
    assert bo.view["seq"] == seq
    assert ann.outcome("say", text="x" * 201) == "bad_message"
    assert Guest(server).open(ann.code).outcome("say", text="Lead the jack") == "not_seated"


def test_only_the_latest_talk_is_kept(server):
    [ann] = seat_guests(server, 1, pace="slow")
    for number in range(LINES_KEPT + 5):
        ann.do("say", text=str(number))
    tab = ann.second_tab()
    assert [line["text"] for line in tab.until(lambda _: tab.talk).talk] == [str(n + 5) for n in range(LINES_KEPT)]


def test_someone_playing_alone_gets_a_hint_with_a_reason(server):
    [ann] = seat_guests(server, 1)
    ann.await_turn()
    hint = ann.do("hint", seat=0)["hint"]
    assert (hint["seq"], hint["action"] in ann.view["legal"], bool(hint["reason"])) == (ann.view["seq"], True, True)
    assert ann.outcome("hint", seat=1) == "not_your_seat"


def test_with_others_at_the_table_hints_must_be_turned_on(server):
    for hints, outcome in [(False, "no_hints"), (True, "ok")]:
        guests = seat_guests(server, 4, hints=hints)
        turn = guests[0].view["turn"]
        assert guests[turn].outcome("hint", seat=turn) == outcome
    assert guests[turn - 1].outcome("hint", seat=(turn - 1) % 4) == "not_your_turn"


def test_a_hint_does_not_speak_of_a_covered_hand(server):
    device = Guest(server).open(server.new_table(game="two-hand"))
    device.do("sit", name="Ann")
    device.do("sit", name="Bo")
    device.do("start")
    turn = device.until(lambda table: table["view"]).view["turn"]
    assert device.outcome("hint", seat=turn) == "covered"
    device.do("reveal", seat=1 - turn)
    assert device.outcome("hint", seat=turn) == "covered"
    device.do("reveal", seat=turn)
    device.do("hint", seat=turn)
