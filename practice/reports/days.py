"""Reads daily totals. `ratings.learner_of` must have run first, so that none is stale."""

import heapq
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import Any

from django.db.models import OuterRef, Q, QuerySet, Subquery, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from practice.models.archives import ArchivedFigures
from practice.models.people import Child
from practice.models.totals import DayTotal
from practice.reports.first_tries import DayRow
from practice.reports.periods import Period

_DAY = attrgetter("day")


def rows_of(children: Sequence[Child], period: Period, *, brief: bool = False) -> dict[int, list[DayRow]]:
    """For each child's primary key, oldest day first. `brief` leaves out the fields from `hinted` on."""
    rows: dict[int, list[DayRow]] = {child.pk: [] for child in children}
    end = DayRow._fields.index("hinted") if brief else None
    for child, day, *rest in _totals(children, period, DayRow._fields[1:end]):
        rows[child].append(DayRow(date.fromisoformat(day), *rest))
    return rows


def turns_until(child: Child, last: date) -> list[DayRow]:
    """Every day from the child's first, with only the words of `turned`."""
    totals = _totals([child], Period(date.min, last), ("secure", "first_tries", "turned"))
    return [
        DayRow(date.fromisoformat(day), secure, tries, turned=turned)
        for _, day, secure, tries, turned in totals
    ]


def times_in(rows: Sequence[DayRow]) -> list[int]:
    return list(map(int, "".join([row.times for row in rows]).split()))


def timed_answers(children: Sequence[Child]) -> Iterator[tuple[int, list[str], list[str]]]:
    """For each child who has answered: their primary key, and all their `timed` and `times`, oldest first."""
    totals = _totals(children, Period(date.min, _last_possible_day()), ("timed", "times"))
    for child, own in groupby(totals, itemgetter(0)):
        *_, facts, times = zip(*own, strict=True)
        yield child, "".join(facts).split(), "".join(times).split()


def _totals(children: Sequence[Child], period: Period, fields: Sequence[str]) -> Iterator[tuple[Any, ...]]:
    totals = _stored(children).filter(day__range=(period.first, period.last))
    # Django takes longer to convert a year's dates than the database takes to find them.
    totals = totals.order_by("child", "day").annotate(iso_day=Cast("day", TextField()))
    last_days = sorted(
        (one.child_id, one.last_day.isoformat(), *(one.last_total[name] for name in fields))
        for one in _archived(children)
        if one.last_day and one.last_day in period
    )
    rows = totals.values_list("child", "iso_day", *fields).iterator(chunk_size=200)
    return heapq.merge(rows, last_days, key=itemgetter(0)) if last_days else rows


def _archived(children: Sequence[Child]) -> list[ArchivedFigures]:
    return [child.as_of for child in children if child.as_of]


def _stored(children: Sequence[Child]) -> QuerySet[DayTotal]:
    """For a child who is seen as of an earlier moment, the days before their last one then."""
    whose = Q(child__in=[child.pk for child in children if child.as_of is None])
    by_day = defaultdict(list)
    for one in _archived(children):
        by_day[one.last_day or date.min].append(one.child_id)
    for day, keys in by_day.items():
        whose |= Q(child__in=keys, day__lt=day)
    return DayTotal.objects.filter(whose)


def within(rows: Sequence[DayRow], period: Period) -> Sequence[DayRow]:
    """`rows` must be in order of day."""
    start = bisect_left(rows, period.first, key=_DAY)
    return rows[start : bisect_right(rows, period.last, key=_DAY)]


def _last_possible_day() -> date:
    """No time zone is further on. A later day came from a wrong clock, and must not pass for the latest."""
    return timezone.now().date() + timedelta(1)


def spans_of(children: Sequence[Child]) -> dict[int, Period]:
    """From each child's first counted answer to their last. Children with none are missing."""
    days = DayTotal.objects.filter(child=OuterRef("pk"), day__lte=_last_possible_day()).values("day")
    spans = Child.objects.filter(pk__in=[child.pk for child in children]).annotate(
        first=Subquery(days.order_by("day")[:1]), last=Subquery(days.order_by("-day")[:1])
    )
    ends = {one.child_id: one.last_day for one in _archived(children)}
    found = ((pk, first, ends.get(pk, last)) for pk, first, last in spans.values_list("pk", "first", "last"))
    return {pk: Period(first, last) for pk, first, last in found if first and last}


def secure_before(children: Sequence[Child], day: date) -> dict[int, int]:
    """How many facts each child had secure as `day` began."""
    earlier = DayTotal.objects.filter(child=OuterRef("pk"), day__lt=day).order_by("-day")
    found = Child.objects.filter(pk__in=[child.pk for child in children]).annotate(
        secure=Subquery(earlier.values("secure")[:1])
    )
    ended = (one for one in _archived(children) if (one.last_day or date.min) < day)
    at_the_end = {one.child_id: one.last_total.get("secure") for one in ended}
    return {pk: at_the_end.get(pk, secure) or 0 for pk, secure in found.values_list("pk", "secure")}
