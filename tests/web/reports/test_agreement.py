"""A page, its printed reports and its exports show the same figures."""

import re
from datetime import date, timedelta

import pytest
from django.urls import reverse
from django.utils import translation

from practice.learning.facts import Op
from practice.learning.skills import Skill, facts_of
from practice.learning.tries import Source
from practice.reports.child import NextStep
from practice.reports.figures import Tally
from practice.web.assignments.words import curriculum
from practice.web.reports import words
from practice.web.reports.home_tips import tip_for
from tests.cast import NOW, answer, client_for
from tests.web.reports.pages import read, url
from tests.web.reports.test_class_views import downloaded

SCATTERED = [(key, 0) for key in ("2+3", "4+4", "9-4", "7+3", "12+4", "8+5", "30+20", "47+25", "3x4", "7x8")]


@pytest.mark.parametrize(
    ("query", "right", "tries"), [("kind=own", 2, 3), ("op=-", 5, 9), ("op=-&kind=question", 4, 7)]
)
def test_a_filter_reaches_the_page_the_print_and_both_exports(teacher, classroom, child, query, right, tries):
    answer(child, [("9-4", 5), ("9-4", 6)], now=NOW - timedelta(60))
    answer(child, [("3+4", 7)] * 6 + [("9-4", 5)] * 3 + [("8-2", 1)] * 2)
    answer(child, [("9-4", 5), ("9-4", 4), ("1+1", 2)], source=Source.PLAYED)
    client, query = client_for(teacher), f"?period=all&{query}"
    assert f"The class got {right} of {tries} right" in read(client, url("classroom", classroom) + query)
    for page in (url("every_report", classroom), url("evening", classroom), url("child", child)):
        assert f"Mia got {right} of {tries} right" in read(client, page + query)
    (row,) = downloaded(client, url("class_summary", classroom) + query)
    assert (row["Right first time"], row["First tries"]) == (str(right), str(tries))
    for export in (url("class_attempts", classroom), url("child_attempts", child)):
        marks = [int(row["Right (1 or 0)"]) for row in downloaded(client, export + query)]
        assert (sum(marks), len(marks)) == (right, tries)


@pytest.mark.parametrize("easy", [0, 30])
def test_needs_help_finds_trouble_that_is_spread_over_skills(teacher, classroom, child, easy):
    answer(child, [("5x5", 25)] * easy + SCATTERED)
    client = client_for(teacher)
    assert "Across several skills Mia (0 of 10)" in read(client, url("classroom", classroom))
    assert "Next to work on" in read(client, url("child", child))


def test_a_group_counts_every_wrong_answer_and_names_its_assignment(teacher, classroom, child):
    answer(child, [("6+7", 12), ("8+5", 12), ("9+5", 13)] * 3 + [("8+5", None)] * 2)
    client = client_for(teacher)
    text = read(client, url("classroom", classroom))
    assert "Mia (0 of 11)" in text
    assert "9 of the 11 wrong answers" in text
    quick = reverse("assignments:quick_for_class", args=[classroom.public_id])
    form = client.get(url("classroom", classroom)).text.split(f'action="{quick}"')[1].split("</form>")[0]
    fields = {}
    for name, value in re.findall(r'name="(\w+)" value="([^"]*)"', form):
        fields.setdefault(name, []).append(value)
    client.post(quick, fields)
    assignment = classroom.assignments.get()
    assert (assignment.title, len(assignment.focus.picked)) == ("Crossing ten", 3)


@pytest.mark.parametrize("skill", [skill for skill in Skill if not skill.table])
def test_the_picture_for_home_shows_what_the_steps_do(skill):
    for fact in facts_of(skill)[:: len(facts_of(skill)) // 20 | 1]:
        activity = tip_for(NextStep(skill, [fact], Tally()), "Mia")
        assert activity.fact.op is (Op.SUB if skill is Skill.SUBTRACT_WITHIN_10 else Op.ADD)
        assert str(activity.fact.whole) in re.findall(r"\d+", " ".join(activity.steps))


@pytest.mark.parametrize(
    ("language", "count", "day", "year"),
    [
        ("en", "999 of 12,345", ("3", "Oct"), "Year "),
        ("de", "999 von 12.345", ("3.", "Okt"), "Schuljahr"),
        ("nl", "999 van 12.345", ("3", "okt"), "leerjaar"),
    ],
)
def test_figures_are_written_as_the_language_writes_them(language, count, day, year):
    with translation.override(language):
        assert words.count_of(Tally(999, 12345)) == count
        assert words.short_date(date(2026, 10, 3)) == day
        assert year in curriculum(Skill.CROSSING_TEN)


def test_a_file_is_named_in_the_readers_language_with_its_filter(teacher, classroom, child):
    response = client_for(teacher).get(
        url("child_attempts", child) + "?op=-", headers={"accept-language": "de"}
    )
    assert re.search(r"mia-\w+-subtraktion-\d{4}-\d\d-\d\d\.csv", response["Content-Disposition"])
    assert "attempts" not in response["Content-Disposition"]
