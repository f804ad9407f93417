from datetime import date, timedelta
from itertools import product

from practice.learning.diagnosis import Mistake
from practice.learning.facts import Op
from practice.learning.skills import Skill
from practice.learning.tries import Kind, Source
from practice.reports import classroom as figures
from practice.reports import days
from practice.reports.figures import Tally
from practice.reports.first_tries import Filter
from practice.reports.periods import Grain, Period
from practice.services import ratings
from tests.cast import NOW, answer, make_child

TERM = Period(date(2026, 1, 1), NOW.date())


def report(classroom, **only):
    learners = {child: ratings.learner_of(child) for child in figures.children_in(classroom)}
    return figures.ClassFigures(learners, days.spans_of(list(learners)), TERM, Grain.MONTH, Filter(**only))


def test_the_class_is_the_sum_of_the_children_now_in_it(classroom, child, classmate):
    answer(child, [("3+4", 7), ("9-2", 6)], now=NOW - timedelta(60))
    answer(child, [("3+4", 7)])
    answer(classmate, [("9-2", 7), ("9-2", 7), ("3+4", 8)], source=Source.PHOTO)
    gone = make_child("Gone", classroom=classroom)
    answer(gone, [("3+4", 7)])
    gone.memberships.update(left_at=NOW)
    answer(make_child("", classroom=classroom, kind="guest"), [("3+4", 7)])
    found = report(classroom)
    assert [(step.tally, step.children) for step in found.steps] == [
        (Tally(1, 2), 1),
        (Tally(), 0),
        (Tally(3, 4), 2),
    ]
    assert [(p.child.name, p.tally, p.days) for p in found.pupils] == [
        ("Ben", Tally(2, 3), 1),
        ("Mia", Tally(2, 3), 2),
    ]
    assert found.skills[Skill.SUBTRACT_WITHIN_10] == Tally(2, 3)
    assert report(classroom, kind=Kind.QUESTION).tally == Tally(2, 3)


def test_each_filter_counts_the_answers_that_it_names(classroom, child):
    sums = [
        ("3+4", 7),
        ("12+7:second", 6),
        ("9-2", 6),
        ("6x7", 42),
        ("6x7:first", 5),
        ("42/6", 7),
        ("100-30", 70),
    ]
    for source in (Source.COUNTING, Source.PLAYED, Source.PLAYED, Source.PHOTO, Source.CHECK):
        answer(child, sums, source=source)
    answer(child, [("9-2", None)], source=Source.TIMEOUT)
    for kind, op in product([None, *Kind], [None, *Op]):
        named = [
            one.right
            for one in child.attempts.all()
            if kind in (None, Source(one.source).kind) and op in (None, one.operator)
        ]
        assert named
        assert report(classroom, kind=kind, op=op).tally == Tally(sum(named), len(named))
    assert report(classroom, kind=Kind.OWN, skill=Skill.SUBTRACT_WITHIN_10).tally == Tally(0, 2)


def test_days_before_the_last_four_weeks_add_up_within_their_own_months(classroom, child):
    for ago in (60, 59, 58, 35, 0):  # three days in January, one in February, one in March
        answer(child, [("3+4", 7), ("9-2", 6)], now=NOW - timedelta(ago))
    found = report(classroom)
    assert [(step.tally, step.secure) for step in found.steps] == [
        (Tally(3, 6), 1),
        (Tally(1, 2), 1),
        (Tally(1, 2), 1),
    ]
    assert (found.pupils[0].days, found.secure_gained) == (5, 1)


def test_children_who_need_the_same_help_are_grouped_with_the_reason(classroom, child, classmate):
    answer(child, [("8+5", 12)] * 5 + [("9+4", 13)] * 5)
    answer(classmate, [("8+5", 14)] * 2 + [("13-4", 8)] * 4 + [("9+4", 13)] * 5)
    answer(make_child("Few", classroom=classroom), [("8+5", 12)] * 9)
    answer(make_child("Sixty", classroom=classroom), [("8+5", 12)] * 4 + [("8+5", 13)] * 6)
    answer(make_child("Long ago", classroom=classroom), [("8+5", 12)] * 12, now=NOW - timedelta(40))
    (group,) = report(classroom).groups
    assert group.skill is Skill.CROSSING_TEN
    assert group.members == [(classmate, Tally(5, 11)), (child, Tally(5, 10))]
    assert [fact.key for fact in group.facts] == ["8+5", "13-4"]
    assert (group.pattern.mistake, group.pattern.times) == (Mistake.OFF_BY_ONE, 11)


def test_a_fact_is_hard_for_the_class_only_when_several_children_miss_it(classroom, child, classmate):
    answer(child, [("8+5", 12)] * 3 + [("8+5:second", 5)] * 2 + [("9-2", 6)] * 10 + [("6+7", 12)])
    answer(classmate, [("8+5", 12)] + [("8+5", 13)] * 4 + [("9-2", 7)] + [("6+7", 12)])
    answer(make_child("Sure", classroom=classroom), [("8+5", 13)] * 2)
    (hard,) = report(classroom).hardest
    assert (hard.fact.key, hard.tally, hard.missed_by) == ("8+5", Tally(8, 12), [classmate, child])


def test_missing_a_fact_is_not_confused_with_one_that_is_spelt_alike(classroom, child, classmate):
    answer(child, [("1+2", 4)] * 5)
    answer(classmate, [("1+2:first", 2)] * 5)
    answer(make_child("Other", classroom=classroom), [("11+2", 12), ("1+20", 3), ("1+2", 3)])
    assert report(classroom).hardest[0].missed_by == [classmate, child]
    assert report(classroom, kind=Kind.PHOTO).hardest == []


def test_who_has_not_practised_for_seven_days(classroom, child, classmate):
    answer(child, [("3+4", 7)], now=NOW - timedelta(6))
    answer(classmate, [("3+4", 7)], now=NOW - timedelta(7))
    make_child("Never", classroom=classroom)
    quiet = figures.quiet(report(classroom).pupils, NOW.date())
    assert [(pupil.child.name, pupil.last_day) for pupil in quiet] == [
        ("Never", None),
        ("Ben", date(2026, 3, 3)),
    ]
