"""An iPhone 7 stops at Safari 15. The build rewrites newer syntax, but not newer styles or browser functions."""

import re

from tests.page.source import CODE, SOURCE, STYLES, found

NEWER_STYLES = (
    r"@container|\d(?:cq[whib]|cqmin|cqmax|r?lh)\b|color-mix\(|light-dark\(|\bsubgrid\b|@property|@starting-style|@scope"
    r"|overflow(?:-[xy])?: clip|\b(?:round|mod|abs|sign|linear)\(|nth-child\([^)]* of |offset-path|field-sizing"
    r"|\b(?:rgb|hsl|oklch)\(from |:user-(?:in)?valid|:popover-open|content-visibility|anchor-name|transition-behavior"
)
# What a browser may skip and draw the same: a guarded rule, and a property with no type or initial value.
OPTIONAL = re.compile(
    r'@supports \([^{]*\) \{.*?\n\}|@property --\w+ \{\s*syntax: "\*";\s*inherits: false;\s*\}', re.DOTALL
)
NEWER_CODE = (
    r"\.(?:toSorted|toReversed|toSpliced|roundRect|checkVisibility|requestSubmit|showPopover|showPicker)\("
    r"|\b(?:Object|Map)\.groupBy|Promise\.withResolvers|Array\.fromAsync|AbortSignal\.(?:timeout|any)|URL\.(?:canParse|parse)"
    r"|requestIdleCallback|OffscreenCanvas|CompressionStream|startViewTransition|\(\?<[=!]"
)


def test_the_page_uses_nothing_that_safari_15_lacks():
    assert 'target: "safari15"' in (SOURCE.parent / "vite.config.ts").read_text(encoding="utf-8")
    assert found(NEWER_STYLES, {path: OPTIONAL.sub("", text) for path, text in STYLES.items()}) == {}
    assert found(NEWER_CODE, CODE) == {}


def test_a_backdrop_uses_no_token_since_safari_15_passes_it_none():
    assert found(r"::backdrop \{[^}]*var\(", STYLES) == {}
