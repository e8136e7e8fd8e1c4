"""Storing what a browser has asked for, and ending it."""

from msgspec import Struct, field

from clubs.models import Member
from notifications.hosts import is_push_address
from notifications.keys import read_keys
from notifications.models import Following, Subscription
from people.models import Browser
from web.refusals import Refusal


class PushKeys(Struct):
    p256dh: str
    auth: str


class PushSubscription(Struct):
    """As a browser's own `toJSON` writes it."""

    endpoint: str
    keys: PushKeys
    expires_ms: float | None = field(default=None, name="expirationTime")


def store(browser: str, given: PushSubscription, site: str) -> Subscription:
    """Call inside a transaction, with the browser stored. What it had asked for under an older address stays."""
    if not is_push_address(given.endpoint):
        raise Refusal("unknown_push_host", "Notifications can only be sent to Chrome, Safari, Firefox and Edge.")
    try:
        p256dh, auth = read_keys(given.keys.p256dh, given.keys.auth)
    except ValueError:
        raise Refusal("bad_push_keys", "This browser’s keys for notifications cannot be read.") from None
    # The same browser, before its cookie was cleared.
    Subscription.objects.filter(endpoint=given.endpoint).exclude(browser=browser).delete()
    expires_at = None if given.expires_ms is None else given.expires_ms / 1000
    fields = {"endpoint": given.endpoint, "p256dh": p256dh, "auth": auth, "expires_at": expires_at, "site": site}
    return Subscription.objects.update_or_create(browser_id=browser, defaults=fields)[0]


def drop_if_unwanted(browser: str) -> None:
    Subscription.objects.filter(browser=browser, turns=False, followings=None).delete()


def end(browser: str, **_: object) -> None:
    Subscription.objects.filter(browser=browser).delete()


def leave_club(member: Member, **_: object) -> None:
    _unfollow(member.person_id, member.club_id)


def lose_club(member: Member, former: str | None, **_: object) -> None:
    _unfollow(former, member.club_id)


def _unfollow(person: str | None, club_id: int) -> None:
    for browser in Browser.objects.filter(person=person).values_list("key", flat=True):
        Following.objects.filter(subscription__browser=browser, club=club_id).delete()
        drop_if_unwanted(browser)


def export(person: str, **_: object) -> dict[str, object]:
    """With no address or key, since those would let the file's reader write to the phone."""
    theirs = Subscription.objects.filter(browser__person=person).order_by("pk")
    followed = Following.objects.order_by("pk").values_list("club__name", flat=True)
    return {
        "notifications": [{"turns": each.turns, "clubs": list(followed.filter(subscription=each))} for each in theirs]
    }
