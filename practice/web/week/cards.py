"""A week at a glance: one card for each child, or one for a class. Pages and mails show the same."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.urls import reverse
from django.utils.http import urlencode

from practice.learning.years import Naming
from practice.models.classes import Classroom
from practice.models.people import Child
from practice.reports import class_list, days, homework
from practice.reports.assignments import Result, Results
from practice.reports.classroom import ClassFigures, children_in
from practice.reports.figures import Tally
from practice.reports.path import Stretch, path_of
from practice.reports.periods import Grain, Period
from practice.reports.week import ChildWeek, week_before, weeks_of
from practice.services import ratings, weeks
from practice.web.reports.home_tips import HomeTip, tip_to_try


@dataclass(frozen=True)
class ChildCard:
    child: Child
    week: ChildWeek
    stretch: Stretch
    due: list[Result]
    tip: HomeTip | None

    @property
    def report_url(self) -> str:
        return _for_days("reports:child", self.child.public_id, self.week.period)


@dataclass(frozen=True)
class ClassCard:
    classroom: Classroom
    figures: ClassFigures
    before: Tally
    labels: dict[int, str]  # by the child's primary key. A mail holds no family name.
    work: list[Results]

    @property
    def report_url(self) -> str:
        return _for_days("reports:classroom", self.classroom.public_id, self.figures.period)


def of_children(
    children: Sequence[Child], naming: Naming, *, now: datetime, week: Period | None = None
) -> list[ChildCard]:
    """Load the children with their ratings, and more of them take no more queries."""
    weeks.set_current(homework.near(children), now=now)
    learners = {child: ratings.learner_of(child) for child in children}
    due, cards = homework.of_children(children, now=now), []
    for child, own in weeks_of(learners, now=now, week=week).items():
        path = path_of(learners[child], naming)
        tip = tip_to_try(own.weakest, path, child.name) if own.has_begun else None
        cards.append(ChildCard(child, own, path.current, due[child.pk], tip))
    return cards


def of_class(classroom: Classroom, week: Period, *, now: datetime) -> ClassCard:
    weeks.set_current(classroom.assignments.all(), now=now)
    learners = {child: ratings.learner_of(child) for child in children_in(classroom)}
    spans = days.spans_of(list(learners))
    return ClassCard(
        classroom,
        ClassFigures(learners, spans, week, Grain.DAY),
        ClassFigures(learners, spans, week_before(week), Grain.DAY).tally,
        {pupil.membership.child_id: pupil.label for pupil in class_list.pupils(classroom)},
        homework.of_class(classroom, week),
    )


def _for_days(route: str, key: str, week: Period) -> str:
    return f"{reverse(route, args=[key])}?{urlencode({'start': str(week.first), 'end': str(week.last)})}"
