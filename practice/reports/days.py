"""Reads daily totals. `ratings.learner_of` must have run first, so that none is stale."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from operator import attrgetter

from django.db.models import OuterRef, Subquery, TextField
from django.db.models.functions import Cast

from practice.models.people import Child
from practice.models.totals import DayTotal
from practice.reports.counts import from_text
from practice.reports.digests import DayRow
from practice.reports.figures import Tally
from practice.reports.periods import Period

_DAY = attrgetter("day")


@dataclass(frozen=True, slots=True)
class DayTally:
    day: date
    tally: Tally


def rows_of(children: Sequence[Child], period: Period, *, words: bool = True) -> dict[int, list[DayRow]]:
    """For each child's primary key, oldest day first. Without `words` a row has only its counts."""
    rows: dict[int, list[DayRow]] = {child.pk: [] for child in children}
    totals = DayTotal.objects.filter(child__in=list(rows), day__range=(period.first, period.last))
    # Django takes longer to convert a year's dates than the database takes to find them.
    totals = totals.order_by("child", "day").annotate(iso_day=Cast("day", TextField()))
    fields = DayRow._fields[1:] if words else DayRow._fields[1:3]
    for child, day, secure, stored, *rest in totals.values_list("child", "iso_day", *fields).iterator():
        rows[child].append(DayRow(date.fromisoformat(day), secure, from_text(stored), *rest))
    return rows


def within(rows: Sequence[DayRow], period: Period) -> Sequence[DayRow]:
    """`rows` must be in order of day."""
    start = bisect_left(rows, period.first, key=_DAY)
    return rows[start : bisect_right(rows, period.last, key=_DAY)]


def spans_of(children: Sequence[Child]) -> dict[int, Period]:
    """From each child's first counted answer to their last. Children with none are missing."""
    days = DayTotal.objects.filter(child=OuterRef("pk")).values("day")
    spans = Child.objects.filter(pk__in=[child.pk for child in children]).annotate(
        first=Subquery(days.order_by("day")[:1]), last=Subquery(days.order_by("-day")[:1])
    )
    return {pk: Period(first, last) for pk, first, last in spans.values_list("pk", "first", "last") if first}


def secure_before(children: Sequence[Child], day: date) -> dict[int, int]:
    """How many facts each child had secure as `day` began."""
    earlier = DayTotal.objects.filter(child=OuterRef("pk"), day__lt=day).order_by("-day")
    found = Child.objects.filter(pk__in=[child.pk for child in children]).annotate(
        secure=Subquery(earlier.values("secure")[:1])
    )
    return {pk: secure or 0 for pk, secure in found.values_list("pk", "secure")}


def latest_days(child: Child, count: int) -> list[DayTally]:
    """The last days on which the child answered, oldest first."""
    latest = child.day_totals.order_by("-day").values_list("day", "right", "first_tries")[:count]
    return [DayTally(day, Tally(right, tries)) for day, right, tries in reversed(list(latest))]
