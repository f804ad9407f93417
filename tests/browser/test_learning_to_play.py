"""The guided first play, the cards' introductions and the rules page."""

from playwright.sync_api import expect

from practice.models.plays import Play, Standing
from practice.services import ratings
from tests.browser.screens import ALL_SIZES, LAPTOP, PHONE, TABLET, assert_accessible, assert_fits
from tests.browser.table import Board, deal
from tests.cast import make_child


def test_a_new_child_wins_the_lesson_by_following_the_hand_and_no_report_hears_of_it(open_page, parent):
    child = make_child(parent=parent, introduced=[])
    page = open_page(child, viewport=PHONE)
    page.goto("/")
    page.get_by_role("button", name="Sheepless Nights").click()
    board = Board(page)
    expect(page.locator(".pointed .card")).to_have_attribute("data-card", "3")
    assert_fits(page, ALL_SIZES)
    board.draw()
    assert board.hand == [1, 1, 3, 5], "only what the hand points at can be tapped"
    taps = 0
    while board.phase == "turn":
        board.send(".pointed")
        taps += 1
    assert taps == 9
    expect(page.get_by_role("heading", name="You won this round!")).to_be_visible()
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.locator(".hand .stack").first).to_be_visible()
    assert page.url.endswith(Play.objects.get(seats__standing=Standing.COUNTED).get_absolute_url())
    child.refresh_from_db()
    assert (child.attempts.count(), ratings.learner_of(child).first_tries, child.strength) == (2, 0, None)
    assert not child.day_totals.exists()


def test_one_special_card_a_game_is_acted_out(open_page, parent):
    child = make_child(parent=parent, introduced=["sheepless", "L"])
    page = open_page(child)
    page.clock.install()
    board = Board(page, deal(child, "top=4 hands=1,4,L,W,S/9,9,9", bots=1))
    board.lay(4)
    expect(page.get_by_role("dialog")).to_contain_text("A wolf and a sheep")
    wolf, shocked = page.locator(".shows .wolf"), page.locator("dialog [href$=owl-shocked]")
    expect(wolf).to_be_hidden()
    page.clock.run_for(6000)
    expect(wolf).to_be_visible()
    expect(shocked).to_have_count(1)
    assert_fits(page, ALL_SIZES)
    assert_accessible(page)
    page.get_by_role("button", name="Show me again").click()
    expect(shocked).to_have_count(0)
    board.meet_new_cards()
    page.reload()
    expect(page.locator(".hand")).to_be_visible()
    child.refresh_from_db()
    assert (page.locator("dialog").count(), child.introduced) == (0, ["L", "W", "sheepless"])


def test_the_rules_are_one_tap_away_and_lead_back_to_the_same_hand(open_page, guest):
    page = open_page(guest)
    Board(page, deal(guest, "top=4 hands=1,5,7"))
    page.get_by_role("link", name="How to play").click()
    expect(page.locator(".lesson")).to_have_count(14)
    assert_fits(page, (TABLET, LAPTOP))
    assert_accessible(page)
    page.get_by_role("button", name="Show me how").click()
    page.get_by_role("button", name="Skip the lesson").click()
    page.wait_for_url(f"**{Play.objects.get(seats__standing=Standing.COUNTED).get_absolute_url()}")
    assert Board(page).hand == [1, 5, 7]


def test_on_a_small_screen_the_offer_of_a_lesson_lies_clear_of_the_top_sheep(open_page, parent):
    child = make_child(parent=parent, introduced=[*"LWSB"])
    page = open_page(child, viewport={"width": 667, "height": 331})
    Board(page, deal(child, "top=4"))
    top, offer = (page.locator(part).bounding_box() for part in (".top", ".offer button"))
    assert offer["y"] >= top["y"] + top["height"]
    expect(page.locator(".second")).to_have_css("opacity", "1")
