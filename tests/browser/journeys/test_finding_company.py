"""The pages round a shared game: they fit, pass axe, and take the taps that the manual promises."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from practice.models.plays import Play
from practice.models.shared_tables import SharedTable
from tests.browser.screens import ALL_SIZES, PHONE, SIZES, assert_accessible, assert_fits, assert_readable
from tests.cast import client_for, make_child
from tests.together import tap

NAMES = {"Konstantina": "zebra", "Ida": "frog", "Noor": "whale", "Oluwaseun": "lion"}


def check(page, sizes=ALL_SIZES):
    assert_fits(page, sizes)
    assert_readable(page, sizes)
    assert_accessible(page)


def go(page, role, name):
    with page.expect_navigation():
        page.get_by_role(role, name=name).first.click()


def arrives_in_a_play(page):
    page.wait_for_url("**/sheepless/*/")
    return Play.objects.latest("pk")


@pytest.fixture
def others(classroom):
    return [make_child(name, classroom=classroom, avatar=animal) for name, animal in NAMES.items()]


def test_a_table_of_six_takes_three_taps_from_its_host_and_two_from_a_guest(
    open_page, child, classmate, others
):
    mia, ben = (open_page(who, in_class=True) for who in (child, classmate))
    for page in (mia, ben):
        page.goto("/")
        go(page, "link", "Play together")
    check(mia)
    go(mia, "button", "Sheepless Nights")
    expect(ben.get_by_role("button", name="Mia")).to_be_visible()
    check(mia)
    for friend in others:
        tap(client_for(friend), "sit", SharedTable.objects.get())
    expect(ben.get_by_role("button", name="Oluwaseun")).to_be_visible()
    assert_fits(ben, ALL_SIZES)
    go(ben, "button", "Mia")
    expect(ben.get_by_text("Mia will start the game")).to_be_visible()
    expect(mia.get_by_text("Ben")).to_be_visible()
    for page in (mia, ben):
        assert_fits(page, ALL_SIZES)
    go(mia, "button", "Play")
    assert len(arrives_in_a_play(ben).seating) == 6


def test_a_parent_joins_from_their_phone_and_takes_over_as_host(open_page, child, parent):
    mia, phone = open_page(child), open_page(parent, viewport=PHONE)
    phone.goto("/")
    go(phone, "link", "Join your child’s table")
    check(phone)
    mia.goto(reverse("together:lobby"))
    go(mia, "button", "Sheepless Nights")
    go(phone, "button", "Mia")
    check(phone)
    go(mia, "button", "Leave the table")
    go(mia, "button", "Grown-up")
    phone.get_by_text("Tens").click()
    go(phone, "button", "Play")
    assert arrives_in_a_play(mia).settings["deck"] == "tens"


def test_a_family_taps_faces_on_one_device_by_keyboard(open_page, parent, child):
    make_child("Leo", parent=parent, avatar="lion")
    page = open_page(parent)
    page.goto("/")
    go(page, "button", "Hand over to play")
    check(page)
    go(page, "link", "Play together")
    page.get_by_label("Mia").press("Space")
    page.get_by_role("button", name="Next").press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("two to six")
    for name in ("Leo", "Grown-up 1"):
        page.get_by_label(name).press("Space")
    check(page)
    go(page, "button", "Next")
    check(page)
    page.get_by_label("Echt Schaf").press("Space")
    expect(page.get_by_label("Open hands")).to_be_hidden()
    check(page)
    page.get_by_label("Sheepless Nights").press("Space")
    page.get_by_label("Open hands").press("Space")
    go(page, "button", "Play")
    assert [str(seat.child) for seat in arrives_in_a_play(page).seating] == ["Mia", "Leo", "None"]


def test_a_classmate_joins_a_class_tablet_with_their_pictures(open_page, child, classmate, others):
    page = open_page(child, in_class=True)
    page.goto(reverse("together:lobby"))
    go(page, "link", "On this device")
    check(page, SIZES)
    go(page, "link", "Ben")
    for picture in classmate.memberships.get().picture_list:
        page.locator(f'button[value="{picture}"]').click()
    expect(page.get_by_label("Ben")).to_be_checked()
    go(page, "button", "Next")
    go(page, "button", "Play")
    assert [seat.child for seat in arrives_in_a_play(page).seating] == [child, classmate]


def test_a_teacher_seats_the_class_and_watches_it_sit_down(
    open_page, teacher, classroom, child, classmate, others
):
    desk, mia = open_page(teacher), open_page(child, in_class=True)
    desk.goto(reverse("classes:detail", args=[classroom.public_id]))
    go(desk, "link", "Together")
    go(desk, "button", "Seat for Sheepless Nights")
    expect(desk.locator(".awaited")).to_have_count(6)
    mia.goto(reverse("together:lobby"))
    check(mia)
    go(mia, "button", "Mia")
    expect(desk.locator(".awaited")).to_have_count(5)
    assert_accessible(desk)
    go(desk, "button", "Switch it off")
    mia.wait_for_url("**/home/")
