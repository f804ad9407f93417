from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest

from practice import access, registry
from practice.activities.checks import machine as checking
from practice.activities.counting import machine
from practice.activities.echt_schaf import hunts
from practice.activities.echt_schaf import machine as hunting
from practice.activities.sheepless import machine as flow
from practice.learning.facts import Fact
from practice.models.assignments import Progress
from practice.models.attempts import Attempt, MissedSum
from practice.models.classes import Classroom, Membership, Teaching
from practice.models.hunts import HuntResult
from practice.models.people import Adult, Child, Guardianship
from practice.models.plays import Play
from practice.reports import assignments as results
from practice.reports import checks
from practice.reports.assignments import ResultStatus
from practice.services import goals, plays, ratings, sample
from practice.services.sample.cast import CAST, Story
from practice.services.sample.timetable import Timetable
from tests.cast import NOW, answer, make_adult, make_child

# A Sunday evening in Los Angeles, on the day that the clocks went forward. In UTC it is Monday.
EVENING, TODAY = datetime(2026, 3, 9, 2, 0, tzinfo=UTC), date(2026, 3, 8)


def replayed(play):
    log = plays.log_of(play)
    if play.activity == "sheepless":
        table = flow.replay(flow.TableSettings.from_json(play.settings), play.seed, log)
        return table == flow.Table.from_json(play.state) and table.phase is flow.Phase.GAME_OVER
    if play.activity == "counting":
        return machine.replay(play.settings["length"], log) == machine.Run.from_json(play.state)
    if play.activity == "check":
        begun = checking.Check(tuple(map(Fact.parse, play.settings["facts"])))
        return checking.replay(begun, log) == checking.Check.from_json(play.state)
    hunt = hunts.load(play)
    return hunting.replay(hunt.settings, play.seed, log) == hunt and hunt.finished


def derived(child):
    totals = child.day_totals.order_by("day").values()
    return (
        [total | {"id": None} for total in totals],
        ratings.learner_of(child).to_json(),
        list(Progress.objects.filter(child=child).order_by("pk").values()),
    )


def test_the_history_is_real_play_that_ends_today(db):
    visits = {Story.LINKED: 1.6, Story.LATE: 0, Story.AWAY: 0, Story.NEW: 0}
    cast = [replace(role, visits=visits[role.story]) for role in CAST if role.story in visits]
    added = sample.add(cast, time_zone="America/Los_Angeles", now=EVENING)

    assert set(Play.objects.values_list("activity", flat=True)) == {
        activity.key for activity in registry.every()
    }
    assert [play for play in Play.objects.all() if not replayed(play)] == []
    assert set(Attempt.objects.values_list("source", flat=True)) >= {"played", "asked", "count", "photo"}
    assert MissedSum.objects.exists()
    assert not HuntResult.objects.filter(closed=False).exists()
    assert not HuntResult.objects.filter(longest_run=0).exists()
    assert Attempt.objects.latest("at").day == TODAY
    assert not Play.objects.filter(moved_at__gt=EVENING).exists()

    for child in Child.objects.all():
        times = list(child.attempts.order_by("number").values_list("at", flat=True))
        assert times == sorted(times)
        stored = derived(child)
        ratings.rebuild(child)
        for progress in child.progress.all():
            goals.recount(child, progress.assignment_id)
        assert derived(child) == stored

    weekly = added.classroom.assignments.filter(group__name="Badgers").order_by("opens_on")
    assert [week.stage for week in weekly] == [*["set"] * 4, "planned", "skipped", "planned"]
    assert [one.finished for one in results.of_class(added.classroom, list(weekly))] == [1, 1, 1, 1, 0, 0, 0]

    compared = checks.gains_of([added.classroom])[added.classroom.pk].pairs
    assert sorted(child.name for child in Child.objects.filter(pk__in=compared)) == ["Amara", "Dmitri"]

    work = list(added.classroom.assignments.filter(series="", paper=None).order_by("opens_on"))
    assert [one.is_open(EVENING) for one in work] == [False, True, True]
    states = [
        {one.child.name: one.status for one in each.children}
        for each in results.of_class(added.classroom, work)
    ]
    assert states[0] == dict.fromkeys(["Amara", "Dmitri", "Leilani"], ResultStatus.DONE)
    assert states[1] == {
        "Amara": ResultStatus.DONE,
        "Dmitri": ResultStatus.DONE_LATE,
        "Leilani": ResultStatus.NOT_STARTED,
    }
    assert (states[2]["Amara"], states[2]["Noam"]) == (ResultStatus.IN_PROGRESS, ResultStatus.NOT_STARTED)


def test_just_after_midnight_nothing_is_played_in_the_future(db):
    now = datetime(2026, 3, 9, 0, 1, tzinfo=UTC)
    sample.add([replace(CAST[0], visits=0)], time_zone="UTC", now=now)
    assert Play.objects.latest("moved_at").moved_at < now


@pytest.mark.parametrize("today", [TODAY + timedelta(days) for days in range(7)], ids=str)
def test_on_any_weekday_the_whole_cast_has_a_holiday_and_one_child_is_away(today):
    timetable = Timetable(today)
    plans = {role.name: timetable.plans_for(role, Random(role.name)) for role in CAST}
    days = {day for own in plans.values() for day in own}
    assert max(days) == today
    weeks = {(day - timetable.term.first).days // 7 for day in days}
    assert weeks == {0, 1, 2, 3, 4, 6, 7, 8, 9, 10, 11}
    assert [name for name, own in plans.items() if (today - max(own)).days >= 7] == ["Leilani"]
    assert sum(role.story is not Story.SIBLING for role in CAST) == 24


@pytest.fixture
def sample_adult(db):
    return make_adult("sample@example.com", is_sample=True)


@pytest.fixture
def sample_class(sample_adult):
    room = Classroom.objects.create(name="Willow class", age_band="7", is_sample=True)
    Teaching.objects.create(adult=sample_adult, classroom=room)
    answer(make_child("Amara", parent=sample_adult, classroom=room, kind=Child.Kind.SAMPLE), [("3+4", 7)])
    return room


def test_real_people_who_were_linked_to_the_sample_outlast_it(
    sample_adult, sample_class, child, parent, teacher, classroom
):
    answer(child, [("2+2", 4)])
    amara = Child.objects.get(name="Amara")
    Guardianship.objects.create(adult=parent, child=amara)
    Guardianship.objects.create(adult=sample_adult, child=child)
    Teaching.objects.create(adult=teacher, classroom=sample_class)
    Teaching.objects.create(adult=sample_adult, classroom=classroom)
    Membership.objects.create(classroom=sample_class, child=child)
    Membership.objects.create(classroom=classroom, child=amara)

    assert sample.remove() == sample.Removal(1, 1, 1, [], [])
    assert set(Adult.objects.all()) == {parent, teacher}
    assert list(Classroom.objects.all()) == [classroom]
    assert list(access.in_care_of(parent)) == list(access.in_care_of(teacher)) == list(Child.objects.all())
    assert [(one.child, one.given) for one in Attempt.objects.all()] == [(child, 4)]


@pytest.mark.parametrize("link", ["parent", "class", "class that they left"])
def test_a_real_child_keeps_their_only_adult_until_they_have_another(
    link, sample_adult, sample_class, parent
):
    mia = make_child(parent=sample_adult) if link == "parent" else make_child(classroom=sample_class)
    if link == "class that they left":
        mia.memberships.update(left_at=NOW)

    removal = sample.remove()
    assert removal.kept_adults == [sample_adult]
    assert removal.kept_classes == ([] if link == "parent" else [sample_class])
    assert list(access.in_care_of(sample_adult)) == list(Child.objects.all()) == [mia]

    Guardianship.objects.create(adult=parent, child=mia)
    sample.remove()
    assert (list(Adult.objects.all()), list(Child.objects.all())) == ([parent], [mia])
    assert not Classroom.objects.exists()


def test_a_real_class_keeps_its_only_teacher(sample_adult, sample_class, classroom):
    classroom.teachings.update(adult=sample_adult)
    assert sample.remove() == sample.Removal(1, 1, 0, [], [sample_adult])
    assert list(Classroom.objects.filter(teachings__adult=sample_adult)) == [classroom]
