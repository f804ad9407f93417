"""From the front page to a first assignment."""

import pytest
from playwright.sync_api import expect

from practice.models.assignments import Assignment
from tests.browser.screens import LAPTOP, PHONE, TABLET, assert_accessible
from tests.cast import PASSWORD

MOST_CLICKS = 8
ROWS_OF_TABS = "new Set([...document.querySelectorAll('.class-tabs a')].map((tab) => tab.offsetTop)).size"


@pytest.mark.parametrize("size", [LAPTOP, TABLET, PHONE], ids=["laptop", "tablet", "phone"])
def test_a_first_assignment_takes_at_most_eight_clicks(open_page, size):
    """Every click counts but those that put the cursor in a field."""
    page, clicks = open_page(viewport=size, permissions=["clipboard-write", "clipboard-read"]), []
    page.expose_function("clicked", clicks.append)
    page.add_init_script("addEventListener('pointerdown', ({target}) => clicked(target.tagName), true)")

    page.goto("/")
    page.get_by_role("link", name="sign up").click()
    page.get_by_label("A teacher").click()
    page.get_by_label("Email address").fill("teacher@example.com")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Create account").click()
    page.get_by_label("Class name").fill("Owls")
    page.get_by_label("7 years").click()
    page.get_by_role("button", name="Create class").click()
    page.wait_for_url("**/children/add/")
    page.evaluate("(names) => navigator.clipboard.writeText(names)", "Mia Keller\nBen Okafor")
    page.get_by_label("Paste or type the names").press("ControlOrMeta+V")
    page.get_by_role("button", name="Add to the class").click()
    expect(page.get_by_role("heading", name="Three steps")).to_be_in_viewport()
    assert_accessible(page)
    assert page.evaluate(ROWS_OF_TABS) == 1
    page.get_by_role("link", name="Set practice").click()
    send = page.get_by_role("button", name="Assign", exact=True)
    expect(send).to_be_in_viewport()
    send.click()

    expect(page.get_by_text("The assignment is set.")).to_be_visible()
    assert 0 < len(clicks) <= MOST_CLICKS
    classroom = Assignment.objects.get().classroom
    assert (classroom.age_band, classroom.memberships.count()) == ("7", 2)
