"""Scripts and styles use nothing that Safari 15.5 or Chrome 105 lacks, unless they also work without it."""

import re
from pathlib import Path

import pytest

STATIC = Path(__file__).parent.parent / "static"

# Each is a pattern, and an example that it must catch.
TOO_NEW = {
    "css": {
        r"\d[dsl]v(h|w|b|i|min|max)\b": "height: 100dvh",  # use calc(100 * var(--vh))
        r"\dcq(h|w|b|i|min|max)\b|@container|\bcontainer(-type|-name)?:": "width: 5cqw",
        r"\d(r?lh|cap|rex|rch)\b": "height: 2lh",
        r"(?<!overflow: hidden; )overflow(-[xy])?: *clip": "overflow: clip",
        r"\bsubgrid\b": "grid-template-columns: subgrid",
        r"\b(color-mix|light-dark|(ok)?l(ch|ab))\(|\(from ": "color: color-mix(in srgb, red, blue)",
        r"(?<![\w-])(round|mod|rem|abs|sign|sin|cos|tan|pow|sqrt|linear|anchor)\(": "top: round(1px, 2px)",
        r"@(property|scope|starting-style)\b": "@property --a {}",
        r"&|\{[^{}@]*;[^{}@]*\{": "a { top: 0; b { top: 0; } }",
        r"@media[^{]*[<>]": "@media (width < 30em) {}",
        r":nth-(last-)?child\([^)]* of ": "a:nth-child(odd of .b)",
        r":(popover-open|user-valid|user-invalid|modal|open|dir)\b": "a:user-invalid",
        r"\b(offset-path|animation-timeline|field-sizing|position-anchor):": "field-sizing: content",
        r"(?<!-webkit-)\b(user-select|backdrop-filter|mask(-image)?|hyphens|print-color-adjust):": (
            "user-select: none"  # write the -webkit- name just before it
        ),
    },
    "js": {
        r"\.(toSorted|toReversed|toSpliced|with|isWellFormed)\(": "cards.toSorted()",
        r"\.(union|intersection|difference|symmetricDifference|isSubsetOf|isSupersetOf)\(": "a.union(b)",
        r"\.(keys|values|entries)\(\)\.(map|filter|find|some|every|forEach|toArray)\(": "a.keys().map(f)",
        r"\b(Object|Map)\.groupBy|Array\.fromAsync|Promise\.(withResolvers|try)": "Promise.withResolvers()",
        r"AbortSignal\.any|URL\.(canParse|parse)|Response\.json|\bIterator\.": "AbortSignal.any([])",
        r"\b(checkVisibility|(show|hide|toggle)Popover|startViewTransition|showPicker)\(": "a.showPopover()",
        r"\b(requestIdleCallback|scrollend|OffscreenCanvas|adoptedStyleSheets)\b": "requestIdleCallback(f)",
        r"\bnavigator\.(userActivation|wakeLock)\.|screen\.orientation\.": "navigator.wakeLock.request()",
        r"\(\?<[=!]|\bstatic \{|\bwith \{ *type": "/(?<=a)b/",
        r"\d([dsl]v[hw]|cq[hw])\b|\}([dsl]v[hw]|cq[hw])\b": "`${a}cqw`",
        # Schools often serve plain HTTP, where these do not exist.
        r"crypto\.(randomUUID|subtle)|navigator\.locks": "crypto.randomUUID()",
    },
}
COMMENT = r"/\*.*?\*/|(?<![:\"'])//[^\n]*"
SUPPORTS = r"@supports[^{]*\{(?:[^{}]|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})*\}"
PREFIXED_TOO = r"-webkit-([a-z-]+):[^;]+; \1:"


def too_new(text, kind):
    for excused in (COMMENT, SUPPORTS, PREFIXED_TOO):
        text = re.sub(excused, "", text, flags=re.DOTALL)
    return [found[0] for pattern in TOO_NEW[kind] for found in re.finditer(pattern, text)]


@pytest.mark.parametrize("kind", TOO_NEW)
def test_no_file_needs_a_newer_browser(kind):
    found = {path.name: too_new(path.read_text("utf-8"), kind) for path in STATIC.rglob(f"*.{kind}")}
    assert found
    assert {name: uses for name, uses in found.items() if uses} == {}


@pytest.mark.parametrize("kind", TOO_NEW)
def test_each_feature_is_noticed(kind):
    assert [example for example in TOO_NEW[kind].values() if not too_new(example, kind)] == []
