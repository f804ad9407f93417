"""A program that reads reports as 0.1.0 offered them gets the same figures."""

from datetime import timedelta
from importlib import import_module

import pytest

from practice.learning.facts import Op
from practice.learning.skills import Skill
from practice.learning.tries import Kind, Source
from practice.reports import classroom, days, troubles
from practice.reports.figures import Tally
from practice.reports.periods import Grain, Period
from practice.services import ratings
from tests.cast import NOW, answer

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")
WEEK = Period.ending(NOW.date(), 7)


@pytest.fixture
def child(child):
    answer(child, [("3+4", 7), ("9-2", 6)], now=NOW - timedelta(1))
    answer(child, [("8+5", 12)] * 9 + [("8+5:second", 5)], source=Source.PLAYED)
    return child


def test_days_can_be_digested_and_their_counts_unpacked(child):
    digests, counts = (import_module(f"practice.reports.{name}") for name in ("digests", "counts"))
    rows = days.rows_of([child], WEEK)[child.pk]
    whole = digests.Digest(rows)
    assert (whole.tally, troubles.skill_needing_help(whole)) == (Tally(2, 12), Skill.CROSSING_TEN)
    assert whole.by(lambda question: question.fact.a)[8] == Tally(1, 10)
    assert digests.Digest(rows, digests.Filter(op=Op.SUB)).facts_missed() == ["9-2"]
    (week,), practised = days.sums_of([child], [WEEK])[child.pk]
    assert (digests.Digest([week], digests.Filter(kind=Kind.QUESTION)).tally, practised) == (Tally(1, 2), 2)
    assert counts.Counts(counts.from_text(child.day_totals.latest("day").counts)).tally() == Tally(1, 10)


def test_a_classs_report_has_each_childs_skills(child):
    report = classroom.report_on({child: ratings.learner_of(child)}, days.spans_of([child]), WEEK, Grain.DAY)
    assert (report.pupils[0].skills[Skill.CROSSING_TEN], report.needing_help) == (Tally(1, 10), 1)
