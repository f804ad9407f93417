"""A teacher's pages, on a tablet and on a phone."""

from datetime import timedelta

from django.utils import timezone

from tests.browser.screens import PHONE, TABLET
from tests.cast import answer

OVERHANG = "return document.documentElement.scrollWidth - innerWidth"


def test_a_teacher_goes_from_the_classes_to_a_fact_and_assigns_it(open_tab, teacher, classroom, child):
    for ago in range(3, 0, -1):
        answer(child, [("7+3", 10)], ms=8000, now=timezone.now() - timedelta(ago))
    tab = open_tab(teacher)
    for size in (TABLET, PHONE | {"width": 512}):  # its window cannot be narrower
        tab.resize(size)
        tab.goto("/classes/")
        assert "1 of 1" in tab.text(".overview")
        for control, arrived in (
            (".class-name", "#arrivals"),
            (".class-tabs a:nth-child(2)", "#children"),
            (".progress-pages a[href*='facts']", ".class-grid"),
            (".facts a.recall:not(.shade-0)", ".recall-set"),
        ):
            assert tab.run(OVERHANG) <= 0
            tab.tap(control)
            tab.find(arrived)
    tab.tap(".recall-set button")
    tab.until(classroom.assignments.exists, "the fact to be set")


def test_a_colleague_takes_a_child_over(open_tab, teacher, other_teacher, classroom, child):
    tab = open_tab(teacher)
    tab.goto(f"/classes/{classroom.public_id}/children/")
    tab.tap(".pupils input")
    tab.tap("[formaction$='/offer/']")
    token = tab.find("#link").get_property("value").partition("#")[2]
    tab.sign_in(other_teacher)
    tab.goto(f"/invite/#{token}")
    tab.find(".take-over [name=name]").send_keys("Elm")
    tab.tap(".take-over .action:not(.quiet)")
    assert tab.text(".pupils bdi") == "Mia"
    assert child.memberships.get(left_at=None).classroom.name == "Elm"
