"""Children by weeks, and those who were done but struggled."""

import csv
import io
from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from practice.models.assignments import Assignment
from practice.services import classes, groups, standings
from tests.assigning import RIGHT, assign
from tests.cast import answer, client_for, make_child

FIRST = datetime(2026, 1, 7, 9, tzinfo=UTC)  # a Wednesday
MISSES = [("9-2", 6), ("9-2", 8), ("8+7", 14), ("6+6", 11)]


def week(number):
    return FIRST + timedelta(weeks=number)


@pytest.fixture
def term(classroom, child, classmate, time_machine):
    """Mia struggles in the second week, and Ben does not start it."""
    time_machine.move_to(week(1))
    classroom.memberships.update(joined_at=FIRST)
    first, second = (assign(classroom, target=2, title=f"Week {n}", now=week(n)) for n in range(2))
    assign(classroom, title="Not open yet", opens_on=week(2).date(), now=week(1))
    answer(child, [RIGHT, RIGHT], assignment=first, now=week(0))
    answer(classmate, [MISSES[0], RIGHT, MISSES[1], RIGHT], assignment=first, now=week(0))
    standings.set_counted(answer(child, [("5+5", 9)], assignment=second, now=week(1)), counts=False)
    answer(child, [*MISSES, RIGHT, RIGHT], assignment=second, now=week(1))
    answer(child, [("4+4", 9)], assignment=second, now=week(1) + timedelta(hours=1))
    return first, second


def get(teacher, classroom, route="markbook:page", **query):
    return client_for(teacher).get(reverse(route, args=[classroom.public_id]), query)


def exported(teacher, classroom, **query):
    return list(
        csv.reader(io.StringIO(get(teacher, classroom, "markbook:export", **query).getvalue().decode()))
    )


def test_the_export_has_a_row_for_each_child_and_columns_for_each_week(teacher, classroom, child, term):
    make_child("=Noor", classroom=classroom)
    groups.put_by_name(classroom, {child.memberships.get(): "Owls"}, now=week(1))
    heads, noor, ben, mia = exported(teacher, classroom)
    assert heads[7::4] == ["2026-01-05: Assignments", "2026-01-12: Assignments"]
    assert noor[0] == "'=Noor"
    assert ben[3:] == ["2", "1", "4", "2", "Week 0", "Done", "4", "2", "Week 1", "Not started", "0", "0"]
    assert mia[2:7] + mia[11:] == ["Owls", "2", "2", "8", "4", "Week 1", "Done, but struggled", "6", "2"]
    assert exported(teacher, classroom, group=classroom.groups.get().public_id) == [heads, mia]


@pytest.mark.parametrize("route", ["markbook:page", "assignments:detail"])
def test_a_struggle_comes_first_with_a_button_for_the_missed_facts(teacher, classroom, child, term, route):
    desk = client_for(teacher)
    url = reverse(route, args=[(classroom if route == "markbook:page" else term[1]).public_id])
    page = desk.get(url)
    (row,) = page.context["rows"]
    assert (row["child"], row["offer"]["values"]) == (child, ["9-2", "8+7", "6+6"])
    sent = {"children": child.public_id, "facts": row["offer"]["values"], "next": page.context["back"]}
    assert desk.post(row["offer"]["url"], sent).url == url
    assert list(Assignment.objects.latest("pk").chosen.all()) == [child]
    assert "Assign this" in page.text
    assert "Assign this" not in desk.get(url).text


def test_a_child_who_left_and_a_class_that_moved_up_keep_their_marks(teacher, classroom, classmate, term):
    before = exported(teacher, classroom)
    classes.take_out(classmate.memberships.all(), now=week(1))
    classes.move_up(classroom, name="Next", age_band="7", now=week(1) + timedelta(1))
    _, mia, ben = exported(teacher, classroom)
    assert (mia, ben[7:11]) == (before[2], before[1][7:11])
    page = get(teacher, classroom).text
    assert "Has left the class" in page
    assert "Assign this" not in page


def test_more_weeks_and_children_take_more_pages_and_no_more_queries(teacher, classroom, term):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            get(teacher, classroom)
        return len(captured)

    queries()
    few = queries()
    for number in range(8):
        work = assign(classroom, target=1, now=week(-1 - number))
        newcomer = make_child(f"Child {number}", classroom=classroom)
        for one in (work, term[1]):
            answer(newcomer, [*MISSES, RIGHT, RIGHT], assignment=one, now=week(1))
    assert queries() == few
    widths = [len(exported(teacher, classroom, **query)[0]) for query in ({}, {"page": 2}, {"weeks": "all"})]
    assert widths == [7 + 4 * weeks for weeks in (8, 2, 10)]
