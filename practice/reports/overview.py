"""Several classes side by side, in a number of queries that depends on neither classes nor children."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import NamedTuple

from django.db.models import Case, Count, DateField, OuterRef, Subquery, Value, When

from practice.models.classes import Classroom, Membership, in_figures
from practice.models.totals import DayTotal
from practice.reports import checks
from practice.reports.classroom import QUIET_DAYS
from practice.reports.figures import percent
from practice.reports.periods import Period

WEEKS = 4  # as a class's Progress page opens


class _Share(NamedTuple):
    """One child's part in the figures."""

    version: int | None  # of their totals
    last_day: date | None
    secure: int | None
    secure_at_first: int | None


@dataclass(frozen=True)
class ClassLine:
    classroom: Classroom
    children: int
    is_stale: bool  # some child's totals wait to be rebuilt, so the next four figures must not be shown
    practised: int  # children, in the last seven days
    started: int  # children who have ever answered
    secure: int  # facts, all children together
    gained: int  # the same, in the last four weeks
    check: checks.Comparison | None

    @property
    def practised_percent(self) -> int:
        return percent(self.practised, self.children)

    @property
    def secure_each(self) -> float:
        return self.secure / self.children

    @property
    def gained_each(self) -> float:
        return self.gained / self.children


def of(classrooms: Sequence[Classroom], *, version: int, now: datetime) -> list[ClassLine]:
    """For open classes. Totals of any other `version` are stale."""
    shares, gains = _shares(classrooms, now), checks.gains_of(classrooms)
    lines = []
    for room in classrooms:
        own, since = shares[room.pk], Period.ending(room.day_of(now), QUIET_DAYS).first
        days = [one.last_day for one in own if one.last_day]
        secure = sum(one.secure or 0 for one in own)
        lines.append(
            ClassLine(
                room,
                children=len(own),
                is_stale=any(one.version not in (None, version) for one in own),
                practised=sum(day >= since for day in days),
                started=len(days),
                secure=secure,
                gained=secure - sum(one.secure_at_first or 0 for one in own),
                check=gains.get(room.pk),
            )
        )
    return lines


def with_sizes(archived: Sequence[Classroom]) -> list[tuple[Classroom, int]]:
    """Each with the number of children in its reports."""
    places = Membership.objects.filter(in_figures(), classroom__in=archived)
    sizes = dict(places.values_list("classroom").annotate(Count("child", distinct=True)))
    return [(room, sizes.get(room.pk, 0)) for room in archived]


def _shares(classrooms: Sequence[Classroom], now: datetime) -> defaultdict[int, list[_Share]]:
    starts = defaultdict(list)
    for room in classrooms:
        starts[Period.weeks_ending(room.day_of(now), WEEKS).first].append(room.pk)
    start = Case(
        *(When(classroom__in=keys, then=Value(day)) for day, keys in starts.items()), output_field=DateField()
    )
    # No time zone is further on than tomorrow. A later day came from a wrong clock.
    totals = DayTotal.objects.filter(child=OuterRef("child")).order_by("-day")
    latest = totals.filter(day__lte=now.date() + timedelta(1))
    rows = (
        Membership.objects.filter(classroom__in=classrooms, left_at=None)
        .annotate(start=start)
        .values_list(
            "classroom",
            "child__rating__model_version",
            Subquery(latest.values("day")[:1]),
            Subquery(latest.values("secure")[:1]),
            Subquery(totals.filter(day__lt=OuterRef("start")).values("secure")[:1]),
        )
    )
    found = defaultdict(list)
    for classroom, *figures in rows:
        found[classroom].append(_Share(*figures))
    return found
