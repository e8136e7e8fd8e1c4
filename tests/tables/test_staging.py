import msgspec

from engine import play as rules
from engine.options import Options
from engine.state import apply
from tables.staging import staged


def test_a_set_position_shows_one_seat_its_own_cards_among_bots_and_offers_nothing_of_a_table():
    play = rules.new_game("euchre", Options())
    play = apply(play, dealt := rules.deal(play, rules.pack(play), first_dealer=0))
    message = staged(play, seat=1, seq=3, events=dealt)
    assert [seat.name for seat in message.seats] == ["Dale", "You", "Hank", "June"]
    assert (message.mine, message.view.seq, sorted(message.view.hand)) == ([1], 3, sorted(play.hands[1]))
    assert (message.kind.can, message.can_hint, message.seal) == ((), False, None)
    sent = msgspec.json.encode(message).decode()
    assert {card for card in rules.pack(play) if f'"{card}"' in sent} == {*play.hands[1], play.upcard}
