"""Building moves on the table, on fixed deals."""

import re

import pytest
from playwright.sync_api import expect

from practice.bots import Pin
from practice.games.sheepless import Deck
from practice.learning.facts import Fact
from practice.learning.focus import Focus
from practice.models.plays import Play
from practice.services import plays
from tests.browser.screens import ALL_SIZES, PHONE, assert_accessible, assert_fits, assert_readable
from tests.browser.table import Board, deal
from tests.cast import make_child

# The bots hold nothing to play, and draw nothing to play.
IDLE = "/9,9,9/10,10,10,10"


@pytest.fixture
def sit(open_page, child):
    page = open_page(child)
    return lambda cards, **settings: Board(page, deal(child, cards, **settings))


def moves():
    return [entry[1] for entry in plays.log_of(Play.objects.latest("pk")) if entry[0] == "move"]


def tries(child):
    return [
        (str(attempt), attempt.try_number, attempt.source) for attempt in child.attempts.order_by("number")
    ]


@pytest.mark.parametrize(
    ("taps", "sign", "move"), [((1, 5), "+", "4+1=5"), ((5, 1), "-", "5-4=1")], ids=["plus", "minus"]
)
def test_a_fitting_pair_works_in_either_order(sit, taps, sign, move):
    board = sit(f"top=4 hands=1,5,7{IDLE}")
    board.pick(*taps)
    expect(board.page.locator(f'[data-sign="{sign}"]')).to_have_attribute("aria-pressed", "true")
    top, second = (board.page.locator(part).bounding_box()["x"] for part in (".given", ".first"))
    assert (top < second) == (sign == "+")
    board.send("[data-lay]")
    assert moves()[0] == move


def test_a_wrong_sum_is_pictured_recorded_and_free(sit, child):
    board = sit(f"top=6 hands=1,2,5,7{IDLE}")
    board.lay(5, 2)
    expect(board.page.locator(".bubble.wrong")).to_contain_text("6 − 5 = 1")
    assert (board.hand, moves()) == ([1, 2, 5, 7], [])
    assert_fits(board.page, ALL_SIZES)
    assert_accessible(board.page)
    board.lay(5, 1)
    assert tries(child) == [("6 − 5 = 2", 1, "played"), ("6 − 5 = 1", 2, "played")]


def test_a_refused_card_says_why_and_stays_picked(sit, child):
    board = sit(f"top=6 hands=1,5,7{IDLE}")
    board.lay(5)
    expect(board.page.locator(".bubble")).to_contain_text("A sum needs two")
    board.lay(1)
    assert (moves()[0], child.attempts.count()) == ("6-5=1", 1)


def test_the_child_names_the_lambs_value(sit, child):
    board = sit(f"top=2 hands=9,L,3{IDLE}")
    board.lay("L", 9)
    board.answer(6)
    expect(board.page.locator('[data-n="6"]')).to_be_disabled()
    assert_fits(board.page, ALL_SIZES)
    assert_accessible(board.page)
    board.answer(7)
    assert tries(child) == [("2 + 6 = 9", 1, "lamb"), ("2 + 7 = 9", 2, "lamb")]


def test_a_wolf_makes_the_next_bot_take_cards(sit):
    board = sit(f"top=2 hands=3,W,8{IDLE} stock=8,8,8,7")
    board.lay(3, "W")
    expect(board.page.locator('[data-seat="1"] .fan b')).to_have_text("6")
    expect(board.page.locator("#spoken")).to_contain_text("Olli takes 3 cards.")


def test_the_child_chooses_who_gets_the_black_sheep(sit):
    board = sit("top=2 hands=3,B,8/9,9,9/10,10,10")
    board.pick("B", 3)
    board.page.get_by_role("button", name="Hazel").click()
    assert_fits(board.page, ALL_SIZES)
    board.send("[data-lay]")
    assert moves()[0] == "black 3>2"


def test_under_a_shepherd_only_a_match_goes(sit):
    board = sit("top=6 hands=1,5,6,6/S,9", bots=1, level=Pin.WIDE_AWAKE)
    board.lay(6)
    assert moves() == ["match 6", "shepherd"]
    board.lay(5)
    expect(board.page.locator(".bubble")).to_contain_text("The shepherd allows only a 6")
    board.lay(6)
    assert moves()[2] == "match 6"


def test_a_wolf_can_be_sent_back(sit):
    board = sit("top=6 hands=1,6,W/W,9", bots=1, level=Pin.WIDE_AWAKE, rounds=2)
    board.draw()
    assert board.phase == "round_over"
    expect(board.page.locator(".hands li").first).to_contain_text("Olli")
    assert_fits(board.page, ALL_SIZES)
    assert_accessible(board.page)
    board = sit("top=6 hands=1,6,W/W,10,10", bots=1, level=Pin.WIDE_AWAKE)
    board.lay(6)
    expect(board.page.locator(".guard .fan b")).to_have_text("10")
    board.lay("W")
    assert moves()[:4] == ["match 6", "wolf 10", "wolf", "draw"]


def test_the_hint_goes_by_steps_and_nothing_is_marked_before_it(sit, child):
    board = sit(f"top=4 hands=2,2,9{IDLE}")
    assert board.page.locator(".glow, .beckons").count() == 0
    board.send("[data-do=hint]")
    expect(board.page.locator(".bubble")).to_contain_text("You have a sum!")
    board.send("[data-do=hint]")
    expect(board.page.locator(".stack.glow .card")).to_have_attribute("data-card", "2")
    assert tries(child) == []
    board.send("[data-do=hint]")
    expect(board.page.locator(".bubble .picture")).to_be_visible()
    assert list(child.attempts.values_list("given", "right", "help")) == [(None, False, "picture")]


def test_with_no_move_the_deck_beckons(sit):
    expect(sit(f"top=4 hands=9{IDLE}").page.locator(".deck.beckons")).to_be_visible()


@pytest.mark.parametrize("deck", [Deck.CLASSIC, Deck.TWENTY])
def test_a_hand_of_fifty_fits_beside_five_bots(sit, deck):
    cards = sorted(deck.cards, key=deck.cards.count)
    held = list(dict.fromkeys(cards))
    for card in [*held, 4]:
        cards.remove(card)
    held += cards[: 52 - len(held)]
    rest = "/".join(map(str, cards[-5:]))
    board = sit(f"top=4 hands={','.join(map(str, held))}/{rest}", bots=5, deck=deck)
    assert len(board.hand) == 52
    assert_fits(board.page, ALL_SIZES)
    board.page.set_viewport_size(PHONE)
    assert min(stack.bounding_box()["width"] for stack in board.page.locator(".stack").all()) >= 43


@pytest.mark.long
def test_a_long_name_and_six_hands_can_be_read_to_the_end(open_page, parent):
    child = make_child(name="Maximiliane", parent=parent)
    cards = "top=10 hands=10/1,2,3,4,5,6,7,8,9,11,12,13,15,W,B,B,B"
    board = Board(open_page(child), deal(child, cards, deck=Deck.TWENTY, bots=5))
    for step in (lambda: None, lambda: board.lay(10), lambda: board.send("[data-do=proceed]")):
        step()
        assert_fits(board.page, ALL_SIZES)
        assert_readable(board.page)
    assert board.phase == "game_over"


def test_the_strip_shows_and_asks_the_hinted_sum(sit):
    board = sit(f"top=2 hands=7,L{IDLE}", focus=Focus(facts=[Fact.parse("7-2")]))
    for _ in range(3):
        board.send("[data-do=hint]")
    expect(board.page.locator(".written")).to_have_text("7 − 2 = 5")
    board.pick("L", 7)
    expect(board.page.locator('[data-sign="-"]')).to_have_attribute("aria-pressed", "true")
    board.send("[data-lay]")
    assert board.page.get_attribute(".asking", "aria-label") == "What is 7 minus 2?"


def test_on_twenty_the_value_or_the_gold_number_picks_who_can_get_a_black_sheep(sit):
    board = sit("top=20 hands=7,8,B/1,2,2,3,3,3,4/5,5/6,6,6", bots=3, deck=Deck.TWENTY)
    board.pick("B", 7)
    expect(board.page.locator(".victim:enabled")).to_have_text(["7", "2"])


def test_a_typed_answer_may_start_with_a_zero(sit, child):
    board = sit("top=19 hands=7,L,1", deck=Deck.TWENTY)
    board.lay(7, "L")
    board.page.keyboard.type("012")
    board.settle()
    assert tries(child) == [("19 − 7 = 12", 1, "lamb")]


def test_big_answers_are_typed_and_confirmed(sit, child):
    board = sit("top=60 hands=20,L,10", deck=Deck.TENS)
    board.lay(20, "L")
    for key in ("[data-n='8']", "[data-n='1']", "[data-erase]", "[data-n='0']"):
        board.tap(key)
    assert tries(child) == []
    assert_fits(board.page, ALL_SIZES)
    board.send("[data-enter]")
    assert tries(child) == [("60 + 20 = 80", 1, "lamb")]


def test_a_game_can_be_finished_by_keyboard_alone(sit):
    board = sit(f"top=4 hands=1,5{IDLE}", just_play=False)
    page = board.page
    while board.phase != "game_over":
        if page.locator(".pad").count():
            answer, version = board.right_answer, page.get_attribute("#board", "data-version")
            page.keyboard.type(str(answer))
            # A 1 might be the start of 10, so it waits for Enter.
            if page.locator(f'#board[data-version="{version}"]:not([aria-busy])').count():
                page.keyboard.press("Enter")
        elif board.phase == "turn":
            for key in ("ArrowRight", "Space", "ArrowRight", "Space", "Enter"):
                page.keyboard.press(key)
        else:
            page.keyboard.press("Enter")
        board.settle()
        assert page.evaluate("document.activeElement.matches('#board [data-focus]')")
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    assert_fits(page, ALL_SIZES)
    assert_accessible(page)


@pytest.mark.long
def test_the_bots_moves_come_one_at_a_time_and_a_tap_skips_them(open_page, child):
    page = open_page(child, reduced_motion="no-preference", has_touch=True)
    board = Board(page, deal(child, "top=6 hands=1,6/2,8,9,9,9/10,10,10", level=Pin.WIDE_AWAKE))
    page.evaluate("window.cued = []; document.addEventListener('cue', (e) => cued.push(e.detail.say ?? ''))")
    page.locator('.stack:has([data-card="6"])').tap()
    page.locator("[data-lay]").tap()
    expect(page.locator(".strip.showing .caption")).to_contain_text("Olli:")
    expect(page.locator('[data-seat="1"].turn')).to_be_visible()
    assert "Hazel" not in page.inner_text("#spoken")
    page.touchscreen.tap(60, 300)
    expect(page.locator("#board:not([aria-busy]) .building")).to_be_visible()
    assert not any(line.startswith("Hazel") for line in page.evaluate("window.cued"))
    assert board.top in (2, 8, 10)


def test_the_table_keeps_its_shape_while_dawn_is_shown(sit):
    def as_dawn(route):
        """Dawn is twenty turns away, so the reply's draws stand in for it."""
        reply = route.fetch()
        route.fulfill(response=reply, body=reply.text().replace('data-frame="draw"', 'data-frame="dawn"'))

    board = sit(f"top=4 hands=1,5,7{IDLE}")
    piles = board.page.locator(".piles").bounding_box()
    board.page.route("**/move/", as_dawn)
    board.tap(".deck")
    expect(board.page.locator(".strip.showing")).to_be_visible()
    assert board.page.locator(".piles").bounding_box() == piles


def test_a_bots_sum_is_asked_with_the_hand_in_view_and_then_stays_by_its_seat(sit):
    board = sit("top=6 hands=1,1,6,W/2,4,9,9,9/10,10,10", level=Pin.WIDE_AWAKE, just_play=False)
    board.lay(6)
    expect(board.page.locator(".held li")).to_have_count(2)
    for size in ALL_SIZES:
        board.page.set_viewport_size(size)
        expect(board.page.locator(".held")).to_be_in_viewport(ratio=0.99)
    board.answer(board.right_answer)
    expect(board.page.locator(".trace")).to_have_text([re.compile("6.−.[24].=.[24]"), "+1"])


def test_the_winner_is_crowned_before_the_count(sit):
    board = sit("top=4 hands=1,2,3,4/4/9,9", level=Pin.WIDE_AWAKE, just_play=False)
    board.lay(4)
    assert board.phase == "count"
    assert board.page.locator("#spoken p").all_inner_texts()[-2] == "Olli came first!"
