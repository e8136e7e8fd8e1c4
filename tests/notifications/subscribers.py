"""Browsers that call the Django in this process, whose outbox a test can wait for."""

from django.test import Client

from notifications.outbox import OUTBOX
from tests.clubs.members import NAMES


def settle():
    """After this, whatever has not been sent never will be."""
    OUTBOX._jobs.join()


class Subscriber:
    def __init__(self, push):
        self.push = push
        self.client, self.device = Client(headers={"Host": "cards.example.org:8443"}), push.device()
        self.client.get("/api/me")  # for the cookie

    def post(self, path, **fields):
        return self.client.post(path, fields, "application/json")

    def did(self, path, **fields):
        reply = self.post(path, **fields)
        assert reply.status_code < 300, reply.content
        return reply.json()

    @property
    def asked(self):
        return self.client.get("/api/notifications").json()

    @property
    def told(self):
        settle()
        return self.device.notices

    def number_in(self, club):
        return self.client.get(f"/api/clubs/{club}").json()["me"]

    def ask_of_turns(self, **changes):
        return self.post("/api/notifications", turns=True, subscription=self.device.subscription | changes)

    def follow(self, club):
        self.did(f"/api/clubs/{club}/notifications", tables=True, subscription=self.device.subscription)

    def try_it(self):
        self.did("/api/notifications/test")
        return self.told


def club_with(push, count, name="Tuesdays"):
    """Its code and its members, of whom the first is its keeper."""
    members = [Subscriber(push) for _ in range(count)]
    club = members[0].did("/api/clubs", name=name, player=NAMES[0])["code"]
    for member, called in zip(members[1:], NAMES[1:], strict=False):
        member.did(f"/api/clubs/{club}/join", name=called)
    return club, members
