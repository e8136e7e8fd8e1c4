"""Tables of socket-level guests, steered to the moment that a test or a picture needs."""

from tests.support.guest import Guest, cautious, step

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
LONG_NAMES = [
    "Grandma Wilhelmina Brown",
    "MaximilianMontgomeryWood",
    "Siobhán O’Shaughnessy Jr",
    "Great-Uncle Bartholomew!",
    "Alexandria Papadopoulous",
    "Christopher Robin Milnes",
]


def gather(server, names=NAMES, count=None, **settings):
    """A lobby with `count` seats taken, or all of them."""
    first = Guest(server).open(server.new_table(**settings))
    guests = [first] + [Guest(server).open(first.code) for _ in range((count or len(first.table["seats"])) - 1)]
    for seat, guest in enumerate(guests):
        guest.do("sit", name=names[seat], seat=seat)
    return guests


def begin(guests):
    guests[0].do("start")
    return [guest.until(lambda table: table["status"] == "playing") for guest in guests]


def eager(legal):
    """Makes trump, or stays in, at the first chance, but never alone."""
    return next((action for action in legal if action not in ("pass", "drop") and "alone" not in action), legal[0])


def play_to(guests, reached, choose=eager):
    """Steps on until the view of the seat to move passes `reached`, and returns that seat's guest."""
    while not reached((mover := guests[guests[0].view["turn"]]).view):
        step(guests, choose)
    return mover


def play_to_the_end(guests):
    while not guests[0].finished:
        step(guests, cautious)


def discarding(view):
    return view["phase"] == "discard"


def following(view):
    return len(view["trick"]) > 0


def last_card(view):
    return view["phase"] == "play" and sum(view["held"]) == 1


def hand_to(phone, guest):
    """The phone becomes the guest, whose own socket stays open to follow the game. Passes any summary."""
    phone.become(guest)
    if guest.view["legal"]:
        phone.play_until("bid", "card")
    phone.shows(guest.view["hand"])
    return phone


def catch_up(guests, seq):
    """After a move made in a browser."""
    for guest in guests:
        guest.until(lambda table: table["view"]["seq"] > seq)
