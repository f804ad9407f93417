"""The assignments that are still to be done, for an adult's glance at the week."""

from collections.abc import Sequence
from datetime import date, datetime

from django.db.models import Q, QuerySet

from practice import audiences
from practice.models.assignments import Assignment, Progress, Stage
from practice.models.classes import Classroom, Membership
from practice.models.people import Child
from practice.reports import assignments
from practice.reports.assignments import LONG_OVERDUE, Result, Results
from practice.reports.periods import Period


def near(children: Sequence[Child]) -> QuerySet[Assignment]:
    """Those set at home for these children, and all in their classes."""
    places = Membership.objects.filter(child__in=children, left_at=None, classroom__archived_at=None)
    return Assignment.objects.filter(Q(child__in=children) | Q(classroom__in=places.values("classroom")))


def of_children(children: Sequence[Child], *, now: datetime) -> dict[int, list[Result]]:
    """By each child's primary key, the next due first. More children take no more queries.

    They are those on the child's own home, and any that open later.
    """
    unclosed = near(children).filter(closed_at=None, stage=Stage.SET).select_related("classroom", "child")
    wanted = [one for one in unclosed if not one.series or _due(one) >= one.day_of(now) - LONG_OVERDUE]
    wanted.sort(key=lambda one: _urgency(one, one.day_of(now)))
    audience = audiences.of(wanted)
    rows = Progress.objects.filter(child__in=children, assignment__in=wanted)
    started = {(one.child_id, one.assignment_id): one for one in rows}

    def left_for(child: Child) -> list[Result]:
        own = (one for one in wanted if child.pk in audience[one.pk].set_for)
        results = (Result(one, child, started.get((child.pk, one.pk))) for one in own)
        return [result for result in results if result.done_on is None]

    return {child.pk: left_for(child) for child in children}


def of_class(classroom: Classroom, week: Period) -> list[Results]:
    """Those that were running in the week, or have been set since, the next due first."""
    running = classroom.assignments.filter(
        Q(due_on=None) | Q(due_on__gte=week.first), closed_at=None, stage=Stage.SET
    ).select_related("classroom", "group")
    found = assignments.of_class(classroom, sorted(running, key=lambda one: (_due(one), -one.pk)))
    # One without a date would otherwise be listed for ever.
    return [
        one
        for one in found
        if one.assignment.due_on or any((own.done_on or date.max) >= week.first for own in one.children)
    ]


def _due(assignment: Assignment) -> date:
    return assignment.due_on or date.max


def _urgency(assignment: Assignment, today: date) -> tuple[bool, bool, date, int]:
    stale = assignments.is_stale(assignment, today)
    return stale, assignment.opens_on > today, _due(assignment), -assignment.pk
