"""Remakes the pictures in docs/images/ from real tables: `python -m tests.browser.pictures`."""

import base64
import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image

from tests.browser.phone import DESKTOP, Phone, start_chromium
from tests.browser.staging import begin, eager, gather, hand_to, play_to
from tests.support.guest import cautious, send_everyone_home
from tests.support.server import Server

IMAGES = Path(__file__).parents[2] / "docs/images"
FAMILY = ["Ann", "Grandpa", "Rosa", "Theo", "Mei", "Flo"]
SCREEN = (375, 720)


def shoot(phone, **saving):
    phone.page.wait_for_load_state("networkidle")
    return phone.page.screenshot(**saving)


def worth_ordering(view):
    suited = [card for card in view["hand"] if card[1] == view["upcard"][1]]
    return view["phase"] == "order" and len(view["history"]) == 2 and len(suited) >= 2


def last_to_play(view):
    early = len(view["trick"]) == len(view["scores"]) - 1 and len(view["taken"]) <= 1
    return early and view["trumps"] and len(view["legal"]) > 1


def staged(server, reached, choose=eager, **settings):
    """The guest to move at a fresh table that has come to `reached` in its second or third hand."""

    def stop(view):
        return view["hand_number"] > 3 or (view["hand_number"] > 1 and reached(view))

    while True:
        guests = begin(gather(server, FAMILY, hints=True, **settings))
        mover = play_to(guests, stop, choose)
        if reached(mover.view):
            return mover


def side_by_side(browser, screens):
    page = browser.new_page()
    frames = "".join(f'<img src="data:image/png;base64,{base64.b64encode(each).decode()}">' for each in screens)
    page.set_content(
        "<!doctype html><style>"
        "body { margin: 0; padding: 16px; display: flex; gap: 16px; width: max-content; background: #efe6d2 }"
        f"img {{ width: {SCREEN[0]}px; border: 6px solid #20242a; border-radius: 26px }}</style>{frames}"
    )
    return page.locator("body").screenshot()


def shrunk(picture):
    """In 256 colours: half for the smooth felt, which has most of the pixels, and half for the rest."""
    image = Image.open(io.BytesIO(picture)).convert("RGB")
    common, rare = (image.quantize(128, way) for way in (Image.Quantize.MEDIANCUT, Image.Quantize.MAXCOVERAGE))
    common.putpalette(common.getpalette()[:384] + rare.getpalette()[:384])
    return image.quantize(palette=common)


def main():
    IMAGES.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), EUCHRE_PUBLIC_URL="http://euchre.example.org") as server,
        start_chromium(shutil.which("chromium")) as browser,
    ):
        phones = [Phone(browser, server.url, size=SCREEN) for _ in range(4)]
        gathering = gather(server, FAMILY, count=3, pace="normal")
        phones[0].open(f"/t/{gathering[0].code}").page.get_by_label("Your name").fill(FAMILY[3])
        hand_to(phones[1], staged(server, worth_ordering, cautious))
        hand_to(phones[2], staged(server, last_to_play))
        phones[2].tap(phones[2].page.locator(".playable").first)
        hand_to(phones[3], staged(server, last_to_play, game="call-queen"))
        shrunk(side_by_side(browser, [shoot(phone) for phone in phones])).save(IMAGES / "table.png", optimize=True)
        desktop = hand_to(Phone(browser, server.url, size=DESKTOP, touch=False), staged(server, last_to_play))
        shoot(desktop, path=IMAGES / "desktop.jpg", quality=85)
        send_everyone_home()


if __name__ == "__main__":
    main()
