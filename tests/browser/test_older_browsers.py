"""Chromium, less what Safari 15.5 or Chrome 105 lacks."""

import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from playwright.sync_api import expect

from tests.browser.both_games import play_echt_schaf, play_sheepless_nights
from tests.browser.screens import assert_fits
from tests.cast import make_child

WITHOUT = """
delete AbortSignal.timeout; delete AbortSignal.any; delete HTMLFormElement.prototype.requestSubmit;
delete Object.groupBy; delete Map.groupBy; delete Promise.withResolvers; delete Array.fromAsync;
delete URL.canParse; delete Response.json; delete Navigator.prototype.userActivation;
delete window.requestIdleCallback; delete window.OffscreenCanvas;
delete Document.prototype.startViewTransition; delete HTMLElement.prototype.showPopover;
for (const name of ["toSorted", "toReversed", "toSpliced", "with"]) delete Array.prototype[name];
for (const name of ["union", "intersection", "difference"]) delete Set.prototype[name];
for (const name of ["map", "filter", "find", "some", "every", "toArray"]) delete Iterator.prototype[name];
"""
# Misspelt, each is as unknown to this browser as it is to an old one.
UNKNOWN = re.compile(
    r"(?<=[\d}])(?:[dsl]v[hw]|cq[hwib])\b|container(?:-type)?(?=[: ])|(?<=overflow: )clip|subgrid|color-mix"
    r"|(?<!-)(?:user-select|print-color-adjust|text-wrap|animation-timeline)|(?<=odd )of"
)


class OldTab:
    """What both_games.py needs of a page."""

    def __init__(self, page):
        self.page, self.goto = page, page.goto
        page.add_init_script(WITHOUT)
        page.route(re.compile(r"/static/(css|js)/"), self._aged)

    def _aged(self, route):
        file = Path(finders.find(route.request.url.partition("/static/")[2]))
        aged = UNKNOWN.sub(r"\g<0>x", file.read_text("utf-8"))
        route.fulfill(body=aged, content_type="text/css" if file.suffix == ".css" else "text/javascript")

    def run(self, script):
        return self.page.evaluate(f"() => {{ {script} }}")

    def find(self, selector):
        found = self.page.locator(selector).locator("visible=true").first
        found.wait_for()
        self.page.wait_for_load_state()
        return found

    def gone(self, selector):
        expect(self.page.locator(selector)).to_have_count(0)

    def text(self, selector):
        return self.find(selector).inner_text()

    def boxes(self, selector):
        self.find(selector)
        return self.page.eval_on_selector_all(selector, "all => all.map((e) => e.getBoundingClientRect())")

    def tap(self, selector):
        self.find(selector).click()

    def assert_fits(self):
        assert_fits(self.page, [self.page.viewport_size])


@pytest.fixture
def child(parent):
    return make_child(parent=parent, introduced=["sheepless", "hunt"])


@pytest.mark.long
def test_both_games_can_be_played(open_page, child):
    tab = OldTab(open_page(child))
    play_sheepless_nights(tab, child)
    assert tab.run("return [[].toSorted, getComputedStyle(document.body).getPropertyValue('--vh')]") == [
        None,
        "calc(1vh - 0px / 100)",
    ]
    play_echt_schaf(tab, child)


def test_what_is_filled_in_works(page):
    OldTab(page).goto("/c/")
    aborted = "new Promise((done) => AbortSignal.timeout(1).addEventListener('abort', () => done(true)))"
    assert page.evaluate(aborted)
    page.fill("#code", "nothing")
    page.evaluate("document.querySelector('form').requestSubmit()")
    expect(page.get_by_text("No class has that code")).to_be_visible()
    page.wait_for_load_state()


@pytest.mark.parametrize(
    "older", ["delete HTMLElement.prototype.inert", "CSS.supports = () => false"], ids=["Safari", "Chrome"]
)
def test_a_still_older_browser_gets_a_plain_notice(page, older):
    page.goto("/")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.add_init_script(older)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("This browser is too old")
    expect(page.get_by_role("button")).to_have_count(0)
