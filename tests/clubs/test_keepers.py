"""A club always has a keeper, and a keeper can vouch for a member on a new phone."""

from concurrent.futures import ThreadPoolExecutor

from tests.clubs.members import Clubber, club_of


def keepers(guest):
    return [each["name"] for each in guest.page["members"] if each["keeper"]]


def test_the_last_keeper_cannot_step_down_and_on_leaving_is_followed_by_whoever_joined_first(server):
    [ann] = club_of(server, 1)
    walt = ann.did("/members", name="Walt")["id"]
    bo, cy = Clubber(server, ann.club), Clubber(server, ann.club)
    bo.did("/join", name="Bo")
    cy.did("/join", name="Cy")
    assert ann.post(f"/members/{ann.me}/keeper", keeper=False).json()["error"]["code"] == "last_keeper"
    assert ann.post(f"/members/{walt}/keeper", keeper=True).json()["error"]["code"] == "no_phone"
    assert ann.post(f"/members/{ann.me}/remove").json()["error"]["code"] == "that_is_you"
    ann.did("/leave")
    ann.did("/join", name="Ann")
    assert keepers(cy) == ["Bo"]


def test_the_last_member_with_a_phone_must_mean_to_end_the_club_and_its_table_plays_on(server):
    [ann] = club_of(server, 1)
    ann.did("/members", name="Walt")
    ann.open(ann.new_table(name="Ann", start=True, options={"hands": 1}))
    assert ann.post("/leave").json()["error"]["code"] == "last_member"
    ann.did("/leave", end_club=True)
    assert ann.get("/door").status_code == 404
    ann.play_out()


def test_two_keepers_who_remove_each_other_at_once_leave_one(server):
    for _ in range(5):
        ann, bo = club_of(server, 2)
        ann.did(f"/members/{bo.me}/keeper", keeper=True)
        routes = f"/members/{bo.me}/remove", f"/members/{ann.me}/remove"
        with ThreadPoolExecutor(2) as pool:
            statuses = [reply.status_code for reply in pool.map(Clubber.post, (ann, bo), routes)]
        assert sorted(statuses) == [200, 403]
        assert len(keepers((ann, bo)[statuses.index(200)])) == 1


def test_vouching_moves_the_membership_but_no_seat_and_the_old_phone_is_told(server):
    ann, old = club_of(server, 2)
    was, new = old.me, Clubber(server, ann.club)
    ann.did(f"/members/{was}/keeper", keeper=True)
    old.open(old.new_table(name="Bo", start=True)).await_turn()
    new.did("/join", name="Beau", returning=True)
    ann.did(f"/knocks/{ann.page['knocks'][0]['id']}", yes=True, member=was)

    assert (new.me, keepers(new), ann.page["knocks"]) == (was, ["Ann", "Bo"], [])
    assert (new.open(old.code).table["mine"], new.view["hand"]) == ([], [])
    assert old.open(old.code).table["mine"] == [0]
    assert old.get("/door").json()["place"] == old.http.get("/api/clubs").json()[0]["place"] == "moved"
    old.did("/withdraw")
    assert old.http.get("/api/clubs").json() == []


def test_someone_with_no_phone_gets_one_and_joins_as_a_newcomer_before_anyone_notices(server):
    [ann] = club_of(server, 1)
    walt, phone = ann.did("/members", name="Walt")["id"], Clubber(server, ann.club)
    phone.did("/join", name="Grandpa")
    assert ann.post(f"/members/{phone.me}/vouch", joined_as=walt).json()["error"]["code"] == "no_phone"
    ann.did(f"/members/{walt}/vouch", joined_as=phone.me)
    assert phone.me == walt
    assert [(each["name"], each["phone"]) for each in ann.page["members"]] == [("Ann", True), ("Walt", True)]


def test_the_only_keeper_is_still_one_after_vouching_for_themselves_as_another_member(server):
    ann, bo = club_of(server, 2)
    ann.did(f"/members/{bo.me}/vouch", joined_as=ann.me)
    assert keepers(ann) == ["Bo"]
