"""A page that was open while a colleague saved undoes nothing of theirs."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from practice.learning.focus import Focus
from practice.models.assignments import Assignment
from practice.services import assignments, classes, goals
from practice.services.assignments import Terms
from tests.assigning import assign
from tests.cast import client_for, make_child
from tests.web.open_form import OpenForm
from tests.web.routes import NEW_CLASS


def test_saving_sounds_keeps_a_colleagues_cards_only(teacher, classroom):
    mine, theirs = (OpenForm(teacher, "classes:settings", classroom) for _ in range(2))
    theirs.save(cards_only="on", name="Oak")
    mine.save(sound=[])
    classroom.refresh_from_db()
    assert (classroom.name, classroom.cards_only, classroom.sound, classroom.speech) == (
        "Oak",
        True,
        False,
        True,
    )


def test_a_page_that_comes_back_with_an_error_still_undoes_nothing(teacher, classroom):
    mine = OpenForm(teacher, "classes:settings", classroom)
    classes.change_settings(classroom, {"cards_only": True})
    form = mine.client.post(mine.url, mine.fields | {"name": "", "sound": []}).context["form"]
    assert (list(form.errors), form["cards_only"].value(), form["sound"].value()) == (["name"], True, False)


def test_a_post_that_does_not_say_what_was_shown_means_every_field(teacher, classroom):
    client_for(teacher).post(reverse("classes:settings", args=[classroom.public_id]), NEW_CLASS)
    classroom.refresh_from_db()
    assert (classroom.name, classroom.sound) == ("Owls", False)


def test_a_parent_and_a_teacher_each_keep_their_change_to_a_child(teacher, parent, child):
    at_home, at_school = (OpenForm(adult, "family:child_settings", child) for adult in (parent, teacher))
    at_school.save(hunt_timer="off", bot_level="0")
    at_home.save(just_play="on")
    child.refresh_from_db()
    assert (child.hunt_timer, child.bot_level, child.just_play, child.home_name) == ("off", 0, True, "")


def test_an_adults_two_tabs_each_keep_their_change(parent):
    one, other = (OpenForm(parent, "accounts:settings") for _ in range(2))
    one.save(name="Ada")
    other.save(language="nl")
    parent.refresh_from_db()
    assert (parent.name, parent.language) == ("Ada", "nl")


def test_two_edits_of_an_assignment_add_up(teacher, classroom, child, classmate):
    noor = make_child("Noor", classroom=classroom)
    work = assign(
        classroom, children=[child, classmate], skills=["doubles"], facts=["3+4"], now=timezone.now()
    )
    mine, theirs = (OpenForm(teacher, "assignments:edit", work) for _ in range(2))
    theirs.save(children=[one.public_id for one in (child, classmate, noor)], answers="20", due_on="")
    assignments.close(work, now=timezone.now())
    mine.save(children=[child.public_id], title="Doubles")
    work.refresh_from_db()
    assert (set(work.chosen.all()), work.target, work.title) == ({child, noor}, 20, "Doubles")
    assert work.closed_at
    assert work.focus.to_json() == {"skills": ["doubles"], "facts": ["3+4"]}


def test_a_number_is_never_applied_to_a_colleagues_other_kind_of_goal(teacher, classroom):
    work = assign(classroom, now=timezone.now())
    mine, theirs = (OpenForm(teacher, "assignments:edit", work) for _ in range(2))
    theirs.save(goal="rounds", rounds="2")
    mine.save(answers="12")
    assert Assignment.objects.values_list("goal", "target").get() == ("answers", 12)


@pytest.mark.parametrize("opened_before", [False, True])
def test_an_assignment_whose_only_child_is_out_can_be_edited(teacher, classroom, child, opened_before):
    work = assign(classroom, children=[child], now=timezone.now())
    page = OpenForm(teacher, "assignments:edit", work)
    classes.take_out(child.memberships.all(), now=timezone.now())
    (page if opened_before else OpenForm(teacher, "assignments:edit", work)).save(title="For later")
    work.refresh_from_db()
    assert (work.title, work.whole_class, list(work.chosen.all())) == ("For later", False, [child])


def at_once(*jobs):
    together = threading.Barrier(len(jobs))

    def run(job):
        together.wait()
        try:
            job()
        except Assignment.DoesNotExist:
            pass
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        list(pool.map(run, jobs))


def test_changes_at_one_moment_take_turns(transactional_db, classroom, child, classmate):
    now = timezone.now()

    def race():
        at_once(*[lambda: assignments.create_for_focus(classroom, Focus(["doubles"]), None, now=now)] * 3)
        work, reopened, edited = (Assignment.objects.get() for _ in range(3))
        for pupil in (child, classmate):
            goals.begin(pupil, work, now=now)
        assignments.close(work, now=now)
        at_once(
            lambda: assignments.reopen(reopened),
            lambda: assignments.delete(work),
            lambda: assignments.change(edited, Terms(), now=now),
        )
        assert not Assignment.objects.exists()

    for _ in range(4):
        race()
