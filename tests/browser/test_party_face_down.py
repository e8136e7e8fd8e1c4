"""Someone who has changed phones in the middle of a round of duplicate."""

from playwright.sync_api import expect

from tests.browser.partying import Partygoer, arrive, look_as, new_party
from tests.support.guest import step


def test_a_claimant_sees_the_table_face_down_until_it_gives_them_the_seat(server, phone):
    host = new_party(server, duplicate=True)
    guests = {name: arrive(host, name) for name in ("Ann", "Bo", "Cy", "Di")}
    host.do("start_round", round=1)
    names, code = host.seats()[1], host.party["tables"][0]["code"]
    players = [guests[name].at_table() for name in names]
    while players[0].view["hand_number"] < 2 or not players[0].view["trick"]:
        step(players, min)
    new = Partygoer(server).open(host.code)
    new.do("claim", player=host.id_of(names[0]))
    host.do("answer", claim=host.party["claims"][0]["claim"], yes=True)
    look_as(phone, new).open(f"/t/{code}")
    phone.sees("hidden until you have your seat")
    step(players, min)

    new.at_table().do("ask", seat=0)
    [request] = players[0].until(lambda told: told["requests"]).table["requests"]
    players[0].do("answer", request=request["request"], yes=True)
    expect(phone.part("hand")).to_be_visible()
    expect(phone.page.get_by_text("hidden until you have your seat")).to_have_count(0)
