"""Both games, with motion on."""

from tests.browser.both_games import play_echt_schaf, play_sheepless_nights
from tests.cast import make_child


def test_sheepless_nights(open_tab, parent):
    child = make_child(parent=parent, introduced=["sheepless"])
    play_sheepless_nights(open_tab(child), child)


def test_echt_schaf(open_tab, child):
    play_echt_schaf(open_tab(child), child)


def test_the_lesson_is_won_by_following_the_hand_against_a_bot(open_tab, parent):
    tab = open_tab(make_child(parent=parent, introduced=[]))
    tab.goto("/home/")
    tab.tap(".sheepless .tile")
    assert tab.text(".lesson-line") == "Match the top sheep."
    while not tab.has("[data-phase$=_over]"):
        tab.tap("#board:not([aria-busy]) .pointed")
        tab.find("#board:not([aria-busy])")
    assert "You won" in tab.text("#board")


def test_the_times_lesson_is_won_by_following_the_hand_and_typing_the_products(open_tab, parent):
    tab = open_tab(make_child(parent=parent, deck="times", introduced=["sheepless"]))
    tab.goto("/sheepless/options/")
    tab.assert_fits()
    tab.tap(".last-row button")
    tab.find("#board")
    products = ["6", "12", "20"]
    while not tab.has("[data-phase$=_over]"):
        if tab.has(".pad"):
            tab.assert_fits()
            for digit in products.pop(0):
                tab.tap(f'[data-n="{digit}"]')
            tab.tap("[data-enter]")
        else:
            tab.tap("#board:not([aria-busy]) .pointed")
        tab.find("#board:not([aria-busy])")
    assert not products


def test_a_long_press_selects_nothing_but_the_class_code_can_be_typed(open_tab):
    tab = open_tab()
    tab.goto("/c/")
    selectable = "return getComputedStyle(document.querySelector(arguments[0])).webkitUserSelect"
    assert [tab.run(selectable, part) for part in ("h1", "#code")] == ["none", "text"]
    tab.find("#code").send_keys("abc")
    assert tab.find("#code").get_property("value") == "abc"
