"""Each route is about the browser that calls it, and answers with all that it has asked for."""

from django.db import transaction
from django.http import HttpResponse
from django.views.decorators.http import require_http_methods, require_POST
from msgspec import Struct

from clubs.models import Member
from clubs.views.guards import for_members
from notifications import subscriptions
from notifications.keys import public_key
from notifications.models import Following, Subscription
from notifications.sending import Notice, send
from notifications.subscriptions import PushSubscription
from people.identity import person_of, stored_person
from people.models import Browser
from web.hosts import split_host
from web.limits import Rate
from web.refusals import Refusal
from web.replies import GuestRequest, json_reply, read_body, site_of

CHANGES = Rate("changes to notifications", 120, 60)  # an address
TRIALS = Rate("test notifications", 10, 60)  # an address


class Asked(Struct):
    key: str  # to subscribe with
    endpoint: str | None
    turns: bool
    clubs: list[str]


class Asking(Struct, forbid_unknown_fields=True):
    subscription: PushSubscription | None = None
    turns: bool | None = None


class AskingOfAClub(Struct, forbid_unknown_fields=True):
    tables: bool
    subscription: PushSubscription | None = None


class NotSubscribed(Refusal):
    def __init__(self) -> None:
        super().__init__("not_subscribed", "Notifications are off on this device. Turn them on first.", 409)


@require_http_methods(["GET", "HEAD", "POST"])
def notifications(request: GuestRequest) -> HttpResponse:
    if request.method == "POST":
        asking = read_body(request, Asking)
        with transaction.atomic():
            subscription = _subscription(request, asking.subscription, needed=bool(asking.turns))
            if subscription and asking.turns is not None:
                subscription.turns = asking.turns
                subscription.save(update_fields=["turns"])
            subscriptions.drop_if_unwanted(request.caller.guest)
    return _reply(request)


@require_POST
@for_members
def of_a_club(request: GuestRequest, me: Member) -> HttpResponse:
    asking = read_body(request, AskingOfAClub)
    with transaction.atomic():
        subscription = _subscription(request, asking.subscription, needed=asking.tables)
        if subscription and asking.tables:
            subscription.followings.get_or_create(club=me.club)
        elif subscription:
            subscription.followings.filter(club=me.club).delete()
        subscriptions.drop_if_unwanted(request.caller.guest)
    return _reply(request)


@require_POST
def trial(request: GuestRequest) -> HttpResponse:
    TRIALS.spend(request.caller.address)
    own = Subscription.objects.filter(browser=request.caller.guest)
    if not own.exists():
        raise NotSubscribed
    send(Notice("Notifications are on", "This is how Kitchen Table Euchre will reach you.", "/"), own)
    return _reply(request)


def _subscription(request: GuestRequest, given: PushSubscription | None, needed: bool) -> Subscription | None:
    """Call inside a transaction, which then holds the browser against a second tap or a signing out."""
    CHANGES.spend(request.caller.address)
    browser = request.caller.guest
    if given:
        stored_person(person_of(request.caller))
    Browser.objects.select_for_update().filter(key=browser).first()
    if given:
        hostname, _ = split_host(site_of(request).partition("://")[2])
        return subscriptions.store(browser, given, f"https://{hostname}")
    subscription = Subscription.objects.filter(browser=browser).first()
    if needed and not subscription:
        raise NotSubscribed
    return subscription


def _reply(request: GuestRequest) -> HttpResponse:
    own = Subscription.objects.filter(browser=request.caller.guest).first()
    if own is None:
        return json_reply(Asked(public_key(), None, False, []))
    clubs = Following.objects.filter(subscription=own).order_by("pk").values_list("club__code", flat=True)
    return json_reply(Asked(public_key(), own.endpoint, own.turns, list(clubs)))
