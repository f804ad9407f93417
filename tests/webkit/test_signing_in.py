"""Picture sign-in, the printed cards, and Back on plain HTTP."""

import pytest
from django.urls import reverse

from tests.browser.screens import TABLET, ZOOMED
from tests.webkit.tab import BOXES

# WebKit restores a page at once and whole. This notes what it would paint, before any reload replaces it.
WATCH = """addEventListener("pageshow", () => {
  sessionStorage.restored = document.documentElement.getClientRects().length ? "shown" : "blank";
})"""


def test_a_child_signs_in_with_pictures_and_back_shows_nothing_of_them(open_tab, classroom, child):
    tab = open_tab()
    tab.goto(f"/c/{classroom.code}")
    tab.tap(".names a")
    for picture in child.memberships.get().picture_list:
        tab.tap(f"button[value={picture}]")
    assert tab.text(".meadow .who") == "Mia"
    tab.assert_fits()
    tab.tap("[aria-label='Switch player']")
    tab.find(".names")
    tab.run("window.left = true; history.back()")
    tab.until(lambda: not tab.run("return window.left") and tab.has(".names"))


@pytest.mark.parametrize("size", [TABLET, ZOOMED], ids=["tablet", "narrow"])
def test_a_cards_qr_code_is_square_and_wholly_on_the_card(open_tab, teacher, classroom, child, size):
    tab = open_tab(teacher, size=size)
    own = reverse("classes:child", args=[child.memberships.get().public_id])
    for url in (reverse("classes:cards", args=[classroom.public_id]), own):
        tab.goto(url)
        [card], [code], [foot] = tab.boxes(".card"), tab.boxes(".card .qr"), tab.boxes(".card-foot")
        assert code["width"] == pytest.approx(code["height"], abs=1)
        assert code["width"] > card["width"] * 0.4
        assert card["left"] < code["left"] < code["right"] < card["right"]
        assert card["top"] < code["top"] < code["bottom"] <= foot["top"] < foot["bottom"] < card["bottom"]


def test_the_other_qr_codes_are_square_and_on_the_page(open_tab, teacher, classroom, child):
    tab = open_tab(teacher)
    for name in ("classes:detail", "classes:board"):
        tab.goto(reverse(name, args=[classroom.public_id]))
        [code] = tab.run(BOXES, ".qr")
        assert code["width"] == pytest.approx(code["height"], abs=1), name
        assert 0 <= code["left"] < code["right"] <= TABLET["width"], name


def test_a_scanned_card_signs_its_child_in(open_tab, child):
    tab = open_tab()
    tab.goto(f"/card/#{child.memberships.get().card_token}")
    assert tab.text(".meadow .who") == "Mia"


def assert_back_asks_for_the_password(tab):
    tab.run("history.back()")
    tab.find("input[type=password]")
    assert tab.run("return sessionStorage.restored") == "blank"
    assert "Mia" not in tab.text()


def test_back_after_signing_out_shows_no_secret_pictures(open_tab, teacher, classroom, child):
    tab = open_tab(teacher)
    tab.goto(reverse("classes:cards", args=[classroom.public_id]))
    tab.find(".three-pictures")
    tab.run(WATCH)
    tab.tap(".site form button")
    tab.find(".front")
    assert_back_asks_for_the_password(tab)


def test_back_after_handing_over_shows_no_adults_page(open_tab, parent, child):
    tab = open_tab(parent)
    tab.goto(reverse("family:home"))
    tab.run(WATCH)
    tab.tap(f"form[action='{reverse('family:hand_over')}'] button")
    tab.find(".players")
    assert_back_asks_for_the_password(tab)


def test_a_home_screen_icon_opens_on_the_family(open_tab, parent, child):
    safari, icon = open_tab(parent), open_tab()
    safari.goto(reverse("family:home"))
    safari.tap(f"form[action='{reverse('family:hand_over')}'] button")
    safari.find(".players")
    manifest = "fetch(document.querySelector('[rel=manifest]').href).then((reply) => reply.json())"
    icon.goto(safari.run(f"return {manifest}")["start_url"])
    assert icon.text(".players") == "Mia"
