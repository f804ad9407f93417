"""Sheepless Nights for several people, in real browsers."""

from datetime import timedelta

import pytest
from django.conf import settings
from django.utils import timezone
from playwright.sync_api import expect

from practice.models.plays import Play
from tests.activities.sheepless.sharing import deal_to
from tests.browser.screens import assert_accessible, assert_fits
from tests.browser.table import Board
from tests.together import one_device_for, seats_for


def phase_is(board, phase):
    expect(board.page.locator("#board:not([aria-busy])")).to_have_attribute("data-phase", phase)


@pytest.mark.long
def test_two_children_see_each_others_moves_and_a_bot_stands_in_for_one_who_stops(
    open_page, child, classmate, classroom
):
    play = deal_to(
        seats_for([child, classmate], classroom=classroom), "top=6 hands=1,5,9,9/2,10,10", now=timezone.now()
    )
    pages = [open_page(who, in_class=True) for who in (child, classmate)]
    pages[0].clock.install()
    mia, ben = (Board(page, play) for page in pages)
    assert_accessible(ben.page)
    assert_fits(ben.page)
    mia.lay(1, 5)
    phase_is(ben, "asked")
    right = ben.right_answer  # either the result or the second number is hidden
    ben.answer(4)
    assert not mia.page.locator(".pad, .help").count()
    ben.answer(right)
    expect(mia.page.locator("#spoken")).to_contain_text("6 minus 1 makes 5.")
    mia.settle()
    assert (mia.top, mia.phase, ben.phase) == (5, "waiting", "turn")

    Play.objects.update(moved_at=timezone.now() - timedelta(minutes=1))
    mia.page.clock.fast_forward(60_000)
    phase_is(mia, "turn")
    expect(mia.page.locator(".seat.away")).to_be_visible()
    ben.page.get_by_role("button", name="Tap to play on").click()
    expect(mia.page.locator(".seat.away")).to_have_count(0)
    assert [list(who.attempts.values_list("given", flat=True)) for who in (child, classmate)] == [
        [5],
        [4, right],
    ]


@pytest.mark.long
def test_one_device_is_handed_on_behind_a_curtain_by_keyboard(page, live_server, child, classroom):
    seats = seats_for([child, None], classroom=classroom, one_device=True)
    play, name = (
        deal_to(seats, "top=6 hands=6,9/6", now=timezone.now(), just_play=True),
        settings.SESSION_COOKIE_NAME,
    )
    page.context.add_cookies(
        [{"name": name, "value": one_device_for(seats).cookies[name].value, "url": live_server.url}]
    )
    board = Board(page, play)
    assert_accessible(page)
    assert_fits(page)
    for who, hand in (("Mia", [6, 9]), ("Grown-up", [6])):
        assert board.hand == []
        page.get_by_role("button", name=f"It is {who}’s turn.").press("Enter")
        phase_is(board, "turn")
        assert board.hand == hand
        board.lay(6)
    expect(page.get_by_role("heading", name="Grown-up came first!")).to_be_visible()
    board.send("[data-do=proceed]")
    assert_accessible(page)
    page.get_by_role("button", name="Play again").click()
    expect(page.locator(".hand-over")).to_be_visible()
