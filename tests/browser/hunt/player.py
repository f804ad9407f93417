"""Plays through the page, as a child would."""

from django.utils import timezone
from playwright.sync_api import expect

from tests.hunting import begun

ACTIONS = "**/actions/*"
# Far cheaper than Playwright's click, for the long stretches between the real clicks, taps and keys.
KEEP_ALL = """async (places) => {
  const hand = document.querySelector(".in-hand");
  const change = () => new Promise((done) => new MutationObserver(done).observe(hand, {childList: true}));
  for (const place of places) {
    document.querySelectorAll(".field > button")[place].click();
    while (!hand.querySelector("[role=img]")) await change();
    document.querySelector(".keep").click();
    while (hand.querySelector("[role=img]")) await change();
  }
}"""


def open_hunt(page, child, *deal, **setup):
    play = begun(child, *deal, setup={"seconds": 900} | setup, now=timezone.now())
    page.goto(play.get_absolute_url())
    expect(page.locator(".field button:focus, .answers:focus")).to_be_visible()
    return play


def count_down(page):
    page.get_by_role("button", name="Start", exact=True).click()
    page.clock.run_for(2_600)
    expect(page.locator(".countdown")).to_have_count(0)


def photo(page, place):
    return page.locator(".field > button").nth(place)


def face(page):
    return page.locator(".in-hand [role=img]")


def keep(page, places):
    page.evaluate(KEEP_ALL, list(places))


def stop(page):
    page.get_by_label("Stop and see my photos").click()


def verdict(page):
    """Skips the show, unless it is already over."""
    page.locator(".skip:focus, .score:focus").wait_for()
    page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_be_visible()
    return page.locator("#verdict").inner_text()
