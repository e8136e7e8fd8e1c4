"""Draws the page from real tables: `python -m tests.browser.pictures sheet FOLDER`, `... docs` or `... icons`."""

import argparse
import shutil
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from tests.browser import screens
from tests.browser.icons import draw_icons, picture_of
from tests.browser.moves import about_to_be_euchred, film_the_move, moves
from tests.browser.phone import DESKTOP, PHONE, SIDEWAYS, SMALL, Phone, start_chromium
from tests.browser.staging import begin, hand_to, play_to
from tests.support.guest import send_everyone_home
from tests.support.server import Server

IMAGES = Path(__file__).parents[2] / "docs/images"
README_SIZE, SHARPNESS = (375, 720), 2
GAP, CAPTION, GROUND = 16, 28, "#efe6d2"
# Each picture's own loading is awaited, since a table's socket and its sounds never let the network rest.
SETTLED = """async () => {
  for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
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
    edge, radius = 7 * SHARPNESS, 22 * SHARPNESS
    frame = Image.new("RGB", (image.width + 2 * edge, image.height + 2 * edge), GROUND)
    ImageDraw.Draw(frame).rounded_rectangle((0, 0, frame.width - 1, frame.height - 1), radius + edge, fill="#20242a")
    corners = Image.new("L", image.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, image.width - 1, image.height - 1), radius, fill=255)
    frame.paste(image, (edge, edge), corners)
    return ImageOps.expand(frame, edge, GROUND)


def save(image, name, width):
    ImageOps.contain(image, (width, width), Image.Resampling.LANCZOS).save(IMAGES / name, quality=85, subsampling=0)


def free_to_play_last(view):
    return view["hand_number"] > 2 and len(view["trick"]) == 3 and len(view["legal"]) == len(view["hand"]) > 3


def for_the_docs(new_phone, server):
    """Home, a lobby, a trick and a euchre on phones, and the trick again on a desktop."""
    phone = new_phone(size=README_SIZE, device_scale_factor=SHARPNESS)
    shots = [shoot(screens.at(phone, "/", "Daily Deal"), README_SIZE)]
    phone.become(screens.family(server, count=3, pace="normal")[0]).sees("Game and rules")
    shots.append(shoot(phone, README_SIZE))

    guests = begin(screens.family(server, hints=True))
    mover = play_to(guests, free_to_play_last)
    hand_to(phone, mover).page.wait_for_load_state("networkidle")
    shots.append(shoot(phone, README_SIZE))
    guests[mover.view["seat"] - 1].do("say", text="Who dealt this mess?")
    phone.resize(DESKTOP)
    phone.sees("Who dealt this mess?")
    save(shoot(phone, DESKTOP), "desktop.jpg", 1600)

    phone = new_phone(size=README_SIZE, device_scale_factor=SHARPNESS, motion=True)
    phone.page.clock.install()
    guests = begin(screens.family(server, pace="normal"))
    shots += film_the_move(phone, guests, lambda view: view["hand_number"] > 1 and about_to_be_euchred(view), [2400])
    save(laid_out([("", [framed(shot) for shot in shots])]), "phones.jpg", 2000)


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
