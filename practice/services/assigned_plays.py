"""Starts or resumes a child's play for an assignment."""

from datetime import datetime

from practice import registry
from practice.models.assignments import Criteria, Progress
from practice.models.people import Child
from practice.models.plays import Play, Seat
from practice.services import plays
from practice.services.assignments import activities_for


def on_offer(progress: Criteria) -> list[str]:
    if progress.activity:
        return [progress.activity]
    return activities_for(progress.focus, progress.goal)


def to_resume(progress: Progress) -> Play | None:
    return plays.to_resume(Seat.objects.filter(assignment=progress.assignment_id, child=progress.child_id))


def start(child: Child, progress: Progress, activity: str, *, now: datetime) -> Play:
    """A new play, about as long as what is left of the goal."""
    return registry.find(activity).start_assigned(child, progress, now=now)
