"""What a first visit fetches, and how much the page moves meanwhile."""

import re

from tests.browser.staging import gather

ORNAMENT = re.compile(r"\.(svg|png|woff2?)(#.*)?$")
COUNT_SHIFTS = """
window.shifted = 0;
new PerformanceObserver(shifts => shifts.getEntries().forEach(shift => shifted += shift.value))
  .observe({ type: "layout-shift", buffered: true });
"""


def first_pages(server):
    """Where a stranger arrives, and the control that makes each page usable."""
    [ann] = gather(server, count=1)
    return {"Home": ("/", "[data-kind=primary]"), "Invite": (f"/t/{ann.code}", "button[data-seat]")}


def needed_bytes(phone):
    """By address, all that has crossed the network but pictures and fonts."""
    fetched = phone.page.evaluate("performance.getEntries().map(entry => [entry.name, entry.transferSize])")
    return {address: size for address, size in fetched if size and not ORNAMENT.search(address)}
