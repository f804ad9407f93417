import re
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from benchmarks import school_year
from practice.learning.focus import Focus
from practice.models.assignments import Assignment
from practice.services import assignments
from tests.browser.screens import assert_accessible
from tests.cast import answer, make_child
from tests.web.reports.pages import url

NARROW = {"width": 320, "height": 640}


def assert_no_sideways_scroll(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def sides(page, paper="Letter"):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


@pytest.fixture
def struggling(transactional_db, child):
    now = timezone.now()
    answer(child, [("3+4", 7), ("2+2", 4)], now=now - timedelta(3))
    answer(child, [("8+5", 12), ("9+4", 12), ("13-4", 8), ("7+6", 13)] * 3, now=now)
    return child


@pytest.mark.long
def test_a_parent_filters_the_chart_opens_a_fact_and_leaves_a_play_out(open_page, parent, struggling):
    page = open_page(parent, viewport=NARROW)
    page.goto(url("child", struggling))
    page.get_by_text("Filter these answers").click()
    page.get_by_label("Operation").select_option(label="Subtraction")
    page.get_by_role("button", name="Filter").click()
    expect(page.locator(".note", has_text="Filtered")).to_contain_text("Subtraction · 0 of 3")
    page.get_by_text("Show as a table").first.click()
    for layer in page.locator(".layers > details > summary").all():
        layer.click()
    assert_no_sideways_scroll(page)
    assert_accessible(page)

    page.get_by_role("link", name="8 + 5 = 13: Learning").click()
    expect(page.get_by_text("12, not right")).to_have_count(3)
    assert_accessible(page)
    page.locator(".attempts a").first.click()
    page.get_by_role("button", name="Leave this play out").click()
    expect(page.get_by_role("button", name="Put it back")).to_be_visible()
    assert_no_sideways_scroll(page)
    assert_accessible(page)
    page.get_by_role("link", name="Back to Mia’s progress").click()
    expect(page.locator(".lead")).to_contain_text("Mia got 2 of 2 right")


def test_one_click_sets_practice_for_just_the_children_who_need_it(open_page, teacher, classroom, struggling):
    answer(make_child("Ben", classroom=classroom), [("8+5", 13)] * 10, now=timezone.now())
    page = open_page(teacher, viewport=NARROW)
    page.goto(url("classroom", classroom))
    assert_no_sideways_scroll(page)
    assert_accessible(page)
    page.get_by_role("button", name="Assign this").click()
    expect(page.get_by_text("The assignment is set.")).to_be_visible()
    assignment = Assignment.objects.get()
    assert list(assignment.chosen.all()) == [struggling]
    assert {fact.key for fact in assignment.focus.picked} == {"8+5", "9+4", "13-4"}


@pytest.mark.long
def test_the_fullest_report_prints_on_two_sides(open_page, teacher):
    now = timezone.now()
    days = school_year.school_days(now.date(), 12)
    classroom = school_year.add_class(teacher, children=3, days=days, attempts_each=400)
    for _ in range(3):
        assignments.create_for_focus(classroom, Focus(["doubles"]), None, now=now)
    page = open_page(teacher)
    page.goto(url("child", classroom.memberships.latest("pk").child))
    expect(page.locator(".facts")).to_have_count(4)
    assert sides(page) == 1
    page.goto(url("every_report", classroom))
    assert sides(page) == 6


# The smallest text that shows, in points, and how far the widest table runs past its frame.
SMALLEST = """() => 0.75 * Math.min(...[...document.querySelectorAll("main *")]
    .filter(one => one.offsetWidth > 1)
    .filter(one => [...one.childNodes].some(node => node.nodeType == 3 && node.data.trim()))
    .map(one => parseFloat(getComputedStyle(one).fontSize)))"""
CUT_OFF = """() => Math.max(0, ...[...document.querySelectorAll(".scroll")]
    .map(one => one.scrollWidth - one.clientWidth))"""


@pytest.mark.long
def test_progress_opens_on_the_children_and_every_page_fits_a_tablet_and_prints_legibly(open_page, teacher):
    days = school_year.school_days(timezone.now().date(), 6)
    classroom = school_year.add_class(teacher, children=3, days=days, attempts_each=400)
    page = open_page(teacher, viewport={"width": 768, "height": 1024})
    page.goto(url("classroom", classroom))
    expect(page.locator("#children tbody tr").first).to_be_in_viewport()
    for name, most in (("Skills", 1), ("Facts", 1), ("Over time", 1), ("Overview", 2)):
        page.locator(".progress-pages").get_by_role("link", name=name).click()
        expect(page.locator(".progress-pages [aria-current]")).to_have_text(name)
        page.wait_for_load_state()
        assert page.evaluate(CUT_OFF) == 0
        assert_accessible(page)
        page.emulate_media(media="print")
        assert page.evaluate(SMALLEST) >= 8
        assert sides(page) <= most
        page.emulate_media(media="screen")


def test_a_teacher_changes_the_time_opens_a_square_and_assigns_it(open_page, teacher, classroom, child):
    for ago in range(3, 0, -1):
        answer(child, [("7+3", 10)], ms=4500, now=timezone.now() - timedelta(ago))
    page = open_page(teacher, viewport={"width": 360, "height": 740})
    page.goto(url("class_facts", classroom))
    expect(page.get_by_role("link", name="7 + 3: 1 secure, 1 also quick")).to_be_visible()
    assert page.evaluate(CUT_OFF) == 0
    page.get_by_label("Seconds that count as quick").fill("4")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="7 + 3: 1 secure, 0 also quick").click()
    expect(page.get_by_text("4.5 s")).to_be_visible()
    assert_no_sideways_scroll(page)
    assert_accessible(page)
    page.get_by_role("button", name="Assign this").click()
    expect(page.get_by_text("The assignment is set.")).to_be_visible()
