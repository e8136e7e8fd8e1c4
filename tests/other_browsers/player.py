"""Someone at a browser, who uses its real mouse and keyboard."""

import json
from pathlib import Path

from tests.browser.phone import ASKED, HAND
from tests.support.server import wait_until

LOOKING = Path(__file__).with_name("looking.js").read_text(encoding="utf-8").split("\n", 1)[1].strip(";\n")


class Player:
    def __init__(self, browser, port):
        self.browser, self.site = browser, f"http://{browser.host}:{port}"

    def open(self, path):
        self.browser.open(self.site + path)
        self.browser.evaluate(LOOKING)
        return self

    def look(self, question, *arguments):
        return self.browser.evaluate(f"looking.{question}(...{json.dumps(arguments)})")

    def until(self, holds, what):
        try:
            return wait_until(holds, what)
        except AssertionError as failure:
            failure.add_note(f"The page says: {self.look('words', 'body')}, and its errors: {self.look('errors')}")
            raise

    def click(self, selector="button", name=""):
        def at_rest():
            return (point := self.look("aimAt", selector, name)) == self.look("aimAt", selector, name) and point

        self.browser.click(*self.until(at_rest, f"{selector} {name}"))

    def fill(self, label, text):
        self.click("input", label)
        self.browser.evaluate("document.activeElement.select()")
        self.browser.type(text)

    def sees(self, words):
        self.until(lambda: words in self.look("words", "body")[0], words)

    def hand(self):
        return self.look("cards", HAND)

    def asked(self):
        return self.until(lambda: self.look("firstOf", ASKED), "something to do")

    def answer(self, asked):
        """One click on the first thing offered, unless the table has moved on meanwhile."""
        if point := self.look("aimAt", ASKED[asked], ""):
            self.browser.click(*point)

    def play_until(self, *goals, check=lambda asked: None):
        def arrived():
            if (asked := self.asked()) in goals:
                return True
            check(asked)
            self.answer(asked)
            return False

        wait_until(arrived, " or ".join(goals), 300)
