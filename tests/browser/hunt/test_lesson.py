import pytest
from playwright.sync_api import expect

from practice.models.plays import Play, Standing
from tests.browser.hunt.player import photo, verdict
from tests.browser.screens import ALL_SIZES, PHONE, SIDEWAYS, ZOOMED, assert_accessible, assert_fits
from tests.cast import make_child


@pytest.mark.long
def test_a_new_child_learns_the_rule_from_the_hand_and_goes_on_to_their_hunt(open_page, parent):
    page = open_page(make_child(parent=parent, introduced=[]))

    def follow(*names):
        for name in names:
            expect(page.locator(".pointed:focus")).to_have_accessible_name(name)
            page.keyboard.press("Enter")

    page.goto("/hunt/")
    page.get_by_label("Play a photo hunt").click()
    page.locator(".pointed").wait_for()
    photo(page, 0).click()  # not the one pointed at
    follow("Photo 7", "Keep", "Photo 3")
    expect(page.locator(".compare")).to_have_text("same sheep")
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("The same sheep as your last photo.")
    expect(page.locator(".last .photo")).to_have_accessible_name("Timmy on red")
    assert_fits(page, [PHONE, SIDEWAYS, ZOOMED])
    assert_accessible(page)
    page.keyboard.press("k")
    follow("Put back", "Photo 5")
    expect(page.locator(".compare")).to_have_text("same colour")
    follow("Put back", "Photo 10", "Keep", "Photo 12", "Keep", "Stop and see my photos")
    assert verdict(page) == "3 in a row!"
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.get_by_label("Start", exact=True)).to_be_focused()
    assert page.url.endswith(Play.objects.get(seats__standing=Standing.COUNTED).get_absolute_url())

    hunt = page.url
    page.get_by_label("How to play").click()
    expect(page.get_by_role("button", name="Sum photos: tap the answer")).to_be_visible()
    assert_fits(page, ALL_SIZES)
    assert_accessible(page)
    page.get_by_role("button", name="Show me how").click()
    page.get_by_label("Skip the lesson").click()
    expect(page).to_have_url(hunt)
