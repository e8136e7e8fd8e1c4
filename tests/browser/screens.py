"""Every screen, in tours. A tour yields a name and a phone that shows that screen, for a test or for a picture."""



from tests.browser.staging import begin, gather, play_to

FAMILY = ["Ann", "Grandpa", "Rosa", "Theo", "Mei", "Flo"]
FACES = ["blond", "grandpa", "curls", "flat-top", "straight", "silver"]


def family(server, **settings):
    guests = gather(server, FAMILY, **settings)
    for seat, guest in enumerate(guests):
        guest.do("set_face", seat=seat, face=FACES[seat])
    return guests


def at(phone, path, mark):
    phone.open(path).sees(mark)
    return phone


def front_door(server, new_phone):
    phone = new_phone()
    phone.excused.append("404")
    yield "first visit", at(phone, "/", "Daily Deal")
    yield "not found", at(phone, "/t/AAAAAAAAA", "Nothing to play here")
    yield "the games", at(phone, "/rules", "Solitaire")
    yield "rules", at(phone, "/rules/euchre", "Trumps and the bowers")
    yield "new table", at(phone, "/new", "Make the table")
    phone.tap(phone.page.get_by_text("House rules"))
    yield "house rules", phone

    guests = begin(family(server))
    ann = play_to(guests, lambda view: view["seat"] == 0)
    ann.http.post("/api/tables", json={"name": "Ann", "game": "buck", "start": True})
    yield "home", at(phone.become(ann), "/", "Your tables")
    phone.tap("Settings")
    phone.tap(phone.page.get_by_text("Choose a face"))
    yield "settings", phone


TOURS = [front_door]
