"""Making a party, changing its settings, and sharing the job of host."""

from hashlib import sha256

from django.utils.crypto import constant_time_compare, salted_hmac
from msgspec.structs import replace

from engine.errors import BadOptions
from engine.options import Options
from engine.table_form import read_options
from parties import limits
from parties.changes.parts import require_host
from parties.state import GAME, MOST_POINTS_A_HAND, MOST_ROUNDS, PartyState, Settings
from people.names import read_title
from web.codes import new_code
from web.refusals import Refusal


def new_party(person: str, settings: Settings) -> PartyState:
    if settings.duplicate and settings.cards == "real":
        raise Refusal("bad_settings", "Duplicate is played on phones, which deal every table the same cards.")
    _require_within("hands in a round", settings.hands, 1, limits.HANDS)
    if settings.bye_points is not None:
        _require_within("points for sitting out", settings.bye_points, 0, MOST_POINTS_A_HAND * limits.HANDS)
    checked = replace(_checked(settings), options=replace(settings.options, hands=settings.hands))
    return PartyState(code=new_code(), settings=checked, hosts=frozenset([person]))


def house_rules(typed: dict[str, object], duplicate: bool) -> Options:
    keys = {key.strip().lower(): value for key, value in typed.items()}
    if keys.keys() & {"hands", "target"}:
        raise Refusal("bad_options", "A round lasts the party’s number of hands, so it takes no 'hands' or 'target'.")
    if duplicate and keys.get("ace_no_face"):
        raise Refusal("bad_options", "Duplicate cannot have ace, no face: a new deal would change one table’s cards.")
    try:
        return read_options(GAME, typed)
    except BadOptions as error:
        raise Refusal("bad_options", str(error)) from None


def change_settings(
    party: PartyState, person: str, name: str | None, rounds: int | None, minutes: int | None
) -> PartyState:
    require_host(party, person)
    given = {"name": name, "rounds": rounds, "minutes": minutes}
    settings = _checked(replace(party.settings, **{key: value for key, value in given.items() if value is not None}))
    if settings.rounds < len(party.rounds):
        raise Refusal("bad_settings", f"Round {len(party.rounds)} has started, so there cannot be fewer rounds.")
    return replace(party, settings=settings)


def make_link(party: PartyState, person: str, renew: bool) -> PartyState:
    """A new link ends the old one, and the job of everyone else who had it."""
    require_host(party, person)
    if renew:
        party = replace(party, link_number=party.link_number + 1, hosts=frozenset([person]))
    return replace(party, link_hash=_hashed(link_token(party)))


def link_token(party: PartyState) -> str:
    """Made with the secret key, so that a host can be shown it again though only its hash is stored."""
    return salted_hmac("host's link", f"{party.code} {party.link_number}", algorithm="sha256").hexdigest()[:32]


def become_host(party: PartyState, person: str, token: str) -> PartyState:
    if not constant_time_compare(_hashed(token.strip().rstrip("./").lower()), party.link_hash):
        raise Refusal("bad_link", "That host’s link has been replaced, or is not whole. Ask the host for it again.")
    if len(party.hosts | {person}) > limits.HOSTS:
        raise Refusal("too_many_hosts", f"A party can have {limits.HOSTS} hosts. A new link takes the others off.")
    return replace(party, hosts=party.hosts | {person})


def _checked(settings: Settings) -> Settings:
    _require_within("rounds", settings.rounds, 1, MOST_ROUNDS)
    _require_within("minutes on the timer", settings.minutes or 0, 0, limits.MINUTES)
    return replace(settings, name=read_title(settings.name), minutes=settings.minutes or None)


def _require_within(what: str, value: float, least: int, most: int) -> None:
    if not least <= value <= most:
        raise Refusal("bad_settings", f"The number of {what} must be from {least} to {most}.")


def _hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()
