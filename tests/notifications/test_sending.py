"""Subscribing, and what goes to a push service. No address but a stand-in's is ever stored."""

import subprocess
import sys
import threading
import time

import pytest

from notifications.hosts import is_push_address
from notifications.keys import public_key
from notifications.models import Subscription
from notifications.outbox import Outbox
from tests.notifications.push_service import PushService, text_of
from tests.notifications.subscribers import Subscriber
from tests.support.server import PATIENCE, environment, free_port, wait_until


def test_only_the_browser_makers_hosts_are_push_addresses():
    theirs = [
        "https://fcm.googleapis.com/fcm/send/a1:APA91b-x_y",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB=",
        "https://web.push.apple.com/QGuQy",
        "https://wns2-bl2p.notify.windows.com/w/?token=BQYAAAB%2bx%2f%3d",
    ]
    others = [
        "http://fcm.googleapis.com/x",
        "https://fcm.googleapis.com:8443/x",
        "https://fcm.googleapis.com.example.org/x",
        "https://fcm.googleapis.com@example.org/x",
        "https://example.org\\@fcm.googleapis.com/x",
        "https://example.org/.push.apple.com/x",
        "https://example.org#.push.apple.com/x",
        "https://notpush.apple.com/x",
        "https://fcmxgoogleapis.com/x",
        "https://storage.googleapis.com/x",
        "https://fcm.googleapis.com/x\n",
        "https://fcm.googleapis.com/" + "x" * 2048,
        "https://127.0.0.1/x",
        "http://127.0.0.1:None/x",
        "",
    ]
    assert list(filter(is_push_address, theirs + others)) == theirs


def test_a_notification_is_encrypted_for_its_browser_and_signed_with_the_key_that_it_subscribed_to(push):
    ann = Subscriber(push)
    assert ann.asked == {"key": public_key(), "endpoint": None, "turns": False, "clubs": []}
    assert (
        ann.post("/api/notifications/test").status_code == ann.post("/api/notifications", turns=True).status_code == 409
    )
    for _ in "sent", "sent again":
        assert ann.ask_of_turns().json()["turns"]
    assert [notice["title"] for notice in ann.try_it()] == ["Notifications are on"]
    assert ann.device.signer() == (ann.asked["key"], "https://cards.example.org")
    [(headers, _)] = ann.device.posts
    assert (headers["Content-Encoding"], headers["TTL"], headers["Urgency"]) == ("aes128gcm", "1800", "high")


def test_each_site_has_a_key_of_its_own(settings):
    ours = public_key()
    settings.SECRET_KEY = "another site's"
    assert public_key() != ours


def test_another_host_is_refused_when_it_is_offered_and_never_posted_to_if_it_is_stored(push):
    ann = Subscriber(push)
    with PushService() as unlisted:
        there = unlisted.device()
        assert ann.ask_of_turns(**there.subscription).json()["error"]["code"] == "unknown_push_host"
        assert not Subscription.objects.exists()
        ann.ask_of_turns()
        Subscription.objects.update(endpoint=there.subscription["endpoint"])
        ann.try_it()
        assert there.posts == [] and ann.asked["endpoint"] is None


def test_keys_that_could_encrypt_nothing_are_refused_and_the_old_ones_stay(push):
    ann = Subscriber(push)
    ann.ask_of_turns()
    good = ann.device.subscription["keys"]
    for bad in {"p256dh": text_of(b"\4" + bytes(64))}, {"p256dh": ""}, {"auth": "short"}, {"auth": "é"}:
        assert ann.ask_of_turns(keys=good | bad).json()["error"]["code"] == "bad_push_keys"
    assert len(ann.try_it()) == 1


def test_no_redirect_is_followed(push):
    ann, elsewhere = Subscriber(push), push.device()
    ann.ask_of_turns()
    ann.device.headers = {"Location": elsewhere.subscription["endpoint"]}
    for ann.device.status in 301, 302, 303, 307, 308:
        ann.try_it()
    assert (len(ann.device.posts), elsewhere.posts) == (5, [])


@pytest.mark.parametrize(("status", "ends"), [(404, True), (410, True), (429, False), (500, False)])
def test_a_subscription_ends_when_its_service_says_that_it_has_expired_and_not_for_a_fault(push, caplog, status, ends):
    ann = Subscriber(push)
    ann.ask_of_turns()
    ann.device.status = status
    ann.try_it()
    assert ann.asked["turns"] is not ends
    assert caplog.messages == ([] if ends else [f"127.0.0.1 did not take a notification: {status}."])


def test_a_subscription_past_its_own_date_is_not_posted_to(push):
    ann = Subscriber(push)
    ann.ask_of_turns(expirationTime=(time.time() + 3600) * 1000)
    assert len(ann.try_it()) == 1
    ann.ask_of_turns(expirationTime=(time.time() - 1) * 1000)
    assert len(ann.try_it()) == 1 and ann.asked["endpoint"] is None


def test_a_service_that_is_down_is_logged_without_the_address(push, settings, caplog):
    ann, settings.PUSH_STAND_IN_PORT = Subscriber(push), free_port()
    ann.ask_of_turns(endpoint=f"http://127.0.0.1:{settings.PUSH_STAND_IN_PORT}/private")
    ann.try_it()
    assert caplog.messages == ["127.0.0.1 did not take a notification: ConnectionError."] and ann.asked["turns"]


def test_a_slow_service_holds_up_no_request_and_nobody_elses_notification(push):
    ann, bo = Subscriber(push), Subscriber(push)
    ann.device.reachable.clear()
    for each in ann, bo:
        each.ask_of_turns()
        each.did("/api/notifications/test")
        wait_until(lambda each=each: each.device.posts, "the post")


def test_a_new_address_keeps_the_choices_and_one_address_has_one_owner(push):
    ann, cleared = Subscriber(push), Subscriber(push)
    ann.ask_of_turns()
    ann.device = cleared.device
    assert ann.did("/api/notifications", subscription=ann.device.subscription)["turns"]
    cleared.ask_of_turns()
    assert (ann.asked["turns"], cleared.asked["turns"]) == (False, True)
    cleared.did("/api/notifications", turns=False)
    assert not Subscription.objects.exists()


def test_a_full_outbox_drops_what_is_new_and_says_so_once_and_outlives_a_fault(caplog):
    outbox, begun, released, done = Outbox(room=3, threads=1), threading.Event(), threading.Event(), []
    outbox.put(lambda: (begun.set(), released.wait(PATIENCE), 1 / 0))
    assert begun.wait(PATIENCE)
    for number in range(10):
        outbox.put(lambda number=number: done.append(number))
    released.set()
    outbox._jobs.join()
    assert done == [0, 1, 2]
    assert [record.levelname for record in caplog.records] == ["WARNING", "ERROR"]


def test_a_server_loads_no_library_and_starts_no_thread_for_these_until_it_needs_them(tmp_path):
    script = (
        "import sys, threading, euchre_site.asgi, euchre_site.urls;"
        "print({'pywebpush', 'aiohttp', 'requests', 'icalendar'} & set(sys.modules), threading.active_count())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], env=environment(tmp_path), text=True) == "set() 1\n"
