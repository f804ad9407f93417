"""Functions that took a play or a child, where their successors take a seat."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.template import Context

from practice import registry
from practice.models.assignments import Assignment, Progress
from practice.models.people import Child
from practice.models.plays import Play, Seat, Standing
from practice.services.plays import open_for, to_resume
from practice.web.templatetags.assignments import goal_of


def open_play(
    child: Child,
    *,
    activity: str,
    settings: Any,
    seed: int,
    state: Any,
    entries: Sequence[Any] = (),
    assignment: Assignment | None = None,
    standing: Standing = Standing.COUNTED,
    now: datetime,
) -> Play:
    """A play for one child."""
    seat = Seat(child=child, standing=standing, assignment=assignment)
    return open_for(
        [seat], activity=activity, settings=settings, seed=seed, state=state, entries=entries, now=now
    )


def resumable(plays: QuerySet[Play]) -> Play | None:
    return to_resume(Seat.objects.filter(play__in=plays))


def start_assigned(child: Child, progress: Progress, activity: str, *, now: datetime) -> Play:
    return registry.find(activity).start_assigned(child, progress, now=now)


def goal(context: Context, play: Play) -> dict[str, Any]:
    return goal_of(play.seating[0])
