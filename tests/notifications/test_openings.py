"""Who is told that a club's table has opened, and what ends it."""

import threading

import pytest

from notifications.models import Following, Subscription
from notifications.outbox import OUTBOX
from notifications.sending import Notice, send
from tests.notifications.subscribers import Subscriber, club_with, settle
from tests.support.server import PATIENCE


def open_table(member, club, **settings):
    code = member.did("/api/tables", club=club, **settings)["code"]
    settle()
    return code


def second_device(push, owner):
    device = Subscriber(push)
    device.did("/api/me/join", code=owner.did("/api/me/link")["code"])
    return device


def sign_out(device, by):
    [own] = [each["id"] for each in device.client.get("/api/me").json()["browsers"] if each["current"]]
    by.did("/api/me/unlink", browser=own)


def test_each_device_that_asked_is_told_but_not_the_openers(push):
    club, (ann, bo, cy, di) = club_with(push, 4, "<b>Тuesdays</b>")
    other_club = di.did("/api/clubs", name="Fridays", player="Di")["code"]
    bos_laptop = second_device(push, bo)
    for device in ann, bo, bos_laptop:
        device.follow(club)
    cy.ask_of_turns()
    di.follow(other_club)
    ann.did("/api/tables")
    code = open_table(ann, club)
    body = "Ann has opened a table of Euchre. Tap to take a seat."
    assert bo.told == bos_laptop.told == [{"title": "<b>Тuesdays</b>", "body": body, "path": f"/t/{code}"}]
    assert ann.told == cy.told == di.told == []


def test_table_after_table_rings_once_a_minute(push):
    club, (ann, bo) = club_with(push, 2)
    bo.follow(club)
    first, _, _ = (open_table(ann, club) for _ in range(3))
    Following.objects.update(told_at=0)
    later = open_table(ann, club)
    assert [notice["path"] for notice in bo.told] == [f"/t/{first}", f"/t/{later}"]


def test_only_a_member_can_ask(push):
    club, _ = club_with(push, 1)
    stranger = Subscriber(push)
    reply = stranger.post(f"/api/clubs/{club}/notifications", tables=True, subscription=stranger.device.subscription)
    assert reply.status_code == 403 and not Subscription.objects.exists()


def vouch_for_a_new_phone(club, keeper, member):
    new_phone = Subscriber(keeper.push)
    new_phone.did(f"/api/clubs/{club}/join", name="New")
    keeper.did(f"/api/clubs/{club}/members/{member.number_in(club)}/vouch", joined_as=new_phone.number_in(club))


ENDINGS = {
    "vouched away": vouch_for_a_new_phone,
    "switched off": lambda club, keeper, bo: bo.did(f"/api/clubs/{club}/notifications", tables=False),
    "left": lambda club, keeper, bo: bo.did(f"/api/clubs/{club}/leave"),
    "removed": lambda club, keeper, bo: keeper.did(f"/api/clubs/{club}/members/{bo.number_in(club)}/remove"),
    "forgotten": lambda club, keeper, bo: bo.did("/api/me/forget", sure=True),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_they_stop(push, ending):
    club, (ann, bo, cy) = club_with(push, 3)
    for member in bo, cy:
        member.follow(club)
    ENDINGS[ending](club, ann, bo)
    open_table(ann, club)
    assert (len(bo.told), len(cy.told)) == (0, 1)
    assert bo.asked["endpoint"] is None


def test_a_browser_that_is_signed_out_gets_nothing_more_not_even_what_was_waiting_to_be_sent(push):
    club, [ann] = club_with(push, 1)
    lost = second_device(push, ann)
    for device in ann, lost:
        device.follow(club)
    released = threading.Event()
    for _ in range(8):  # more than there are threads
        OUTBOX.put(lambda: released.wait(PATIENCE))
    send(Notice("Waiting", "", "/"), Subscription.objects.all())
    sign_out(lost, by=ann)
    released.set()
    assert (len(ann.told), len(lost.told)) == (1, 0)
    assert lost.asked["endpoint"] is None


def test_a_download_says_what_was_asked_for_and_holds_no_address_or_key(push):
    club, [ann] = club_with(push, 1)
    ann.follow(club)
    download = ann.client.get("/api/me/export")
    assert download.json()["notifications"] == [{"turns": False, "clubs": ["Tuesdays"]}]
    assert ann.device.path not in download.text
