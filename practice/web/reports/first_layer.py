"""What a child's report shows before anything is opened. It is also their page for parents' evening."""

from dataclasses import dataclass

from practice.learning.facts import Fact
from practice.learning.learner import Learner
from practice.learning.skills import Skill
from practice.learning.years import years_of
from practice.models.people import Adult
from practice.reports import checks, days
from practice.reports.child import ChildReport
from practice.reports.path import Growth, YearPath, growth_of, newly_secure, path_of
from practice.reports.periods import Period
from practice.web.reports import charts
from practice.web.reports.home_tips import HomeTip, tip_to_try
from practice.web.reports.years import naming_for

NEWEST = 3


@dataclass(frozen=True)
class FirstLayer:
    path: YearPath
    growth: Growth  # of the current year
    growth_chart: charts.Chart
    history: list[tuple[Period, tuple[int, ...]]]  # newest first, with a count for each year
    newest: list[Fact]
    mastered: list[Skill]  # every fact is secure; the furthest first
    activity: HomeTip | None
    checks: list[checks.Taken]


def first_layer_of(report: ChildReport, learner: Learner, reader: Adult) -> FirstLayer:
    child, period, naming = report.child, report.period, naming_for(reader)
    path, rows = path_of(learner, naming), days.turns_until(child, period.last)
    steps = period.split(period.natural_grain)
    growths = growth_of(rows, years_of(naming), steps)
    growth = growths[path.stretches.index(path.current)]
    points = [(step, n, bool(days.within(rows, step))) for step, n in zip(steps, growth.steps, strict=True)]
    skills = {skill: known for stretch in path.stretches for skill, known in stretch.skills.items()}
    return FirstLayer(
        path=path,
        growth=growth,
        growth_chart=charts.column_chart(points, period.natural_grain),
        history=list(zip(steps, zip(*(one.steps for one in growths), strict=True), strict=True))[::-1],
        newest=newly_secure(days.within(rows, period), learner)[:NEWEST],
        mastered=[skill for skill, known in reversed(skills.items()) if known.secure == known.total],
        activity=tip_to_try(report.weakest, path, child.name) if rows else None,
        checks=checks.of_child(child, seen_by=reader),
    )
