"""Practice that repeats. All its weeks are stored at once, and each is set when its first day comes."""

from collections.abc import Collection
from dataclasses import fields, replace
from datetime import date, datetime, timedelta
from typing import Any

from django.db.models import Q, QuerySet

from practice.models import prepared
from practice.models.assignments import Assignment, Stage
from practice.models.classes import Classroom
from practice.models.fields import new_public_id
from practice.models.people import Child
from practice.services import assignments
from practice.services.assignments import Terms
from practice.services.transactions import turn_of, writing

WEEK, DAY = timedelta(weeks=1), timedelta(days=1)
MOST = 53
# A later week takes the whole of such a part, if any of it has changed.
_PARTS = ({"children", "group"}, {"goal", "target", "per_day"})
_PLANNED = """SELECT id FROM practice_assignment
    WHERE stage = %s AND opens_on <= %s AND (due_on IS NULL OR due_on >= %s) AND (child_id = %s
        OR classroom_id IN (
            SELECT classroom_id FROM practice_membership WHERE child_id = %s AND left_at IS NULL))"""


def first_days(opens_on: date, until: date) -> list[date]:
    return [opens_on + number * WEEK for number in range((until - opens_on) // WEEK + 1)]


def plan(
    owner: Classroom | Child, terms: Terms, *, until: date, skip: Collection[date] = (), now: datetime
) -> list[Assignment]:
    """The weeks that open by `until`, in order. Each is due before the next opens."""
    opens_on = terms.opens_on or owner.day_of(now)
    days, length = first_days(opens_on, until), min((terms.due_on or date.max) - opens_on, WEEK - DAY)
    if not 1 <= len(days) <= MOST:
        raise ValueError(f"practice repeats for 1 to {MOST} weeks, not {len(days)}")
    with turn_of(owner):
        made = [
            assignments.create(owner, replace(terms, opens_on=day, due_on=day + length), now=now).pk
            for day in days
        ]
        series = Assignment.objects.filter(pk__in=made)
        series.update(series=new_public_id(), stage=Stage.PLANNED)
        series.filter(opens_on__in=skip).update(stage=Stage.SKIPPED)
        set_current(series, now=now)
        return list(series.order_by("opens_on"))


def set_current(among: QuerySet[Assignment], *, now: datetime) -> int:
    """Set the planned weeks that today falls in. It writes only then, so any page can call it first."""
    near = Q(opens_on__lte=now.date() + DAY) & (Q(due_on=None) | Q(due_on__gte=now.date() - DAY))
    planned = among.filter(near, stage=Stage.PLANNED, classroom__archived_at=None)
    come = [
        week
        for week in planned.select_related("classroom", "child")
        if week.opens_on <= week.day_of(now) <= (week.due_on or date.max)
    ]
    count = 0
    for week in come:
        with writing():
            count += Assignment.objects.filter(pk=week.pk, stage=Stage.PLANNED).update(stage=Stage.SET)
    return count


def set_current_for(child: Child, *, now: datetime) -> None:
    """The child's own weeks and their classes'. Every visit to their home asks, and seldom finds one."""
    today = now.date()
    if near := prepared.plain_rows(_PLANNED, Stage.PLANNED, today + DAY, today - DAY, child.pk, child.pk):
        set_current(Assignment.objects.filter(pk__in=[key for (key,) in near]), now=now)


def set_all_current(now: datetime) -> int:
    """For housekeeping, so that a week is set even if nobody looks at it."""
    return set_current(Assignment.objects.all(), now=now)


def skip(week: Assignment) -> bool:
    """False if a child has started it: their result must stay."""
    with turn_of(week.owner):
        return bool(_unstarted(week.weeks.filter(pk=week.pk)).update(stage=Stage.SKIPPED))


def skip_following(week: Assignment) -> None:
    """Those that nobody has started."""
    with turn_of(week.owner):
        _unstarted(_following(week)).update(stage=Stage.SKIPPED)


def put_back(week: Assignment, *, now: datetime) -> None:
    with turn_of(week.owner):
        row = Assignment.objects.filter(pk=week.pk)
        row.filter(stage=Stage.SKIPPED).update(stage=Stage.PLANNED)
        set_current(row, now=now)


def change_with_following(week: Assignment, terms: Terms, *, now: datetime) -> None:
    """Later weeks take only what has changed, so one that was given a focus of its own keeps it."""
    with assignments.held(week):
        later, before = list(_following(week)), assignments.terms_of(week)
        assignments.change(week, terms, now=now)
        after = assignments.terms_of(week)
        names = {one.name for one in fields(Terms) if getattr(before, one.name) != getattr(after, one.name)}
        names = names.union(*(part for part in _PARTS if part & names))
        changes = {name: getattr(after, name) for name in names}
        moved = week.opens_on - (before.opens_on or week.opens_on)
        for other in later:
            dates = _dates_of(other, moved, week if "due_on" in names else other)
            try:
                own = replace(assignments.terms_of(other), **changes | dates)
            except ValueError:  # the new activity cannot practise this week's own focus
                own = replace(after, **dates)
            assignments.change(other, own, now=now)


def delete_with_following(week: Assignment) -> None:
    with turn_of(week.owner):
        for one in [*_following(week), week]:
            assignments.delete(one)


def _dates_of(week: Assignment, moved: timedelta, like: Assignment) -> dict[str, Any]:
    """It keeps its due day, or takes the length of the week that was edited."""
    opens_on = week.opens_on + moved
    due_on = like.due_on and (like.due_on if like is week else opens_on + (like.due_on - like.opens_on))
    return {"opens_on": opens_on, "due_on": due_on and max(due_on, opens_on)}


def _following(week: Assignment) -> QuerySet[Assignment]:
    return week.weeks.filter(opens_on__gt=week.opens_on)


def _unstarted(weeks: QuerySet[Assignment]) -> QuerySet[Assignment]:
    return weeks.filter(progress=None)
