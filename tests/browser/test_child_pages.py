"""The front page, the menus and Counting sheep."""

import pytest
from playwright.sync_api import expect

from practice.models.plays import Play
from tests.browser.screens import ALL_SIZES, assert_accessible, assert_fits
from tests.browser.table import Board


def check(page):
    assert_fits(page, ALL_SIZES)
    assert_accessible(page)


def test_a_guest_chooses_deck_rounds_and_bots(page):
    page.goto("/")
    check(page)
    page.get_by_role("link", name="Choose your game").click()
    check(page)
    for name, value in (("deck", "tens"), ("rounds", "2"), ("rivals", "duck"), ("rivals", "cat")):
        page.locator(f'label:has([name={name}][value="{value}"])').click()
    page.get_by_label("Just play").check()
    page.get_by_role("button", name="Play").click()
    assert Board(page).top % 10 == 0
    expect(page.locator(".seat")).to_have_count(5)
    expect(page.locator(".rounds")).to_contain_text("Round 1 of 2")


@pytest.mark.long
def test_counting_sheep_practises_a_times_table(open_page, child):
    page = open_page(child)
    page.goto("/")
    page.get_by_role("link", name="Choose your sums").click()
    check(page)
    page.get_by_role("link", name="More sums").click()
    check(page)
    page.get_by_role("button", name="7 times table").click()
    board = Board(page)
    board.answer(board.right_answer + 1)
    check(page)
    for jumped in range(10):
        expect(page.locator(".flock.over svg")).to_have_count(jumped)
        board.answer(board.right_answer)
    expect(page.locator(".stars")).to_have_text("9 sums right first time")
    check(page)
    assert all(7 in attempt.fact.parts for attempt in child.attempts.all())
    assert child.attempts.filter(try_number=1, right=True).count() == 9
    page.get_by_role("button", name="Play again").click()
    expect(page.locator(".pad")).to_be_visible()
    assert Play.objects.latest("pk").settings["focus"]["skills"] == ["times_7"]
