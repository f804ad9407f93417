import pytest
from playwright.sync_api import expect

from practice.rosters import read_pasted
from practice.services import roster
from tests.browser.screens import ALL_SIZES, assert_accessible, assert_fits
from tests.cast import NOW


def tap(page, pictures):
    for picture in pictures:
        page.locator(f"button[value={picture}]").click()


def scan(page, child):
    page.goto(f"/card/#{child.memberships.get().card_token}")
    page.wait_for_url("**/home/")


def names(page):
    return page.get_by_role("list", name="Tap your name")


@pytest.mark.long
def test_a_child_signs_in_by_tapping_and_back_shows_nothing_of_them(page, classroom, child):
    roster.add(classroom, read_pasted("\n".join(["Maximiliane Oberhuber"] * 29)).entries, now=NOW)
    pictures = child.memberships.get().picture_list
    page.goto(f"/c/{classroom.code.lower()}")
    assert_fits(page, ALL_SIZES)
    assert_accessible(page)
    page.get_by_role("link", name="Mia", exact=True).click()
    page.wait_for_load_state()
    page.evaluate("said = []; document.addEventListener('cue', ({detail}) => said.push(detail.say))")
    tap(page, pictures[::-1])
    expect(page.get_by_text("Not those")).to_be_visible()
    assert page.evaluate("said.filter(Boolean)") == ["Not those. Try again!"]
    assert_fits(page, ALL_SIZES)
    assert_accessible(page)

    tap(page, [pictures[1]])
    page.get_by_role("button", name="Take back").click()
    tap(page, [pictures[0], *pictures])  # a double tap counts once
    expect(page.locator(".bar .who")).to_have_text("Mia")
    page.get_by_role("button", name="Switch player").click()
    expect(names(page)).to_be_visible()
    for _ in range(2):
        page.go_back()
        expect(names(page)).to_be_visible()


def test_five_idle_minutes_go_back_to_the_names_even_after_sleep(page, child):
    page.clock.install()
    scan(page, child)
    page.clock.fast_forward("04:00")
    with page.expect_response("**/stay/"):
        page.locator(".bar .who").click()
    page.clock.fast_forward("04:00")
    expect(page.locator(".bar .who")).to_be_visible()
    page.clock.fast_forward("01:01")  # like sleep, this fires no timer on the way
    expect(names(page)).to_be_visible()


def test_neither_an_old_tab_nor_a_restored_page_shows_the_last_child(page, child, classmate):
    scan(page, child)
    scan(page.context.new_page(), classmate)
    page.bring_to_front()
    expect(page.locator(".bar .who")).to_have_text("Ben")

    page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', {persisted: true}))")
    expect(page.locator(".bar .who")).to_be_hidden()
    page.context.clear_cookies(name="sessionid")
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(names(page)).to_be_visible()


def test_a_dead_card_sends_the_child_to_the_teacher_and_leaves_the_address_bar(page):
    page.goto(f"/card/#{'x' * 22}")
    expect(page.get_by_role("heading", name="Ask your teacher")).to_be_visible()
    assert "#" not in page.url
    assert_fits(page)
