import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from practice.models.people import Child
from tests.browser.screens import assert_accessible
from tests.cast import PASSWORD, answer, make_child

NARROW = {"width": 320, "height": 660}


def check(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= NARROW["width"]
    assert_accessible(page)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_parent_signs_up_and_adds_a_child_in_the_browsers_time_zone(open_page):
    page = open_page(viewport=NARROW, timezone_id="Asia/Kolkata")
    page.goto("/sign-up/")
    page.get_by_label("Email address").fill("ada@example.com")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Create account")
    page.get_by_role("link", name="Add a child").click()
    page.get_by_label("First name").fill("Noor")
    page.get_by_label("7 years").check()
    page.get_by_role("radio", name="Whale").check()
    check(page)
    press(page, "Add child")
    expect(page.get_by_role("heading", name="Noor")).to_be_visible()
    child = Child.objects.get()
    assert (child.avatar, child.age_band) == ("whale", "7")
    assert child.time_zone in ("Asia/Kolkata", "Asia/Calcutta")


def test_each_letter_prints_on_one_page(open_page, teacher, classroom):
    for name in ("Mia", "Wolfgang-Maximilian " * 3, "Noor"):
        make_child(name, family_name=name, classroom=classroom)
    page = open_page(teacher)
    page.goto(reverse("family:class_links", args=[classroom.public_id]))
    press(page, "Letters for the whole class")
    page.wait_for_url("**/letters/*")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 3


@pytest.mark.long
def test_a_letter_joins_two_histories_and_its_token_is_in_no_address(open_page, teacher, classroom, parent):
    answer(make_child("Mia", classroom=classroom), [("3+4", 7)])
    answer(make_child("Mia", parent=parent), [("9-2", 6)])
    school = open_page(teacher, viewport=NARROW)
    school.goto(reverse("family:class_links", args=[classroom.public_id]))
    check(school)
    press(school, "Letter Mia")
    token = school.locator(".letter .code").inner_text().replace("-", "")

    home, addresses = open_page(viewport=NARROW), []
    home.on("request", lambda request: addresses.extend([request.url, request.headers.get("referer", "")]))
    home.goto(f"/invite/#{token}", wait_until="commit")
    home.get_by_role("link", name="I already have an account").click()
    home.get_by_label("Email address").fill(parent.email)
    home.get_by_label("Password").fill(PASSWORD)
    press(home, "Sign in")
    home.get_by_label("Yes, this is Mia").check()
    check(home)
    press(home, "Continue")
    press(home, "Join the records")
    expect(home.get_by_text("Mia in Maple class is now linked")).to_be_visible()
    assert [address for address in addresses if token in address] == []
    assert Child.objects.get(guardianships__adult=parent).day_totals.values_list(
        "first_tries", "right"
    ).get() == (2, 1)
