"""Whatever happens to a class, an assignment keeps its results."""

from datetime import timedelta
from importlib import import_module
from pathlib import Path

import pytest
from django.apps import apps

from practice import access, migrations
from practice.models.assignments import Assignment, Progress
from practice.models.classes import Membership
from practice.reports import assignments as reports
from practice.services import assignments, classes, goals
from practice.services.assignments import Terms
from tests.assigning import RIGHT, assign
from tests.cast import NOW, answer, make_child

DAY = timedelta(days=1)
MIA_DONE, BEN_NOT = ("Mia", "done", False), ("Ben", "not_started", False)


@pytest.fixture
def work(child, classmate, classroom):
    """Mia has done it, and Ben has not started."""
    Membership.objects.update(joined_at=NOW - 100 * DAY)
    assignment = assign(classroom, target=1, due_on=NOW.date())
    answer(child, [RIGHT], assignment=assignment)
    return assignment


def shown(assignment):
    results = reports.of_assignment(Assignment.objects.get(pk=assignment.pk)).children
    return [(result.label, result.status, result.has_left) for result in results]


def test_moving_up_keeps_everyone(work, classroom):
    classes.move_up(classroom, name="Oak", age_band="7", now=NOW + DAY)
    assert shown(work) == [BEN_NOT, MIA_DONE]


def test_whoever_started_stays_after_a_move_and_is_marked(work, classroom, teacher):
    oak = classes.create(teacher, name="Oak", age_band="6", time_zone="UTC", now=NOW)
    classes.move(classroom.memberships.all(), to=oak, now=NOW + DAY)
    assert shown(work) == [("Mia", "done", True)]


def test_whoever_started_stays_after_an_edit_of_who_but_cannot_play_on(work, child, classmate):
    assignments.change(work, Terms(children=[classmate]), now=NOW)
    assert shown(work) == [BEN_NOT, MIA_DONE]
    assert not access.assignments_for(child)


def test_a_closed_one_keeps_those_who_never_started_until_it_is_reopened(work, classroom, child, classmate):
    assignments.close(work, now=NOW + DAY)
    classes.take_out(classmate.memberships.all(), now=NOW + 2 * DAY)
    assignments.change(work, Terms(children=[child, make_child("Noor", classroom=classroom)]), now=NOW)
    assert shown(work) == [MIA_DONE, ("Ben", "not_started", True)]
    assignments.reopen(work)
    assert shown(work) == [MIA_DONE, ("Noor", "not_started", False)]


def test_a_chosen_child_who_is_out_during_an_edit_has_it_on_coming_back(work, child, classmate):
    assignments.change(work, Terms(children=[child, classmate]), now=NOW)
    classes.take_out(classmate.memberships.all(), now=NOW)
    assignments.change(work, Terms(children=[child], title="New name"), now=NOW)
    classes.put_back(classmate.memberships.get())
    assert shown(work) == [BEN_NOT, MIA_DONE]


def test_another_time_zone_makes_nobody_late_even_after_a_recount(work, classroom, child):
    classes.change_settings(classroom, {"time_zone": "Pacific/Auckland"})
    assert MIA_DONE in shown(work)
    goals.recount(child, work.pk)
    assert MIA_DONE in shown(work)


def test_an_edit_that_was_read_before_a_close_or_a_delete_undoes_neither(work):
    stale, staler = (Assignment.objects.get(pk=work.pk) for _ in range(2))
    assignments.close(work, now=NOW)
    assignments.change(stale, Terms(title="Edited"), now=NOW)
    assert Assignment.objects.values_list("title", "closed_at").get() == ("Edited", NOW)
    assignments.delete(work)
    with pytest.raises(Assignment.DoesNotExist):
        assignments.change(staler, Terms(), now=NOW)
    assert not Assignment.objects.exists()


def test_the_migration_finds_the_same_for_what_was_stored_before(work, classroom, classmate):
    assignments.close(work, now=NOW + 3 * DAY)
    classes.take_out(classmate.memberships.all(), now=NOW + 4 * DAY)
    for name, days in (("Overdue", 2), ("After", 5)):
        Membership.objects.create(classroom=classroom, child=make_child(name), joined_at=NOW + days * DAY)
    work.closed_for.clear()
    Progress.objects.update(done_on=None)
    (file,) = Path(migrations.__file__).parent.glob("*_lasting_results.py")
    migration = import_module(f"practice.migrations.{file.stem}")
    migration.note_the_day_of_each_finish(apps, None)
    migration.note_who_had_each_closed_assignment(apps, None)
    classes.change_settings(classroom, {"time_zone": "Pacific/Auckland"})
    assert shown(work) == [MIA_DONE, ("Ben", "not_started", True)]
