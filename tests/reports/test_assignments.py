from datetime import UTC, date, datetime, timedelta

import pytest

from practice.models.classes import Classroom, Membership, Teaching
from practice.reports import assignments as reports
from practice.services import assignments, goals
from tests.assigning import RIGHT, assign, progress_of
from tests.cast import NOW, answer, make_child

DAY = timedelta(days=1)
TODAY = NOW.date()


@pytest.fixture(autouse=True)
def joined_long_ago(child, classmate):
    Membership.objects.update(joined_at=NOW - 100 * DAY)


def statuses(assignment):
    return {result.label: result.status for result in reports.of_assignment(assignment).children}


def due(child, now=NOW, **options):
    return [result.assignment for result in reports.due(child, now=now, **options)]


def test_each_child_has_one_of_four_statuses(child, classmate, classroom):
    assignment = assign(classroom, target=2, due_on=TODAY)
    goals.begin(classmate, assignment, now=NOW)
    answer(child, [RIGHT] * 2, assignment=assignment)
    late, _ = (make_child(name, classroom=classroom) for name in ("Cleo", "Dev"))
    Membership.objects.update(joined_at=NOW)
    answer(late, [RIGHT] * 2, assignment=assignment, now=NOW + DAY)
    assert statuses(assignment) == {
        "Ben": "in_progress",
        "Cleo": "done_late",
        "Dev": "not_started",
        "Mia": "done",
    }
    assert reports.of_assignment(assignment).finished == 2


@pytest.mark.parametrize(
    ("zone", "due_on", "ends"),
    [
        ("America/Los_Angeles", date(2026, 3, 8), datetime(2026, 3, 9, 7, tzinfo=UTC)),  # 23 hours
        ("America/Los_Angeles", date(2026, 11, 1), datetime(2026, 11, 2, 8, tzinfo=UTC)),  # 25 hours
        ("America/Santiago", date(2026, 9, 5), datetime(2026, 9, 6, 4, tzinfo=UTC)),  # midnight never comes
        ("America/Santiago", date(2026, 4, 4), datetime(2026, 4, 5, 4, tzinfo=UTC)),  # 23:00 comes twice
        ("Pacific/Auckland", date(2026, 6, 1), datetime(2026, 6, 1, 12, tzinfo=UTC)),
    ],
)
def test_a_due_date_runs_to_the_end_of_that_day_in_the_classs_zone(
    child, classmate, classroom, zone, due_on, ends
):
    classroom.time_zone = zone
    classroom.save()
    assignment = assign(classroom, target=1, due_on=due_on, now=ends - 3 * DAY)
    answer(child, [RIGHT], assignment=assignment, now=ends - timedelta(seconds=1))
    answer(classmate, [RIGHT], assignment=assignment, now=ends)
    assert statuses(assignment) == {"Mia": "done", "Ben": "done_late"}


def test_a_parents_assignment_opens_and_falls_due_in_the_childs_zone(parent):
    child = make_child(parent=parent, time_zone="Asia/Tokyo")
    assignment = assign(child, target=1, opens_on=TODAY + DAY, due_on=TODAY + DAY)
    midnight = datetime(2026, 3, 10, 15, tzinfo=UTC)
    assert (due(child, midnight - timedelta(seconds=1)), due(child, midnight)) == ([], [assignment])
    answer(child, [RIGHT], assignment=assignment, now=midnight + DAY)
    assert statuses(assignment) == {"Mia": "done_late"}


def test_a_newcomer_gets_the_classs_current_work_and_nothing_that_was_over(child, classroom):
    current, overdue = assign(classroom, due_on=TODAY + 5 * DAY), assign(classroom, due_on=TODAY + DAY)
    closed, for_mia = assign(classroom), assign(classroom, children=[child])
    assignments.close(closed, now=NOW)
    newcomer = make_child("Noor")
    Membership.objects.create(classroom=classroom, child=newcomer, joined_at=NOW + 2 * DAY)
    assert due(newcomer, NOW + 2 * DAY) == [current]
    everything = reports.of_class(classroom, list(classroom.assignments.order_by("pk")))
    assert {one.assignment: len(one.children) for one in everything} == {
        current: 3,
        overdue: 2,
        closed: 2,
        for_mia: 1,
    }


def test_leaving_the_class_or_archiving_it_takes_its_work_away(child, classmate, classroom):
    assignment = assign(classroom)
    child.memberships.update(left_at=NOW)
    assert (due(child), due(classmate), list(statuses(assignment))) == ([], [assignment], ["Ben"])
    Classroom.objects.update(archived_at=NOW)
    assert due(classmate) == []


def test_the_most_urgent_comes_first(child, classroom):
    def due_in(days, owner=classroom):
        return assign(owner, target=1, due_on=TODAY + days * DAY, now=NOW - 30 * DAY)

    undated, forgotten, later, yesterday = assign(classroom), due_in(-20), due_in(3), due_in(-1)
    at_home, finished = due_in(1, child), due_in(9)
    answer(child, [RIGHT], assignment=finished)
    assert due(child) == [finished, yesterday, at_home, later, undated, forgotten]
    goals.celebrate(progress_of(child, finished))
    assert due(child, classroom=classroom) == [yesterday, later, undated, forgotten, at_home]


def test_a_teacher_sees_only_their_own_classes_work(child, classroom, parent, teacher, other_teacher):
    club = Classroom.objects.create(name="Club", age_band="6")
    Teaching.objects.create(adult=other_teacher, classroom=club)
    Membership.objects.create(classroom=club, child=child)
    in_class, in_club, at_home = assign(classroom), assign(club), assign(child)

    def seen_by(adult):
        return {result.assignment for result in reports.newest_of_child(child, None, seen_by=adult)[0]}

    assert (seen_by(teacher), seen_by(other_teacher)) == ({in_class}, {in_club})
    assert seen_by(parent) == {in_class, in_club, at_home}


def test_a_classs_results_take_a_fixed_number_of_queries(child, classroom, django_assert_num_queries):
    for _ in range(3):
        answer(child, [RIGHT], assignment=assign(classroom, target=1))
    with django_assert_num_queries(5):
        found = reports.of_class(classroom, list(classroom.assignments.all()))
        assert [results.finished for results in found] == [1, 1, 1]
