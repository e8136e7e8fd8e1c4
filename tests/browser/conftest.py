import pytest

from tests.browser.phone import Phone, start_chromium
from tests.browser.stage import Stage
from tests.support.programs import require


@pytest.fixture(scope="module")
def chromium():
    """Not kept for the session: Django refuses to touch the database while Playwright's event loop is running."""
    # The shell is Chromium without a window's trappings, and a fifth cheaper. tests/other_browsers has the whole one.
    with start_chromium(require("chromium-headless-shell", "chromium-headless-shell")) as browser:
        yield browser


@pytest.fixture
def new_phone(chromium, server):
    """Makes guests, each in a browser of their own. An error in any of their consoles fails the test."""
    phones = []

    def make(site=server.url, **settings):
        phones.append(Phone(chromium, site, **settings))
        return phones[-1]

    yield make
    for phone in phones:
        phone.context.close()
    assert not [error for phone in phones for error in phone.errors]


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture(scope="module")
def stage(chromium, server):
    """One page, which is shown whatever position a test sets up."""
    stage = Stage(chromium, server)
    yield stage
    stage.close()
