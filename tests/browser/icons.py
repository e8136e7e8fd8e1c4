"""Draws the site's icons and its link preview, in frontend/public/, from the built page's own parts."""

import io
from pathlib import Path

from PIL import Image

from tests.browser.phone import Phone

PUBLIC = Path(__file__).parents[2] / "frontend/public"
ICONS = {"apple-touch-icon.png": 180, "icon-192.png": 192, "icon-512.png": 512}
# Some chat apps crop a preview to its middle square, so the name and the cards stay inside that.
PREVIEW = """<div style="position: fixed; inset: 0; display: grid; place-content: center; text-align: center">
  <div style="position: fixed; inset: 26px 96px; border: 10px solid var(--felt-edge); border-radius: 290px;
    outline: 2px dashed #fff4; outline-offset: -28px; background: var(--felt-cloth); box-shadow: var(--shadow-high)">
  </div>
  <div style="position: relative; --card: 150px">{cards}
    <h1 style="margin-top: 50px; font-size: 84px; line-height: 1">Kitchen Table<br>Euchre</h1>
    <p style="margin-top: 16px; color: var(--gold); font-size: 30px">Pull up a chair. No account, no app.</p>
  </div>
  {faces}
</div>"""
SEATS = [(40, 110), (1000, 110), (40, 360), (1000, 360)]
SITTERS = ["June", "beard", "blond", "Dale"]


def picture_of(page):
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def shrunk(image):
    """In 256 colors: half for the smooth felt and wood, which have most of the pixels, and half for the rest."""
    common, rare = (image.quantize(128, way) for way in (Image.Quantize.MEDIANCUT, Image.Quantize.MAXCOVERAGE))
    common.putpalette(common.getpalette()[:384] + rare.getpalette()[:384])
    return image.quantize(palette=common)


def draw_icons(browser, server):
    phone = Phone(browser, server.url, size=(1200, 630), bypass_csp=True)
    page = phone.open(f"/t/{server.new_table()}").page
    cards = page.locator("[aria-hidden]:has([data-card])").last.evaluate("fan => fan.outerHTML")
    phone.open("/")
    faces = "".join(
        f'<div style="position: fixed; left: {left}px; top: {top}px; --face: 160px">'
        + page.locator(f"[data-face={sitter}]").first.evaluate("face => face.outerHTML")
        + "</div>"
        for sitter, (left, top) in zip(SITTERS, SEATS, strict=True)
    )
    page.evaluate("html => document.body.innerHTML = html", PREVIEW.format(cards=cards, faces=faces))
    page.wait_for_load_state("networkidle")
    shrunk(picture_of(page)).save(PUBLIC / "preview.png", optimize=True)

    # A phone cuts its own shape from these, so the wood runs to the edge and the felt keeps clear of it.
    page.set_viewport_size({"width": 512, "height": 512})
    icon = (PUBLIC / "icon.svg").read_text(encoding="utf-8")
    page.evaluate("html => document.body.innerHTML = html", f'<div style="padding: 30px; background: #5a3319">{icon}')
    whole = picture_of(page)
    for name, size in ICONS.items():
        whole.resize((size, size), Image.Resampling.LANCZOS).quantize(64).save(PUBLIC / name, optimize=True)
    page.context.close()
