"""Draws the page from real tables: `python -m tests.browser.pictures sheet FOLDER`, `... docs` or `... icons`."""

import argparse
import shutil
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

from tests.browser import screens
from tests.browser.icons import draw_icons, picture_of, shrunk
from tests.browser.moves import moves
from tests.browser.phone import DESKTOP, PHONE, SIDEWAYS, SMALL, Phone, start_chromium
from tests.support.guest import send_everyone_home
from tests.support.server import Server

IMAGES = Path(__file__).parents[2] / "docs/images"
IN_THE_README = ["home", "lobby", "a card lifted", "summary"]
README_SIZE = (375, 720)
GAP, CAPTION, GROUND = 16, 28, "#efe6d2"
# Each picture's own loading is awaited, since a table's socket and its sounds never let the network rest.
SETTLED = """async () => {
  await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
  const pictures = [...document.querySelectorAll("img, image")].map(each => each.src ?? each.href.baseVal);
  await Promise.all([document.fonts.ready, ...pictures.map(src => Object.assign(new Image(), { src }).decode())]);
}"""


def shoot(phone, size):
    phone.resize(size)
    phone.page.evaluate(SETTLED)
    return picture_of(phone.page)


def laid_out(rows):
    """Rows of pictures, each under its caption if it has one."""
    heights = [max(image.height for image in images) + GAP + (CAPTION if name else 0) for name, images in rows]
    width = max(sum(image.width + GAP for image in images) for _, images in rows)
    sheet = Image.new("RGB", (width + GAP, sum(heights) + GAP), GROUND)
    top = GAP
    for (name, images), height in zip(rows, heights, strict=True):
        ImageDraw.Draw(sheet).text((GAP, top), name, fill="black", font_size=20)
        left = GAP
        for image in images:
            sheet.paste(image, (left, top + (CAPTION if name else 0)))
            left += image.width + GAP
        top += height
    return sheet


def contact_sheets(new_phone, server, folder, only):
    folder.mkdir(parents=True, exist_ok=True)
    for tour in screens.TOURS:
        if not only or tour.__name__ in only:
            rows = [
                (name, [shoot(phone, size) for size in (SMALL, SIDEWAYS, DESKTOP, PHONE)])
                for name, phone in tour(server, new_phone)
            ]
            laid_out(rows).save(folder / f"{tour.__name__}.png")
    if not only or "moves" in only:
        laid_out(list(moves(server, new_phone(motion=True)))).save(folder / "moves.png")
    print(*sorted(folder.glob("*.png")), sep="\n")


def framed(image):
    frame = Image.new("RGB", (image.width + 12, image.height + 12), GROUND)
    ImageDraw.Draw(frame).rounded_rectangle((0, 0, frame.width - 1, frame.height - 1), 26, fill="#20242a")
    corners = Image.new("L", image.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, image.width - 1, image.height - 1), 20, fill=255)
    frame.paste(image, (6, 6), corners)
    return frame


def for_the_docs(new_phone, server):
    shots = {}
    for tour in screens.front_door, screens.lobby, screens.play:
        for name, phone in tour(server, new_phone):
            if name in IN_THE_README:
                shots[name] = framed(shoot(phone, README_SIZE))
            if name == "a card lifted":
                shoot(phone, DESKTOP).save(IMAGES / "desktop.jpg", quality=85)
    shrunk(laid_out([("", [shots[name] for name in IN_THE_README])])).save(IMAGES / "table.png", optimize=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    sheet = commands.add_parser("sheet", help="every screen at four sizes, and moves caught part-way")
    sheet.add_argument("folder", type=Path)
    sheet.add_argument("--only", nargs="+", choices=[*(tour.__name__ for tour in screens.TOURS), "moves"])
    commands.add_parser("docs", help="the pictures in docs/images/")
    commands.add_parser("icons", help="the icons and the link preview")
    asked = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), EUCHRE_PUBLIC_URL="http://euchre.example.org") as server,
        start_chromium(shutil.which("chromium")) as browser,
    ):

        def new_phone(**settings):
            return Phone(browser, server.url, **settings)

        if asked.command == "sheet":
            contact_sheets(new_phone, server, asked.folder, asked.only)
        elif asked.command == "docs":
            for_the_docs(new_phone, server)
        else:
            draw_icons(browser, server)
        send_everyone_home()


if __name__ == "__main__":
    main()
