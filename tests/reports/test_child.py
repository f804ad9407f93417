"""Small histories, with every expected figure counted from the test's own lines."""

from datetime import UTC, date, datetime, timedelta

import pytest

from practice.learning.diagnosis import Mistake
from practice.learning.facts import Fact, Op
from practice.learning.records import Status
from practice.learning.skills import Skill
from practice.learning.tries import Help, Kind, Source, Try
from practice.models.hunts import HuntResult
from practice.models.plays import Standing
from practice.reports import hunts, plays
from practice.reports.child import report_on
from practice.reports.figures import Tally
from practice.reports.first_tries import Filter
from practice.reports.levels import Level
from practice.reports.periods import Grain, Period
from practice.services import attempts, ratings
from tests.cast import NOW, answer, make_child

MARCH = Period(date(2026, 3, 1), date(2026, 3, 31))
RIGHT, WRONG = ("3+4", 7), ("3+4", 6)


def report(child, period=MARCH, grain=Grain.WEEK, **only):
    return report_on(child, ratings.learner_of(child), period, grain, Filter(**only))


def played(found):
    return {step.period.first: (step.tally.right, step.tally.tries) for step in found.steps if step.tally}


def test_a_sunday_evening_in_los_angeles_belongs_to_the_week_that_is_ending(db):
    child = make_child(time_zone="America/Los_Angeles")
    answer(child, [RIGHT, RIGHT, WRONG], now=datetime(2026, 3, 16, 2, 30, tzinfo=UTC))  # Sunday, 19:30
    answer(child, [RIGHT], now=datetime(2026, 3, 16, 15, 0, tzinfo=UTC))  # Monday, 08:00
    assert played(report(child)) == {date(2026, 3, 9): (2, 3), date(2026, 3, 16): (1, 1)}
    assert played(report(child, grain=Grain.DAY)) == {date(2026, 3, 15): (2, 3), date(2026, 3, 16): (1, 1)}


@pytest.mark.parametrize(
    ("zone", "midnight", "hours", "day"),
    [
        ("America/Los_Angeles", datetime(2026, 3, 8, 8, tzinfo=UTC), 23, date(2026, 3, 8)),
        ("Europe/Berlin", datetime(2026, 10, 24, 22, tzinfo=UTC), 25, date(2026, 10, 25)),
    ],
)
def test_a_day_on_which_the_clocks_change_keeps_its_own_answers(db, zone, midnight, hours, day):
    child, second, end = make_child(time_zone=zone), timedelta(seconds=1), midnight + timedelta(hours=hours)
    for moment, given in ((midnight - second, WRONG), (midnight, RIGHT), (end - second, RIGHT), (end, WRONG)):
        answer(child, [given], now=moment)
    found = report(child, Period(day - timedelta(1), day + timedelta(1)), Grain.DAY)
    assert [step.tally for step in found.steps] == [Tally(0, 1), Tally(2, 2), Tally(0, 1)]


def test_only_counted_first_tries_make_accuracy_and_being_shown_is_a_miss(child):
    play = answer(child, [RIGHT, WRONG, ("9-2", None)])
    retry = Try(2, 2, Fact.parse("3+4"), 7, Source.COUNTING)
    attempts.record(child, play, tries=[(retry, 500)], now=NOW)
    answer(child, [RIGHT] * 4, standing=Standing.GUIDED)
    answer(child, [RIGHT] * 5, standing=Standing.EXCLUDED)
    found = report(child)
    assert (found.tally, found.shown) == (Tally(1, 3), 1)


@pytest.mark.parametrize(
    ("only", "expected"),
    [
        ({}, Tally(5, 8)),
        ({"op": Op.SUB}, Tally(1, 3)),
        ({"kind": Kind.QUESTION}, Tally(2, 4)),
        ({"kind": Kind.OWN}, Tally(2, 2)),
        ({"kind": Kind.PHOTO, "op": Op.SUB}, Tally(0, 1)),
        ({"skill": Skill.PARTNERS_OF_TEN}, Tally(2, 3)),
        ({"skill": Skill.MISSING_NUMBERS}, Tally(1, 1)),
        ({"op": Op.DIV}, Tally(0, 0)),
    ],
)
def test_accuracy_can_be_filtered(child, only, expected):
    answer(child, [("7+3", 10), ("10-4", 5), ("9-2", 7), ("3x4", 7)])
    answer(child, [("6+4:second", 4)], source=Source.LAMB)
    answer(child, [("1+1", 2)], source=Source.PLAYED)
    answer(child, [("5-1", 6), ("2+2", 4)], source=Source.PHOTO)
    assert report(child, **only).filtered == expected


def test_facts_secure_carry_across_a_gap_and_fall_after_a_slip(child):
    both = [RIGHT, ("9-2", 7)]
    answer(child, both * 2 + [("1+1", 2)], now=datetime(2026, 2, 26, 12, tzinfo=UTC))
    answer(child, [RIGHT], now=datetime(2026, 2, 27, 12, tzinfo=UTC))
    answer(child, both, now=datetime(2026, 3, 10, 12, tzinfo=UTC))
    answer(child, [WRONG], now=datetime(2026, 3, 24, 12, tzinfo=UTC))
    found = report(child)
    assert [step.secure for step in found.steps] == [1, 1, 2, 2, 1, 1]
    assert (found.secure, found.asked_enough, found.secure_gained) == (1, 2, 0)


def test_thinking_time_is_the_median_of_right_answers_to_the_games_questions(child):
    play, fact = answer(child, []), Fact.parse("3+4")
    timed = [(7, Source.ASKED, ms) for ms in (*range(1000, 10_001, 1000), 200_000)]
    timed += [(7, Source.ASKED, None), (6, Source.ASKED, 10), (7, Source.PLAYED, 10), (7, Source.PHOTO, 10)]
    tries = [(Try(n, 1, fact, given, source), ms) for n, (given, source, ms) in enumerate(timed)]
    attempts.record(child, play, tries=tries, now=NOW)
    thinking = report(child).thinking
    assert (thinking.typical_ms, thinking.answers) == (6000, 11)


def test_the_level_follows_most_of_the_answers(child):
    answer(child, [("1+2", 3), ("2+2", 4), ("8+5", 13)])
    answer(child, [("1+2", 3), ("8+5", 13), ("15-6", 9), ("3x4", 12)], now=NOW + timedelta(14))
    found = report(child)
    assert (found.first_level.level, found.last_level.level) == (Level.WITHIN_5, Level.WITHIN_20)


def test_a_mistake_is_named_only_when_it_repeats_and_each_answer_counts_once(child):
    answer(child, [("5+1", 5), ("6+1", 6), ("7+1", 7), ("9-3", 7), ("9-3", 7), ("8-3", 11), ("7-2", 9)])
    answer(child, [("6-2", 8), ("5-2", 7)], source=Source.PHOTO)
    (pattern,) = report(child).patterns
    assert (pattern.mistake, pattern.times, pattern.out_of) == (Mistake.OFF_BY_ONE, 5, 9)
    assert (pattern.examples[0].question.fact.key, pattern.examples[0].given) == ("9-3", 7)


def test_missed_sums_are_reported_apart_from_errors(child):
    play, fact = answer(child, [RIGHT], source=Source.PLAYED), Fact.parse("2+3")
    hinted = Try(5, 1, fact, 5, Source.PLAYED, Help.NUDGE)
    attempts.record(child, play, tries=[(hinted, 1)], missed=[Fact.parse("1+1"), fact, fact], now=NOW)
    attempts.record(child, answer(child, [], standing=Standing.EXCLUDED), missed=[fact], now=NOW)
    found = report(child)
    assert (found.spotting.spotted, found.spotting.hinted, found.spotting.missed) == (2, 1, 3)
    assert (found.spotting.examples[0], found.tally) == (fact, Tally(2, 2))


def test_there_is_a_grid_for_each_operation_met_and_no_fact_is_lost(child):
    answer(child, [("7-3", 4), ("17-4", 13), ("12/3", 4)])
    minus, divide = report(child).grids
    assert minus.rows[2][3].fact.key == "7-3"
    assert divide.rows[2][3].fact.key == "12/3"
    assert [cell.fact.key for cell in minus.beyond] == ["17-4"]
    assert (minus.counts[Status.LEARNING], minus.counts[Status.UNSEEN]) == (2, 99)


def test_the_next_step_is_the_weak_skill_with_its_most_missed_facts(child):
    answer(child, [("2+1", 3)] * 12 + [("8+5", 12)] * 4 + [("9+4", 12)] * 2 + [("7+5", 12)] * 4)
    step = report(child).next_step
    assert (step.skill, step.tally) == (Skill.CROSSING_TEN, Tally(4, 10))
    assert [fact.key for fact in step.facts] == ["8+5", "9+4"]


def test_a_skill_that_is_going_well_is_no_next_step(child):
    answer(child, [RIGHT] * 22 + [WRONG] * 2)
    found = report(child, Period.ending(NOW.date(), 7))
    assert found.next_step is None
    assert (found.weakest.skill, found.weakest.tally) == (Skill.ADD_WITHIN_10, Tally(22, 24))


def test_old_misses_name_a_skill_only_until_newer_answers_speak(child):
    week = Period.ending(NOW.date(), 7)
    answer(child, [("8+5", 12)] * 10, now=NOW - timedelta(60))
    assert report(child, week).next_step.skill is Skill.CROSSING_TEN
    answer(child, [("9+3", 12)] * 8)
    assert report(child, week).weakest is None


def test_a_skill_with_no_fact_left_to_work_on_is_no_next_step(child):
    answer(child, [WRONG] + [RIGHT] * 9, now=NOW - timedelta(60))
    assert report(child, Period.ending(NOW.date(), 84)).weakest is None


def test_a_skill_barely_asked_is_the_next_step_after_three_misses(child):
    answer(child, [RIGHT] * 20 + [("8+5", 12)] * 2)
    assert report(child).next_step is None
    answer(child, [("8+5", 12)])
    assert report(child).next_step.tally == Tally(0, 3)


def test_pace_compares_the_first_third_of_the_timed_answers_with_the_last(child):
    play, fact = answer(child, []), Fact.parse("3+4")
    times = [6000] * 10 + [100] * 10 + [4000] * 10
    tries = [(Try(n, 1, fact, 7, Source.ASKED), ms) for n, ms in enumerate(times)]
    attempts.record(child, play, tries=tries[:-1], now=NOW)
    assert report(child).pace is None
    attempts.record(child, play, tries=tries[-1:], now=NOW)
    assert [(one.answers, one.typical_ms) for one in report(child).pace] == [(10, 6000), (10, 4000)]


def test_guided_plays_are_not_listed(child):
    answer(child, [RIGHT], standing=Standing.GUIDED)
    left_out = answer(child, [RIGHT], standing=Standing.EXCLUDED)
    assert list(plays.plays_of(child)) == [left_out]


def test_hunts_are_compared_only_on_the_same_terms(child):
    for photos, run, standing in (
        (60, 4, "counted"),
        (16, 9, "counted"),
        (60, 6, "counted"),
        (60, 30, "excluded"),
    ):
        terms = {"photos": photos, "seconds": 90, "with_sums": False, "kept": run, "longest_run": run}
        play = answer(child, [], standing=standing)
        HuntResult.objects.create(play=play, child=child, day=NOW.date(), closed=True, **terms)
    found = hunts.series_of(child, MARCH, now=NOW)
    assert [(one.photos, one.best, [run for _, run in one.latest]) for one in found] == [
        (60, 6, [4, 6]),
        (16, 9, [9]),
    ]
