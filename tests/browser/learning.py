"""A learner, working through the lessons."""

import re

from playwright.sync_api import expect

from engine.actions import parse_action
from lessons.steps import course_steps


def at_step(phone, number, place):
    """Waits until the cards have landed and June has spoken."""
    step = course_steps()[number - 1][place]
    expect(phone.page.locator(f"[data-step='{number}.{place}'] [data-part=june]")).to_contain_text(
        re.sub("[*♣♦♥♠]", "", step.words)
    )
    phone.page.locator("[data-part=dock] :is([data-playable], [data-action], [data-kind=primary])").first.wait_for()
    return step


def do(phone, action):
    move = parse_action(action)
    if move.cards:
        phone.tap(phone.card(move.card))
        phone.tap(phone.part("play"))
    elif action == "claim":
        phone.tap("Claim the rest")
    else:
        if move.alone:
            phone.page.get_by_label("Go alone", exact=True).check()
        phone.tap(phone.page.locator(f"[data-action='{action}']"))


def go_on(phone, step):
    if step.answer:
        do(phone, step.answer)
    else:
        phone.tap(phone.page.locator("[data-part=dock] [data-kind=primary]"))


def each_step(phone, numbers):
    """Yields at every step of these lessons, and then takes it."""
    for number in numbers:
        for place in range(len(course_steps()[number - 1])):
            step = at_step(phone, number, place)
            yield number, place, step
            go_on(phone, step)
