"""People in a club, who use the server as its page does."""

from tests.support.guest import Guest

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


class Clubber(Guest):
    """A browser that has a club's link. Its `code` is still that of whichever table it has open."""

    def __init__(self, server, club=None, cookies=None):
        super().__init__(server, cookies)
        self.club = club

    def get(self, route=""):
        return self.http.get(f"/api/clubs/{self.club}{route}")

    def post(self, route, **fields):
        return self.http.post(f"/api/clubs/{self.club}{route}", json=fields)

    def did(self, route, **fields):
        reply = self.post(route, **fields)
        assert reply.is_success, f"{route} {fields}: {reply.text}"
        return reply.json()

    def link(self, other):
        """That browser becomes this person. Returns it."""
        code = self.http.post("/api/me/link", json={}).json()["code"]
        other.http.get("/api/me")
        other.http.post("/api/me/join", json={"code": code}).raise_for_status()
        return other

    def sign_out(self):
        [own] = [each["id"] for each in self.http.get("/api/me").json()["browsers"] if each["current"]]
        self.http.post("/api/me/unlink", json={"browser": own}).raise_for_status()
        return self

    @property
    def page(self):
        return self.get().raise_for_status().json()

    @property
    def me(self):
        return self.page["me"]

    def new_table(self, **settings):
        """Returns its code."""
        return self._made("/api/tables", {"pace": "instant"} | settings)

    def new_party(self, **settings):
        """Returns its code."""
        return self._made("/api/parties", {"name": "Friday", "pace": "instant"} | settings)

    def _made(self, path, settings):
        reply = self.http.post(path, json={"club": self.club} | settings)
        assert reply.status_code == 201, reply.text
        return reply.json()["code"]


def club_of(server, count, name="Tuesdays"):
    """Its members, of whom the first is its keeper."""
    keeper = Clubber(server)
    keeper.club = keeper.http.post("/api/clubs", json={"name": name, "player": NAMES[0]}).json()["code"]
    others = [Clubber(server, keeper.club) for _ in range(count - 1)]
    for other, called in zip(others, NAMES[1:], strict=False):
        other.did("/join", name=called)
    return [keeper, *others]
