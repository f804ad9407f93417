import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import assert_accessible
from tests.cast import PASSWORD
from tests.mail_server import PUBLIC_URL, send_due


@pytest.mark.long
def test_a_parent_changes_their_address_and_confirms_it_on_a_phone(open_page, parent, smtp):
    laptop = open_page(parent)
    laptop.goto("/account/")
    laptop.get_by_label("New email address").fill("new@example.com")
    laptop.locator("#email").get_by_label("Current password").fill(PASSWORD)
    laptop.get_by_role("button", name="Change email address").click()
    expect(laptop.get_by_role("button", name="Keep my old address")).to_be_visible()
    assert_accessible(laptop)

    send_due()
    [mail] = smtp.received()
    phone = open_page(viewport={"width": 390, "height": 750})
    phone.goto(re.search(rf"{PUBLIC_URL}(\S+)", mail.get_content())[1])
    phone.get_by_label("Email address").fill(parent.email)
    phone.get_by_label("Password", exact=True).fill(PASSWORD)
    phone.keyboard.press("Enter")
    expect(confirm := phone.get_by_role("button", name="Yes, it is mine")).to_be_visible()
    assert_accessible(phone)
    confirm.click()
    expect(phone.get_by_role("status")).to_have_text("new@example.com is confirmed.")
