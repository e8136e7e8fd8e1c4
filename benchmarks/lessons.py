"""How long the lessons take someone who makes no mistake: `python -m benchmarks.lessons`.

Words, taps and the time that June waits for cards to land are measured in a browser, at the normal pace. The minutes
add an assumed speed of reading and of tapping.
"""

import argparse
import os
import shutil
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import django

from benchmarks.rig.report import print_table
from tests.browser.phone import Phone, start_chromium
from tests.support.server import Server

WATCH = """() => {
  window.spent = { Words: 0, Taps: 0, "Cards moving, s": 0 };
  let tapped, said;
  addEventListener("click", click => {
    tapped = performance.now();
    spent.Taps++;
  }, true);
  const listen = () => {
    const words = document.querySelector("[data-part=june] p").textContent.replace("June: ", "");
    if (words === said) return;
    said = words;
    spent.Words += words.split(" ").length;
    if (tapped) spent["Cards moving, s"] += (performance.now() - tapped) / 1000;
  };
  listen();
  new MutationObserver(listen).observe(document.body, { subtree: true, childList: true });
}"""
TAKE = "() => { const so = { ...spent }; for (const key in spent) spent[key] = 0; return so; }"


def take_lessons(phone: Phone) -> dict[int, Counter[str]]:
    from lessons.course import COURSE
    from tests.browser.learning import each_step

    phone.open("/learn/1").part("june").wait_for()
    phone.page.evaluate(WATCH)
    spent: dict[int, Counter[str]] = defaultdict(Counter)
    for number, _, _ in each_step(phone, range(1, len(COURSE) + 1)):
        spent[number].update(phone.page.evaluate(TAKE))
    return spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words-a-minute", type=float, default=150)
    parser.add_argument("--seconds-a-tap", type=float, default=1.5)
    asked = parser.parse_args()
    os.environ |= {"DJANGO_SETTINGS_MODULE": "euchre_site.settings", "EUCHRE_SECRET_KEY": "unused"}
    django.setup()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        start_chromium(shutil.which("chromium-headless-shell")) as browser,
    ):
        spent = take_lessons(Phone(browser, server.url, motion=True))

    def row(name: object, sums: Counter[str]) -> dict[str, object]:
        seconds = sums["Taps"] * asked.seconds_a_tap + sums["Cards moving, s"]
        return {"Lesson": name, **sums, "Minutes": sums["Words"] / asked.words_a_minute + seconds / 60}

    print_table([*map(row, spent, spent.values()), row("All", sum(spent.values(), Counter[str]()))])


if __name__ == "__main__":
    main()
