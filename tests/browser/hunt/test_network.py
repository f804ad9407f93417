from django.contrib.sessions.models import Session
from django.utils import timezone
from playwright.sync_api import expect

from practice.models.hunts import HuntResult
from practice.services import hunts, plays
from tests import hunting
from tests.browser.hunt.player import ACTIONS, face, keep, open_hunt, photo, stop, verdict
from tests.browser.screens import assert_accessible

SLOW_NETWORK = """() => {
  const quick = fetch;
  let flying = 0;
  window.fetch = async (...request) => {
    if (flying++) reportError(new Error("two requests in flight"));
    await new Promise((done) => setTimeout(done, 150));
    return quick(...request).finally(() => flying--);
  };
}"""
TAP_ALL = "(targets) => targets.forEach((target) => document.querySelector(target).click())"


def done(play):
    return [(entry["do"], entry.get("place")) for entry in plays.log_of(play)]


def test_quick_taps_on_a_slow_network_are_not_lost_doubled_or_reordered(open_page, child):
    page = open_page(child, reduced_motion="no-preference")
    play = open_hunt(page, child)
    page.evaluate(SLOW_NETWORK)
    a, b, c, d = (f".field > :nth-child({place + 1})" for place in range(4))
    page.evaluate(TAP_ALL, [a, a, ".keep", ".keep", d, ".back", c, b, ".keep", ".stop"])
    assert verdict(page) == "2 in a row!"
    assert done(play) == [
        *[("begin", None), ("turn", 0), ("keep", 0), ("turn", 3), ("back", 3)],
        *[("turn", 2), ("back", 2), ("turn", 1), ("keep", 1), ("stop", None)],
    ]


def test_a_keep_shows_at_once_and_a_lost_connection_mends_itself(open_page, child):
    page = open_page(child)
    play = open_hunt(page, child)
    photo(page, 0).click()
    face(page).wait_for()
    # The server gets each request, and the page never gets the reply.
    page.route(ACTIONS, lambda route: (route.fetch(), route.abort()))
    page.locator(".keep").click()
    expect(page.locator(".kept b")).to_have_text("1")
    expect(page.locator(".offline")).to_be_visible()
    assert_accessible(page)
    page.unroute_all(behavior="wait")
    expect(page.locator(".offline")).to_be_hidden()
    keep(page, [1])
    stop(page)
    assert verdict(page) == "2 in a row!"
    assert done(play).count(("keep", 0)) == 1


def test_a_stale_tab_catches_up_and_a_signed_out_child_is_told(open_page, child):
    page = open_page(child)
    play = open_hunt(page, child)
    hunting.keep(child, play, [0, 1], now=timezone.now())
    photo(page, 0).click()
    expect(page.locator(".kept b")).to_have_text("2")
    expect(photo(page, 1)).to_be_hidden()
    photo(page, 2).click()
    face(page).wait_for()
    page.reload()
    expect(face(page)).to_have_attribute("aria-label", "Timmy's Mama on blue")

    Session.objects.all().delete()
    page.locator(".keep").click()
    expect(page.get_by_role("link", name="Back to the start")).to_be_focused()
    assert HuntResult.objects.get().kept == len(hunts.load(play).field.kept) == 2
