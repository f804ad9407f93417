"""A timed check keeps its own clock and storage, and a teacher's forms lean on `:has()` and date fields."""

from django.urls import reverse
from django.utils import timezone

from tests.checking import set_check


def test_a_timed_check_outlives_a_reload_and_takes_what_was_typed(open_tab, classroom, child):
    set_check(classroom, facts=["7x8"], skills=(), seconds=15, now=timezone.now())
    tab = open_tab(child, in_class=True)
    tab.goto(reverse("child:home"))
    for control in (".due-first", "[data-go]"):
        tab.tap(control)
    tab.find(".asking")
    tab.assert_fits()
    tab.tap('[data-n="5"]')
    tab.driver.refresh()
    tab.until(lambda: tab.text(".blank b") == "5", "what was typed to come back")
    tab.tap('[data-n="6"]')
    assert tab.text("#verdict") == "You got 1 right!"
    tab.assert_fits()


def test_a_group_is_made_and_gets_weeks_of_practice(open_tab, teacher, classroom, child):
    tab = open_tab(teacher)
    tab.goto(reverse("groups:arrange", args=[classroom.public_id]))
    for control in (".group-choice input", ".groups-send button", ".group-links a"):
        tab.tap(control)
    for control in ("[name=repeats]", "#setter-weeks label:nth-child(3)", ".setter-send button"):
        tab.tap(control)
    assert len(tab.boxes(".week-list li")) == 6
    weeks = classroom.groups.get().assignments.order_by("opens_on")
    assert [week.stage for week in weeks] == ["set", "planned", "skipped", *["planned"] * 3]
    tab.goto(reverse("markbook:page", args=[classroom.public_id]))
    assert len(tab.boxes(".markbook td .assignment-status")) == 1
