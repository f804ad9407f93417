"""A child picks rivals and the Times deck, learns it and plays it, by what is on the screen."""

import pytest
from playwright.sync_api import expect

from practice.bots import Pin
from practice.games.sheepless import Deck
from practice.learning.focus import Focus
from practice.models.attempts import Attempt
from tests.browser.screens import ALL_SIZES, PHONE, assert_accessible, assert_fits, assert_readable
from tests.browser.table import Board, deal
from tests.cast import make_child


def assert_good(page):
    assert_fits(page, ALL_SIZES)
    assert_readable(page)
    assert_accessible(page)


def test_a_guest_picks_cosmo_and_the_sevens_and_plays_to_a_head_to_head_score(page):
    page.goto("/sheepless/options/")
    for value in ("times", "times_7", "1", "owl", "hedgehog", "cat"):
        page.locator(f'label:has([value="{value}"])').click()
    assert_good(page)
    page.get_by_role("button", name="Play").click()
    board = Board(page)
    expect(page.locator(".side .name")).to_have_text(["Cosmo"])
    while board.phase != "game_over":
        board.meet_new_cards()
        board.play_well()
    expect(page.get_by_role("img", name="Games won: you")).to_have_count(1)
    assert_good(page)
    page.get_by_role("link", name="Choose your game").click()
    expect(page.locator("[name=rivals]:checked")).to_have_value("cat")
    expect(page.locator("[name=deck]:checked")).to_have_value("times_7")
    assert_good(page)


def test_the_pointing_hand_teaches_the_times_deck_with_motion_on(open_page, parent):
    child = make_child(parent=parent, deck="times", introduced=["sheepless", *"LWSB"])
    page = open_page(child, viewport=PHONE, reduced_motion="no-preference")
    page.goto("/sheepless/options/")
    page.get_by_role("button", name="Play").click()
    board, answers = Board(page), []
    while board.phase in ("turn", "lamb"):
        if board.phase == "lamb":
            answers.append(board.right_answer)
            board.answer(answers[-1])
        else:
            board.send(":focus")  # the hand points at the focused control
    assert answers == [6, 12, 20]


@pytest.mark.parametrize(("hand", "cards"), [("2,8", (2, 8)), ("2,8", (8, 2)), ("8,L", ("L", 8))])
def test_the_hinted_cards_give_the_hinted_product_in_either_order(open_page, child, hand, cards):
    game = deal(child, f"top=4 hands={hand}", deck=Deck.TIMES, focus=Focus(["times_8"]))
    board = Board(open_page(child), game)
    for _ in range(3):
        board.send("[data-do=hint]")
    expect(board.page.locator(".bubble .written")).to_have_text("4 × 8 = 32")
    board.pick(*cards)
    expect(board.page.locator(".place.first .card")).to_have_attribute("data-card", "8")
    board.send("[data-lay]")
    assert board.right_answer == 32


def test_a_wrong_last_digit_comes_back_with_the_sheep_that_is_needed(open_page, child):
    page = open_page(child)
    board = Board(page, deal(child, "top=10 hands=3,10,10/9/9", deck=Deck.TIMES, level=Pin.DOZING))
    board.pick(3, 10)
    assert_good(page)
    board.send("[data-lay]")
    board.answer(13)
    assert_good(page)
    board.send("[data-do=back]")
    board.lay(10, 3)
    assert board.right_answer == 30  # read the way round that fits

    board = Board(page, deal(child, "top=7 hands=2,6,9/9/9", deck=Deck.TIMES, level=Pin.DOZING))
    board.lay(6, 9)
    board.answer(42)
    expect(page.locator(".bubble [data-card]")).to_have_attribute("data-card", "2")
    assert_good(page)
    assert (board.hand, Attempt.objects.count()) == ([2, 6, 9], 2)


def test_a_rival_is_shocked_by_a_wolf_and_then_calms_down(open_page, child):
    page = open_page(child, reduced_motion="no-preference")
    board = Board(page, deal(child, "top=3 hands=1,2,W/9/9", level=Pin.DOZING))
    # A mood lasts under a second, which polling on a busy machine can miss.
    page.evaluate("""() => {
      window.faces = [];
      const note = () => faces.push(document.querySelector(".seat .owl use").href.baseVal.split("#")[1]);
      new MutationObserver(note).observe(document.body, { subtree: true, attributeFilter: ["href"] });
    }""")
    board.pick("W", 2)
    board.tap("[data-lay]")
    board.settle()
    assert [face for face in page.evaluate("faces") if face != "owl-4"] == ["owl-shocked", "owl-sad"]
    expect(page.locator('.seat [href$="#owl-4"]')).to_have_count(1)
