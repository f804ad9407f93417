from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db.models import F
from django.utils import timezone
from playwright.sync_api import expect

from practice.activities.echt_schaf import hunts
from practice.models.hunts import HuntResult
from practice.models.plays import Play
from practice.services import plays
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
    return [(entry["do"], entry.get("place")) for entry in plays.log_of(play) if "do" in entry]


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
    assert HuntResult.objects.get().kept == len(hunts.load(play).hunters[0].kept) == 2


def seconds_left(page):
    return page.locator(".timer progress").evaluate("bar => bar.value")


def keep_offline(page):
    photo(page, 0).click()
    face(page).wait_for()
    page.route(ACTIONS, lambda route: route.abort())
    page.locator(".keep").click()
    expect(page.locator(".offline")).to_contain_text("The clock has stopped")
    expect(page.locator(".offline")).to_be_visible()


def let_time_pass(play, seconds):
    """On the server, whose clock counts from the play's start."""
    Play.objects.filter(pk=play.pk).update(started_at=F("started_at") - timedelta(seconds=seconds))


def test_a_connection_that_is_lost_for_longer_than_the_hunt_costs_no_time_and_no_photo(open_page, child):
    page = open_page(child)
    play = open_hunt(page, child, seconds=90)
    keep_offline(page)
    before = seconds_left(page)
    let_time_pass(play, 300)
    page.clock.fast_forward(300_000)
    assert seconds_left(page) == before
    with page.expect_response(ACTIONS) as mended:
        page.unroute_all(behavior="wait")
    assert mended.value.json()["left"] / 1000 == pytest.approx(before, abs=0.5)
    keep(page, [1])
    stop(page)
    assert verdict(page) == "2 in a row!"


def test_a_keep_that_comes_too_late_is_owned_up_to(open_page, child):
    page = open_page(child)
    play = open_hunt(page, child)
    keep_offline(page)
    hunts.close_left_behind(child, now=timezone.now())  # on another device
    page.unroute_all(behavior="wait")
    expect(page.get_by_role("status")).to_contain_text("your last photo is not in the basket")
    page.get_by_role("link", name="Photo Show").click()
    assert verdict(page) == "Have another go!"
    assert ("keep", 0) not in done(play)


def test_the_rules_and_the_lesson_cost_no_time_and_leave_the_photo_in_hand(open_page, child):
    page = open_page(child)
    play = open_hunt(page, child, seconds=90)
    photo(page, 0).click()
    page.get_by_label("How to play").click()
    page.wait_for_url("**/rules/*")
    play.refresh_from_db()
    before = hunts.look(child, play, now=timezone.now()).left_ms
    let_time_pass(play, 300)
    page.get_by_role("button", name="Show me how").click()
    page.get_by_label("Skip the lesson").click()
    page.get_by_label("Carry on").click()
    with page.expect_response(ACTIONS) as resumed:
        page.clock.run_for(2_600)
    assert resumed.value.json()["left"] == before > 0
    page.locator(".keep").click()
    stop(page)
    assert verdict(page) == "1 in a row!"
