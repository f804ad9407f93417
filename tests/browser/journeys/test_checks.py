"""A check against the real clock, with reloads and a failing network."""

import time

import pytest
from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from practice.models.assignments import Assignment
from tests.browser import checking
from tests.browser.checking import phase, right_answer
from tests.browser.fingers import Finger
from tests.browser.screens import ALL_SIZES, assert_accessible, assert_fits, assert_readable
from tests.checking import set_check

SECONDS = 5
# How long each question was on screen, by the page's own clock, across reloads.
WATCH = """let since = null;
const note = (shown) => {
  if (shown && !since) since = Date.now();
  if (!shown && since) sessionStorage.shown = Number(sessionStorage.shown ?? 0) + Date.now() - since;
  if (!shown) since = null;
};
new MutationObserver(() => note(document.querySelector("#board .sum")))
  .observe(document, {childList: true, subtree: true});
addEventListener("pagehide", () => note(false));"""


def opened(open_page, child, **options):
    page = open_page(child, in_class=True, **options)
    page.add_init_script(WATCH)
    page.goto(reverse("child:home"))
    time.sleep(0.7 if options.get("real_taps") else 0)
    page.click(".due-first")
    phase(page, "ready")
    return page


@pytest.fixture
def timed(classroom, transactional_db):
    return set_check(classroom, skills=["times_12"], seconds=SECONDS, now=timezone.now())


def answers_of(child):
    return [(one.source, one.right) for one in child.attempts.order_by("number")]


def test_a_reload_on_a_slow_network_neither_adds_time_nor_takes_any(open_page, child, timed):
    page = opened(open_page, child)
    Finger(page, latency_ms=700)
    page.click("[data-go]")
    answer = right_answer(page)
    page.keyboard.type(str(answer))
    page.wait_for_timeout(1000)
    page.reload()
    assert right_answer(page) == answer
    expect(page.locator(".blank b")).to_have_text(str(answer))
    phase(page, "resting")
    assert abs(int(page.evaluate("sessionStorage.shown")) - SECONDS * 1000) < 600
    phase(page, "asking")
    assert answers_of(child) == [("check", True)]


def test_leaving_the_page_gains_no_second_look(open_page, child, timed):
    page = opened(open_page, child)
    page.click("[data-go]")
    phase(page, "asking")
    page.goto(reverse("child:home"))
    shown = page.evaluate("sessionStorage.shown")
    page.wait_for_timeout(SECONDS * 1000)
    page.go_back()
    phase(page, "ready")
    assert (page.evaluate("sessionStorage.shown"), answers_of(child)) == (shown, [("timeout", False)])


def test_a_lost_question_keeps_its_time_and_a_lost_answer_outlives_a_reload(open_page, child, timed):
    page = opened(open_page, child)

    def lose_reply(route):
        route.fetch()
        time.sleep(SECONDS)
        route.abort()

    page.route("**/move/", lose_reply, times=1)
    page.click("[data-go]")
    answer = right_answer(page)
    assert page.get_attribute("#board", "data-used") == "0"
    page.route("**/move/", lambda route: route.abort())
    page.keyboard.type(f"{answer}\n")
    expect(page.get_by_role("alert")).to_be_visible()
    page.reload()
    page.unroute("**/move/")
    phase(page, "ready")
    assert answers_of(child) == [("check", True)]


def test_a_double_tap_skips_only_one_question(open_page, child, classroom):
    set_check(classroom, now=timezone.now())
    page = opened(open_page, child, real_taps=True)
    finger = Finger(page)
    finger.look()
    finger.tap("[data-go]")
    phase(page, "asking")
    finger.look()
    finger.tap("[data-pass]", again_after=0.25)
    expect(page.locator("#board[data-phase=asking]")).to_have_attribute("data-number", "2")
    assert answers_of(child) == [("check", False)]


@pytest.mark.parametrize("skill", ["bonds_to_5", "add_within_10", "times_12"])
def test_every_screen_fits_and_is_accessible(open_page, child, classroom, skill):
    set_check(classroom, skills=[skill], now=timezone.now())
    page = opened(open_page, child)

    def examine():
        assert_fits(page, ALL_SIZES)
        assert_readable(page)
        if skill == "times_12":
            assert_accessible(page)

    examine()
    page.click("[data-go]")
    phase(page, "asking")
    examine()
    page.clock.install()
    page.reload()
    checking.answer(page, "rwrpr")
    expect(page.get_by_role("heading", name="You got 3 right!")).to_be_visible()
    examine()
    page.get_by_role("link", name="Show me the others").click()
    examine()
    page.get_by_role("link", name="Next").click()
    page.get_by_role("link", name="Done").click()
    phase(page, "done")


def test_one_click_sets_the_times_tables_check_and_a_child_sits_it(open_page, teacher, classroom, child):
    desk = open_page(teacher)
    desk.goto(reverse("assignments:for_class", args=[classroom.public_id]))
    desk.get_by_role("button", name="Set the times-tables check").click()
    expect(desk.get_by_text("is not the official one")).to_be_visible()
    page = opened(open_page, child)
    page.clock.install()
    page.reload()
    checking.sit(page, "rwt")
    expect(page.locator("#board").get_by_text("Now the real ones.")).to_be_visible()
    checking.sit(page, "r" * 20 + "wwttt")
    expect(page.get_by_role("heading", name="You got 20 right!")).to_be_visible()
    expect(desk.locator("#check-children tbody td")).to_have_text(["20 of 25", "2", "3"])
    assert_accessible(desk)
    desk.get_by_role("link", name="Repeat this check").click()
    assert_accessible(desk)
    desk.get_by_role("button", name="Set the check").click()
    desk.get_by_role("link", name="Before and after").click()
    expect(desk.get_by_text("No child has finished both checks yet.")).to_be_visible()
    assert len({check.paper for check in Assignment.objects.all()}) == 1
    for name in ("checks:new", "checks:extra_time"):
        desk.goto(reverse(name, args=[classroom.public_id]))
        assert_accessible(desk)
