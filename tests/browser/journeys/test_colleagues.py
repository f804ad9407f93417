"""A head teacher reads classes, and a colleague takes children over. Only the keyboard is used."""

from datetime import timedelta

import pytest
from django.utils import timezone, translation
from django.utils.translation import gettext
from playwright.sync_api import expect

from practice.activities.checks import papers
from practice.services import classes, groups
from practice.services.assignments import Terms
from tests.browser.screens import assert_accessible
from tests.browser.test_reports import NARROW, SMALLEST, assert_no_sideways_scroll, sides
from tests.cast import answer, make_adult, make_child
from tests.checking import set_check, sit

CLASSES_ON_A_PAGE = 20


def enter(page, role, name):
    with page.expect_navigation():
        page.get_by_role(role, name=gettext(name), exact=True).press("Enter")


def assert_usable(page):
    assert_accessible(page)
    assert_no_sideways_scroll(page)


@pytest.fixture(params=["en", "de", "nl"])
def phone_of(request, open_page):
    with translation.override(request.param):
        yield lambda who: open_page(who, viewport=NARROW, locale=request.param)


def pass_on(sender, receiver):
    assert_usable(sender)
    receiver.goto("/invite/#" + sender.input_value("#link").partition("#")[2])
    expect(receiver.get_by_role("button", name=gettext("Accept"), exact=True)).to_be_visible()


def test_a_head_reads_a_class_and_is_offered_nothing_to_change(phone_of, teacher, classroom, child):
    answer(child, [("8+5", 12)] * 12, now=timezone.now())
    desk, office = phone_of(teacher), phone_of(make_adult("head@example.com"))
    desk.goto(f"/classes/{classroom.public_id}/")
    enter(desk, "link", "Settings")
    enter(desk, "button", "Invite a reader")
    pass_on(desk, office)
    assert_usable(office)
    enter(office, "button", "Accept")
    expect(office.locator("#children")).to_contain_text("Mia")
    for tab in ("Progress", "Assignments", "Markbook"):
        enter(office, "link", tab)
        assert_usable(office)
        expect(office.locator("main form[method=post]")).to_have_count(0)
    enter(office, "link", "Your access")
    assert_usable(office)
    enter(office, "link", "Classes")
    assert_usable(office)

    enter(desk, "link", "Done")
    assert_usable(desk)
    enter(desk, "link", "Remove")
    assert_usable(desk)
    with desk.expect_navigation():
        desk.locator("main button.danger").press("Enter")
    office.reload()
    expect(office.locator(".overview")).to_have_count(0)


def test_a_mixed_class_splits(phone_of, teacher, other_teacher, classroom, child, classmate):
    now = timezone.now()
    groups.put_by_name(classroom, {child.memberships.get(): "Wrens"}, now=now)
    classes.create(other_teacher, name="Oak", age_band="7", time_zone="UTC", now=now)
    desk, next_door = phone_of(teacher), phone_of(other_teacher)
    desk.goto(f"/classes/{classroom.public_id}/children/")
    desk.get_by_role("checkbox", name="Mia").press("Space")
    enter(desk, "button", "Offer to a colleague")
    pass_on(desk, next_door)
    enter(desk, "link", "Done")
    assert_usable(desk)
    expect(next_door.locator("[name=name]")).to_be_hidden()
    next_door.get_by_label(gettext("A new class")).press("Space")
    next_door.locator("[name=name]").fill("Elm")
    assert_usable(next_door)
    enter(next_door, "button", "Accept")
    expect(next_door.locator(".pupils bdi")).to_have_text(["Mia"])
    expect(next_door.locator("h1")).to_have_text("Elm")
    desk.reload()
    expect(desk.locator(".pupils bdi")).to_have_text(["Ben"])
    assert_usable(desk)


def test_a_schools_classes_print_on_one_page(open_page, teacher):
    now = timezone.now() - timedelta(2)
    for number in range(CLASSES_ON_A_PAGE):
        room = classes.create(teacher, name=f"Year {number} Willow", age_band="7", time_zone="UTC", now=now)
        pupil, check = make_child(classroom=room), set_check(room, length=2, now=now)
        for one, marks in ((check, "rw"), (papers.repeat(check, Terms(), now=now), "rr")):
            sit(pupil, one, marks, now=now)
    for language in ("en", "de", "nl"):
        page = open_page(teacher, locale=language)
        page.goto("/classes/")
        expect(page.locator(".overview td a")).to_have_count(CLASSES_ON_A_PAGE)
        assert_accessible(page)
        page.emulate_media(media="print")
        assert page.evaluate(SMALLEST) >= 7.99
        assert sides(page) == 1, language
