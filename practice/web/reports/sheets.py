"""One child's report, ready for its template. The page and the class's printed set share it."""

from dataclasses import dataclass

from django.utils import timezone

from practice.learning.learner import Learner
from practice.models.people import Child
from practice.reports.child import ChildReport, report_on
from practice.reports.hunts import Series, series_of
from practice.reports.periods import Grain, Period
from practice.web.reports import charts
from practice.web.reports.choices import Choice
from practice.web.reports.home_tips import HomeTip, tip_for


@dataclass(frozen=True)
class Sheet:
    report: ChildReport
    accuracy: charts.Chart
    secure: charts.Chart
    calendar: charts.Calendar
    activity: HomeTip | None
    hunts: list[Series]
    runs: charts.Chart | None  # of the first series


def sheet_of(child: Child, learner: Learner, choice: Choice) -> Sheet:
    report = report_on(child, learner, choice.period, choice.grain, choice.only)
    steps = report.steps
    hunts = series_of(child, choice.period, now=timezone.now())
    runs = [(Period(day, day), run, True) for day, run in hunts[0].latest] if hunts else []
    return Sheet(
        report,
        charts.accuracy_chart([(step.period, step.tally) for step in steps], report.grain),
        charts.column_chart([(step.period, step.secure, step.practised) for step in steps], report.grain),
        charts.calendar_of(report.days, report.period),
        tip_for(report.weakest, child.name) if report.weakest else None,
        hunts,
        charts.column_chart(runs, Grain.DAY) if runs else None,
    )
