import re

import pytest
from playwright.sync_api import expect

from practice.models.classes import Classroom
from practice.rosters import MAX_BYTES, read_pasted
from practice.services import roster
from tests.browser.screens import assert_accessible
from tests.cast import NOW

SCHOOL = "Imie;Nazwisko;Class\nŁukasz;Wałęsa;1a\nZofia;Nowak;1a\nJan;Kowal;2b\n".encode("cp1250")


def choose_file(page, data):
    page.get_by_label("Or choose a file").set_input_files({"name": "a.csv", "mimeType": "", "buffer": data})


def assert_narrow_enough(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= 320, page.url


@pytest.mark.long
def test_a_teacher_makes_a_class_from_a_whole_school_file(open_page, teacher):
    page = open_page(teacher, timezone_id="Europe/Warsaw", viewport={"width": 320, "height": 660})
    page.goto("/classes/")
    page.get_by_label("Class name").fill("Owls")
    page.get_by_role("button", name="Create class").click()

    choose_file(page, b"x" * (MAX_BYTES + 1))
    expect(page.get_by_role("alert")).to_contain_text("larger than 5 MB")
    choose_file(page, SCHOOL)
    page.get_by_label("Encoding").select_option("windows-1250")
    expect(page.locator(".lines")).to_contain_text("Łukasz Wałęsa")
    page.get_by_label("Class in the list").select_option("1a")
    expect(page.get_by_role("heading", name="2 children will be added")).to_be_visible()
    assert_narrow_enough(page)
    assert_accessible(page)
    page.get_by_role("button", name="Add to the class").click()

    expect(page.get_by_role("heading", name="Signed in today: 0 of 2")).to_be_visible()
    assert_narrow_enough(page)
    assert_accessible(page)
    room = Classroom.objects.get()
    assert room.time_zone == "Europe/Warsaw"
    assert sorted(row.child.full_name for row in room.memberships.all()) == ["Zofia Nowak", "Łukasz Wałęsa"]

    page.get_by_role("link", name="Children", exact=True).click()
    page.get_by_label("Tick everyone").check()
    assert_narrow_enough(page)
    page.get_by_role("button", name="Take out of the class").click()
    expect(page.get_by_role("button", name="Put back")).to_have_count(2)


@pytest.mark.long
def test_cards_print_eight_to_a_sheet_of_a4_or_letter(open_page, teacher, classroom):
    roster.add(classroom, read_pasted("\n".join(["Mia Keller"] * 16)).entries, now=NOW)
    page = open_page(teacher)
    page.goto(f"/classes/{classroom.public_id}/cards/")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2, paper
