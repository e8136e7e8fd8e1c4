"""A person's browsers in plain words, and the rest of what the page about them shows."""

from contextlib import suppress
from datetime import datetime, timedelta

from django.db.models import Exists, F, OuterRef
from django.utils import timezone
from msgspec import Struct

from people import limits
from people.codes import recovery_of
from people.identity import browser_id, person_of
from people.linking import holdings_of
from people.models import Browser, Person
from web.callers import Caller
from web.outages import OUTAGE

NOTED_EVERY = timedelta(hours=1)
LONGEST_AGENT = 400
# Where ua-parser's name is not the one on the icon.
BROWSERS = {"Mobile Safari UI/WKWebView": "An app", "Chrome Mobile WebView": "An app", "HeadlessChrome": "Chrome"}
SYSTEMS = {"Mac OS X": "Mac", "Chrome OS": "Chromebook", "Ubuntu": "Linux", "Fedora": "Linux"}


class Device(Struct):
    id: str
    current: bool
    name: str
    used_at: datetime | None


class Devices(Struct):
    devices: list[Device]
    most: int
    recovery_made_at: datetime | None
    has: list[str]


def note_use(caller: Caller) -> None:
    now, agent = timezone.now(), "".join(filter(str.isprintable, caller.agent[:LONGEST_AGENT]))
    # A signed-out browser has no stored person, and nothing is noted of it.
    row = Browser.objects.filter(Exists(Person.objects.filter(id=OuterRef("person"))), key=caller.guest)
    with suppress(*OUTAGE):  # a page must still load from a full disk
        if not caller.is_new and row.exclude(used_at__gt=now - NOTED_EVERY).exists():
            Browser.objects.filter(key=caller.guest).update(used_at=now, agent=agent)


def devices_of(caller: Caller) -> Devices:
    person = person_of(caller)
    others = Browser.objects.filter(person=person).exclude(key=caller.guest)
    devices = [Device(browser_id(caller.guest), True, name_of(caller.agent[:LONGEST_AGENT]), timezone.now())]
    devices += [
        Device(browser_id(each.key), False, name_of(each.agent), each.used_at)
        for each in others.order_by(F("used_at").desc(nulls_last=True))
    ]
    made_at = recovery_of(person).values_list("made_at", flat=True).first()
    return Devices(devices, limits.BROWSERS, made_at, holdings_of(person))


def name_of(agent: str) -> str:
    """Such as "Safari on iPhone"."""
    from ua_parser import parse_os, parse_user_agent  # which takes a while, and few pages need it

    browser, system = parse_user_agent(agent), parse_os(agent)
    family = browser.family if browser else "A browser"
    name = BROWSERS.get(family) or " ".join(word for word in family.split() if word not in ("Mobile", "iOS"))
    if not system:
        return name
    handheld = "iPad" if "iPad" in agent else "iPhone"
    return f"{name} on {handheld if system.family == 'iOS' else SYSTEMS.get(system.family, system.family)}"
