"""Answers with support, on every page and in every file that counts answers."""

import csv
import re

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from practice.activities.counting import runs
from practice.learning.focus import Focus
from tests.assigning import assign
from tests.cast import NOW, answer, client_for
from tests.web.open_form import OpenForm

APART = "4 of 12 right with support"


@pytest.fixture
def read(teacher, classroom, child, time_machine):
    """Mia has 2 of 3 right by herself, and then 4 of 12 with the picture."""
    time_machine.move_to(NOW)
    assignment = assign(classroom, activity="counting", goal="answers", target=6)
    answer(child, [("2+2", 4), ("2+2", 5), ("2+1", 3)], assignment=assignment)
    child.always_picture = True
    child.save()
    play = answer(child, [("13-4", 8)] * 8 + [("13-4", 9)] * 4, assignment=assignment)
    rows = {"class": classroom, "child": child, "play": play, "assignment": assignment}
    client = client_for(teacher)

    def text_of(route, of, **query):
        reply = client.get(reverse(route, args=[rows[name].public_id for name in of.split()]), query)
        assert reply.status_code == 200, route
        if reply.streaming:
            return list(csv.DictReader(reply.getvalue().decode("utf-8-sig").splitlines()))
        return " ".join(strip_tags(reply.text.replace("<", " <")).split())

    return text_of


def test_pages_and_prints_keep_them_out_of_accuracy(read):
    pages = {
        "child": ("reports:child", "reports:plays"),
        "child play": ("reports:play",),
        "assignment": ("assignments:detail",),
        "class": (
            *("reports:classroom", "reports:class_skills", "reports:every_report", "reports:evening"),
            *("markbook:page", "groups:arrange"),
        ),
    }
    for of, routes in pages.items():
        for route in routes:
            text = read(route, of)
            assert APART in text, route
            assert not re.search(r"\b(6( of |/)15|2( of |/)15|0 of 0)\b", text), route


def test_a_fact_that_was_asked_only_with_the_picture_is_neither_missed_nor_unseen(read):
    assert f"Mia got {APART}" in read("reports:fact", "child", fact="13-4")
    assert "Mia Only with support" in read("reports:class_fact", "class", fact="13-4")
    assert "Mia Not seen" in read("reports:class_fact", "class", fact="13-5")


def test_exports_give_them_columns_of_their_own(read):
    columns = ("First tries", "Right first time", "First tries with support", "Right with support")
    for route in ("reports:class_summary", "markbook:export"):
        (row,) = read(route, "class")
        assert [row[name] for name in columns] == ["3", "2", "12", "4"], route
    helps = [row["Help"] for row in read("reports:class_attempts", "class")]
    assert [one == "With support" for one in helps] == [False] * 3 + [True] * 12


def test_the_teacher_sets_support_and_the_child_gets_the_picture(teacher, child):
    def is_pictured():
        child.refresh_from_db()
        play = runs.start(child, focus=Focus(), length=2, now=NOW)
        return 'class="help beforehand"' in client_for(child).get(play.get_absolute_url()).text

    assert not is_pictured()
    OpenForm(teacher, "family:support", child).save(always_picture="on", number_cap="10")
    assert (is_pictured(), child.number_cap) == (True, 10)


def test_a_filter_narrows_them_too(read):
    assert f"Subtraction Mia got {APART}" in read("reports:child", "child", op="-")
    assert APART not in read("reports:child", "child", op="+").partition("Clear the filter")[0]


def test_a_parent_sees_them_on_the_family_page(read, parent):
    text = " ".join(strip_tags(client_for(parent).get(reverse("family:home")).text).split())
    assert "Right first time 2 of 3" in text and "With support 4 of 12 right" in text
