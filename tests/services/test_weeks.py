"""Practice that repeats, and the goal of days."""

from datetime import UTC, date, datetime, timedelta

import pytest
from django.db import connection

from practice import access, audiences
from practice.learning.focus import Focus
from practice.models.assignments import Assignment, Goal
from practice.reports import assignments as reports
from practice.services import assignments, classes, goals, groups, standings, weeks
from practice.services.assignments import Terms
from tests.assigning import RIGHT, assign, progress_of
from tests.cast import answer, make_child
from tests.web.test_edits import at_once

MONDAY = date(2026, 3, 16)  # Berlin's clocks go forward on the 29th
WRONG = ("3+4", 8)


def at(day, hour=9, minute=0):
    """In UTC, counting days from `MONDAY`."""
    return datetime(2026, 3, 16, hour, minute, tzinfo=UTC) + timedelta(day)


def monday(week):
    return MONDAY + timedelta(weeks=week)


def plan(owner, count=4, *, skip=(), **terms):
    terms = Terms(**{"activity": "counting", "opens_on": MONDAY, "due_on": monday(1)} | terms)
    return weeks.plan(owner, terms, until=monday(count - 1), skip=list(map(monday, skip)), now=at(0))


def stages():
    return list(Assignment.objects.order_by("opens_on").values_list("stage", flat=True))


def due(child, now):
    weeks.set_all_current(now)
    return [result.assignment for result in reports.due(child, now=now)]


@pytest.fixture(autouse=True)
def _in_berlin_since_last_year(classroom, child, classmate):
    classes.change_settings(classroom, {"time_zone": "Europe/Berlin"})
    classroom.memberships.update(joined_at=at(-200))


def test_a_week_is_set_at_local_midnight_on_either_side_of_a_clock_change(classroom, child):
    series = plan(classroom)
    assert [week.due_on for week in series] == [monday(n) + timedelta(6) for n in range(4)]
    for week, midnight in ((series[1], at(6, 23)), (series[2], at(13, 22))):
        assert week not in due(child, midnight - timedelta(seconds=1))
        assert due(child, midnight)[0] == week
    assert due(child, at(14)) == [series[2], series[1]]  # the first week is long overdue


def test_a_week_that_passed_while_the_site_was_off_is_never_set(classroom, child):
    series = plan(classroom, 5, skip=[3])
    assert due(child, at(18)) == [series[2]]
    assert weeks.set_all_current(at(18)) == weeks.set_all_current(at(23)) == 0
    assert stages() == ["set", "planned", "set", "skipped", "planned"]
    assert set(access.assignments_known_to(child)) == {series[0], series[2]}


def test_an_archived_class_is_set_nothing(classroom):
    plan(classroom)
    classes.archive(classroom, now=at(1))
    assert weeks.set_all_current(at(8)) == 0


def test_servers_that_all_look_at_once_set_a_week_once(transactional_db, classroom):
    plan(classroom)
    counts = []
    at_once(*[lambda: counts.append(weeks.set_all_current(at(7)))] * 3)
    assert sorted(counts) == [0, 0, 1]
    assert stages() == ["set", "set", "planned", "planned"]


def test_skipping_and_stopping_can_be_undone_and_spare_started_weeks(classroom, child):
    series = plan(classroom)
    weeks.set_all_current(at(7))
    goals.begin(child, series[1], now=at(7))
    assert not weeks.skip(series[1])
    weeks.skip_following(series[0])
    assert stages() == ["set", "set", "skipped", "skipped"]
    weeks.put_back(series[2], now=at(15))
    weeks.put_back(series[3], now=at(15))
    assert stages() == ["set", "set", "set", "planned"]


def test_later_weeks_take_only_what_changed(classroom, child):
    first, second, third, fourth = plan(classroom)
    other = plan(classroom)[3]
    own = Focus(["times_7"])
    assignments.change(third, Terms("counting", own, opens_on=monday(2), due_on=third.due_on), now=at(0))
    friday = monday(1) + timedelta(4)
    edit = Terms("counting", target=15, opens_on=monday(1), due_on=friday, children=[child])
    weeks.change_with_following(second, edit, now=at(0))
    after = [assignments.terms_of(week) for week in first.weeks]
    assert [one.target for one in after] == [10, 15, 15, 15]
    assert [one.children for one in after] == [None, [child], [child], [child]]
    assert [one.due_on.weekday() for one in after] == [6, 4, 4, 4]
    assert [one.focus for one in after] == [Focus(), Focus(), own, Focus()]
    assert other.weeks.filter(target=10).count() == 4

    weeks.change_with_following(second, Terms("hunt", goal=Goal.ROUNDS, opens_on=monday(1)), now=at(0))
    assert assignments.terms_of(first.weeks[2]).focus == Focus()  # Echt Schaf has no sums
    weeks.delete_with_following(third)
    assert list(first.weeks) == [first, second]
    assert not Assignment.objects.filter(pk=fourth.pk).exists()


def listed(assignment):
    return [result.label for result in reports.of_assignment(assignment).children]


def test_a_child_who_changes_group_gets_its_open_work_and_keeps_earlier_weeks(classroom, child, classmate):
    mia, ben = child.memberships.get(), classmate.memberships.get()
    groups.put_by_name(classroom, {mia: "Owls", ben: "Wrens"}, now=at(0))
    owls, wrens = (plan(classroom, group=groups.named(classroom, name)) for name in ("Owls", "Wrens"))
    weeks.set_all_current(at(7))
    noor = make_child("Noor", classroom=classroom)
    groups.put_by_name(classroom, {mia: "Wrens", noor.memberships.get(): "Wrens"}, now=at(9))
    assert due(child, at(9)) == due(noor, at(9)) == [wrens[1]]
    shown = [listed(week) for week in Assignment.objects.filter(stage="set").order_by("pk")]
    assert shown == [["Mia"], [], ["Ben"], ["Ben", "Mia", "Noor"]]
    assert owls[0] in access.assignments_known_to(child)


def test_deleting_a_group_gives_its_work_to_nobody_else(classroom, child, classmate):
    groups.put_by_name(classroom, {child.memberships.get(): "Owls"}, now=at(0))
    work = assign(classroom, group=classroom.groups.get(), now=at(0))
    groups.delete(work.group, now=at(1))
    groups.put_by_name(classroom, {classmate.memberships.get(): "Owls"}, now=at(1))
    assert audiences.of([work])[work.pk].set_for == {child.pk}
    classroom.delete()
    connection.check_constraints()


def test_a_day_counts_once_by_the_classs_own_midnight(classroom, child):
    work = assign(classroom, activity="counting", goal=Goal.DAYS, target=3, per_day=2, now=at(0))

    def plays(answers, now):
        play = answer(child, answers, assignment=work, now=now)
        return play, progress_of(child, work)

    _, progress = plays([RIGHT, WRONG, RIGHT, WRONG, RIGHT, RIGHT], at(0))
    assert (progress.count, progress.right, progress.first_tries) == (1, 2, 3)
    assert due(child, at(0)) == [work]  # until it has been celebrated
    goals.celebrate(progress)
    plays([RIGHT], at(0, 22, 59))
    assert due(child, at(0, 22, 59)) == []
    assert due(child, at(0, 23)) == [work]

    assert plays([RIGHT], at(1))[1].way(at(1)) == (1, 2)
    assert plays([RIGHT], at(2))[1].count == 1  # halves of two days make no day
    second, _ = plays([RIGHT], at(2))
    _, progress = plays([RIGHT, RIGHT], at(4))
    assert (progress.count, progress.done_on) == (3, MONDAY + timedelta(4))

    standings.set_counted(second, counts=False)
    assert (progress_of(child, work).count, progress_of(child, work).done_at) == (2, None)
