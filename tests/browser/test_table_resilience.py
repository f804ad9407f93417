"""Second tabs, reloads and a failing network."""

import pytest
from playwright.sync_api import expect

from practice.models.plays import Move
from tests.browser.table import Board, deal


@pytest.fixture
def board(open_page, child):
    return Board(open_page(child), deal(child, "top=4 hands=1,5,7,7/9,9,9/10,10,10,10"))


def test_a_second_tab_changes_nothing_and_catches_up(board, child):
    other = board.page.context.new_page()
    other.goto(board.page.url)
    board.lay(1, 5)
    late = Board(other)
    late.lay(5, 1)
    assert (child.attempts.count(), late.hand, late.top) == (1, board.hand, board.top)
    other.reload()
    assert late.hand == board.hand


def test_with_the_network_down_the_table_says_so_and_carries_on(board, child):
    board.page.context.set_offline(True)
    board.pick(1, 5)
    board.tap("[data-lay]")
    expect(board.page.get_by_role("alert")).to_contain_text("No connection")
    board.page.context.set_offline(False)
    board.settle()
    expect(board.page.locator("#trouble")).to_be_hidden()
    assert child.attempts.count() == 1


def test_a_lost_reply_is_sent_again_and_counts_once(board, child):
    def lose_reply(route):
        route.fetch()
        route.abort()

    board.page.route("**/move/", lose_reply, times=1)
    board.lay(1, 5)
    assert (child.attempts.count(), Move.objects.count(), board.hand[:2]) == (1, 2, [7, 7])


def test_a_failing_server_gets_a_kind_message_inside_the_table(board, child):
    board.page.route("**/move/", lambda route: route.fulfill(status=503, body="away"), times=2)
    board.pick(1, 5)
    board.tap("[data-lay]")
    expect(board.page.get_by_text("The sheep need a moment")).to_be_visible()
    board.settle()
    assert child.attempts.count() == 1


def test_a_server_that_hangs_is_told_within_three_seconds(board, child):
    hung = []
    board.page.clock.install()
    board.page.reload()
    board.page.route("**/move/", lambda route: hung.append(route), times=1)
    board.pick(1, 5)
    board.tap("[data-lay]")
    board.page.clock.run_for(3_000)
    assert board.page.get_by_text("The sheep need a moment").is_visible()
    hung[0].continue_()
    board.settle()
    assert (board.page.locator("#trouble").is_hidden(), child.attempts.count()) == (True, 1)


def test_a_child_who_was_signed_out_goes_to_the_front_page(board):
    board.page.context.clear_cookies(name="sessionid")
    board.tap(".deck")
    expect(board.page.get_by_role("button", name="Play now")).to_be_visible()
