"""A five-year-old earns a lamb, opens its gift and visits the meadow."""

from playwright.sync_api import expect

from practice.flock.gifts import SPOTS
from practice.learning.families import FAMILIES
from practice.services import flock
from tests.assigning import assign
from tests.browser.screens import ALL_SIZES, PHONE, SIZES, assert_accessible, assert_fits
from tests.browser.table import Board
from tests.cast import answer, make_child


def check(page):
    assert_fits(page, ALL_SIZES)
    assert_accessible(page)


def test_one_tap_leads_to_a_lamb_and_a_gift_that_it_wears(open_page, parent):
    child = make_child(parent=parent, age_band="5")
    page = open_page(child)
    page.goto("/")
    check(page)
    page.get_by_role("button", name="Practise for your next lamb").click()
    board = Board(page)
    board.answer((board.right_answer + 1) % 6)
    for size in SIZES:
        page.set_viewport_size(size)
        picture, the_sum = (page.locator(part).bounding_box() for part in (".picture > svg", ".sum"))
        assert picture["width"] >= the_sum["width"] and picture["y"] > 0, size
    for _ in range(4):
        board.answer(board.right_answer)
    for name, role in (("Someone is at the gate!", "link"), ("Come in!", "button"), ("Open it", "button")):
        expect(page.get_by_role(role, name=name)).to_be_visible()
        check(page)
        page.get_by_role(role, name=name).press("Enter")
    worn = page.locator(f'.woolly use[href$="#fl-{child.gifts.get().thing}"]')
    expect(worn).to_have_count(1)
    check(page)
    page.get_by_role("link", name="Your meadow").click()
    check(page)
    page.locator(".field-sheep a").click()
    assert page.locator("h1").get_attribute("data-greeting").count(" makes ") == 4
    check(page)
    page.locator(".wardrobe button").click()
    expect(worn).to_have_count(0)
    page.get_by_role("button", name="Play with").click()
    expect(page.locator(".leaper .woolly")).to_be_visible()


def test_a_whole_flock_arrives_and_the_arrows_reach_its_far_end(open_page, child):
    for look, family in enumerate(FAMILIES[:40]):
        child.sheep.create(family_key=family.key, look=look, stage=2)
    for thing in SPOTS:
        flock.unwrap(child, child.gifts.create(thing=thing, colour=0))
    assignment = assign(child, target=1)
    page = open_page(child, viewport=PHONE)
    page.goto("/")
    check(page)
    page.get_by_role("link", name="Someone is at the gate!").click()
    expect(page.locator(".parade li")).to_have_count(40)
    page.get_by_role("button", name="Come in!").click()
    right = page.get_by_role("button", name="Look right")
    expect(page.locator(".field-sheep a").last).not_to_be_in_viewport()
    for _ in range(8):
        right.dispatch_event("click")
    expect(right).to_be_disabled()
    expect(page.locator(".field-things li").last).to_be_in_viewport()
    answer(child, [("2+3", 5)], assignment=assignment)
    page.goto("/")
    page.locator(".due-first").click()
    expect(page.locator(".opening .thing")).to_be_visible()
    check(page)
