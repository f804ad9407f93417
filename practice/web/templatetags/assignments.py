"""Assignments on other areas' pages, and the words for them."""

from datetime import datetime
from typing import Any

from django import template
from django.urls import reverse
from django.utils import timezone

from practice import access
from practice.models.assignments import Assignment, Criteria, Goal, Progress
from practice.models.classes import Classroom
from practice.models.people import Child
from practice.models.plays import Seat
from practice.reports import assignments as reports
from practice.services import goals, weeks
from practice.web.actors import actor_of
from practice.web.assignments import results, words

register = template.Library()
register.filter("assignment_title", words.title)
register.filter("activity_name", words.activity_name)
register.filter("activity_art", words.activity_art)
register.filter("focus_parts", words.focus_parts)
register.filter("work", words.work)
register.filter("status_name", lambda status: words.MARKS[status])
register.filter("mark_art", lambda mark: words.MARK_ART.get(mark, ""))

MOST_STONES = 10
SMALL_BUTTONS = 3


@register.filter
def timing(assignment: Assignment) -> str:
    return words.timing(assignment, timezone.now())


@register.filter
def local_day(assignment: Assignment, moment: datetime) -> str:
    return words.day(assignment.day_of(moment), assignment.day_of(timezone.now()))


@register.filter
def is_met(progress: Progress | None) -> bool:
    return progress is not None and progress.is_met(timezone.now())


@register.inclusion_tag("assignments/days.html")
def goal_days(criteria: Criteria, count: int) -> dict[str, Any]:
    """A star for each day of a goal of days."""
    target = criteria.target if criteria.goal == Goal.DAYS else 0
    return {"count": count, "target": target, "days": [number < count for number in range(target)]}


@register.inclusion_tag("assignments/path.html")
def goal_path(criteria: Criteria, count: int) -> dict[str, Any]:
    """A sheep on its way to a gift. Places are percentages, written here so that no locale changes them."""
    target, days_done = criteria.target, count
    if criteria.goal == Goal.DAYS:
        count, target = (
            criteria.way(timezone.now()) if isinstance(criteria, Progress) else (0, criteria.per_day)
        )
    stones = min(target, MOST_STONES)
    return {
        "count": count,
        "target": target,
        # The gift comes with the last day.
        "ends_in_a_star": criteria.goal == Goal.DAYS and days_done + (count < target) < criteria.target,
        "reached": f"{100 * count / target:.1f}%",
        "stones": [(f"{100 * n / stones:.1f}%", n * target <= count * stones) for n in range(stones)],
    }


@register.inclusion_tag("assignments/due.html", takes_context=True)
def due(context: template.Context, child: Child | None) -> dict[str, Any]:
    """The child's big button for the most urgent assignment, and small ones for the next few."""
    if child is None or child.is_guest:
        return {}
    weeks.set_current_for(child, now=timezone.now())
    found = reports.due(child, now=timezone.now(), classroom=actor_of(context["request"]).classroom)
    return {"due": found[: 1 + SMALL_BUTTONS]}


@register.inclusion_tag("assignments/goal.html")
def goal_of(seat: Seat) -> dict[str, Any]:
    """The way to the seat's goal, until it has been celebrated."""
    progress = goals.progress_of(seat.child_id, seat.assignment_id)
    if progress is None or (progress.celebrated if is_met(progress) else progress.assignment.closed_at):
        return {}
    return {"progress": progress}


@register.inclusion_tag("assignments/class_panel.html")
def class_assignments(classroom: Classroom, wide: bool = True, has_htmx: bool = False) -> dict[str, Any]:
    url = reverse("assignments:latest", args=[classroom.public_id])
    return results.latest_of(classroom, url) | {"classroom": classroom, "wide": wide, "has_htmx": has_htmx}


@register.inclusion_tag("assignments/child_list.html", takes_context=True)
def child_assignments(context: template.Context, child: Child, limit: int | None = 5) -> dict[str, Any]:
    """One child's newest assignments, as far as the signed-in adult may see them."""
    adult = actor_of(context["request"]).adult
    weeks.set_current_for(child, now=timezone.now())
    shown, more = reports.newest_of_child(child, limit, seen_by=adult) if adult else ([], 0)
    listed = [result.assignment.pk for result in shown]
    own = (
        set(access.readable_assignments(adult).filter(pk__in=listed).values_list("pk", flat=True))
        if adult
        else ()
    )
    return {"shown": shown, "own": own, "more": more}
