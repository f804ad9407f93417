"""From sign-up, through a whole game, to the parent's figures."""

import pytest
from playwright.sync_api import expect

from practice.models.attempts import Attempt, MissedSum
from tests.browser.screens import assert_fits
from tests.browser.table import Board
from tests.cast import PASSWORD


class Pupil:
    """Plays by the screen, gets every third question wrong at first, and keeps their own score."""

    def __init__(self, board):
        self.board, self.asked, self.right, self.missed = board, 0, 0, 0

    def errs(self):
        self.asked += 1
        wrong = self.asked % 3 == 0
        self.right += not wrong
        return wrong

    def answer(self):
        board, answer = self.board, self.board.right_answer
        if self.errs():
            if self.asked % 2:
                board.answer(answer - 1 if answer else 1)
            else:
                board.send("[data-do=show]")
            expect(board.page.locator(".help .picture")).to_be_visible()
        board.answer(answer)

    def lay_sum(self, second, result):
        board, hand = self.board, self.board.hand
        hand.remove(second)
        sign = "+" if result > max(board.top, second) else "-"
        others = [card for card in hand if isinstance(card, int) and card != result]
        if not others:
            self.asked, self.right = self.asked + 1, self.right + 1
        elif self.errs():
            board.tap(f'[data-sign="{sign}"]')
            board.lay(second, others[0])
            expect(board.page.locator(".bubble.wrong .picture")).to_be_visible()
        board.lay(second, result)

    def act(self):
        board = self.board
        board.meet_new_cards()
        sums = board.is_free_turn and board.sums()
        if board.page.locator(".pad").count():
            self.answer()
        elif sums and not self.missed:
            self.missed = 1
            board.draw()
        elif sums:
            self.lay_sum(*sums[0])
        elif board.is_free_turn and "L" in board.hand:
            board.lay("L")
        else:
            board.play_well()


@pytest.mark.long
def test_a_parent_sees_exactly_what_their_child_did_in_a_whole_game(page, same_luck):
    page.goto("/")
    page.get_by_role("link", name="sign up").click()
    page.get_by_label("Email address").fill("Parent@Example.com")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Create account").click()
    if "add" not in page.url:
        page.get_by_role("link", name="Add a child").first.click()
    page.get_by_label("First name or nickname").fill("Mia")
    page.get_by_label("5 or under").check()
    page.get_by_role("button", name="Add child").click()
    family = page.url
    page.get_by_role("button", name="Hand over to play").click()
    page.get_by_role("button", name="Mia").click()
    page.get_by_role("button", name="Sheepless Nights").click()
    page.get_by_role("button", name="Skip the lesson").click()

    board = Board(page)
    pupil, phases = Pupil(board), set()
    expect(page.locator(".rounds")).to_contain_text("Round 1 of 1")
    while (phase := board.phase) != "game_over":
        if phase not in phases:
            phases.add(phase)
            board.meet_new_cards()
            assert_fits(page)
            expect(page.locator(".me .name").last).to_have_text("Mia")
        if phase == "turn":
            assert page.get_attribute(".building", "data-highest") == "5"
        pupil.act()
    expect(page.get_by_role("button", name="Play again")).to_be_visible()

    page.goto(family)
    page.get_by_label("Email address").fill("PARENT@example.com")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    assert 0 < pupil.right < pupil.asked
    expect(page.locator("main")).to_contain_text(f"{pupil.right} of {pupil.asked}")
    assert Attempt.objects.filter(try_number=1).count() == pupil.asked
    assert MissedSum.objects.count() == pupil.missed
