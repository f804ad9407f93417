"""A program that reads reports as 0.1.0 offered them gets the same figures."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.http import QueryDict

from practice.learning.facts import Op
from practice.learning.skills import Skill
from practice.learning.tries import Kind, Source
from practice.reports import child as child_figures
from practice.reports import classroom, days, troubles
from practice.reports.figures import Tally
from practice.reports.periods import Grain, Period
from practice.services import ratings
from practice.web.reports import charts, skill_table
from practice.web.reports.choices import choose
from tests.cast import NOW, answer
from tests.web.reports.pages import words_in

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


def test_charts_and_tables_can_be_had_as_markup(child):
    cells, drawing, steps = (
        import_module(f"practice.web.reports.{name}") for name in ("cells", "drawing", "step_tables")
    )
    learner = ratings.learner_of(child)
    own = child_figures.report_on(child, learner, WEEK, Grain.DAY)
    assert "Own sums 10% 1 of 10" in words_in(cells.tally_rows(own.kinds))
    assert 'href="/x?fact=8%2B5"' in cells.fact_grid(own.grids[0], "/x")
    assert "8 + 5" in words_in(cells.fact_list(own.grids[0].met, ""))
    assert ">10</td>" in cells.calendar_rows(charts.calendar_of(own.days, WEEK))
    assert "1 of 10 (10%)" in steps.accuracy_rows(own.steps)
    assert "Up to 20" in steps.secure_rows(own.steps)
    assert drawing.draw(charts.column_chart([(WEEK, 3, True)], Grain.WEEK), "<").startswith("<svg")
    whole = classroom.report_on({child: learner}, {}, WEEK, Grain.DAY)
    assert steps.class_secure_rows(whole.steps).count("<tr>") == 7
    table = skill_table.table_of(whole, choose(QueryDict(), default="4w", today=WEEK.last, spans=[]))
    assert "17% 2 of 12" in words_in(cells.pupil_rows(table.rows, ""))
