"""Starts or resumes a child's play for an assignment."""

from datetime import datetime
from math import ceil

from practice.activities.counting import runs
from practice.activities.counting.machine import LENGTH
from practice.activities.echt_schaf import hunts
from practice.activities.sheepless import games
from practice.activities.sheepless.machine.settings import ROUNDS
from practice.models.assignments import Goal, Progress
from practice.models.people import Child
from practice.models.plays import Activity, Play, Seat
from practice.services import plays
from practice.services.assignments import activities_for


def on_offer(progress: Progress) -> list[Activity]:
    if progress.activity:
        return [Activity(progress.activity)]
    return activities_for(progress.focus, progress.goal)


def to_resume(progress: Progress) -> Play | None:
    return plays.to_resume(Seat.objects.filter(assignment=progress.assignment_id, child=progress.child_id))


def start(child: Child, progress: Progress, activity: Activity, *, now: datetime) -> Play:
    """A new play, about as long as what is left of the goal."""
    assignment, focus = progress.assignment, progress.focus
    left = max(1, progress.target - progress.count)
    by_rounds = progress.goal == Goal.ROUNDS
    if activity == Activity.SHEEPLESS:
        # A goal of answers ends the game when it is met, so there it is better too long than too short.
        rounds = max(length for length in ROUNDS if length <= left or not by_rounds)
        return games.start_assigned(child, assignment=assignment, focus=focus, rounds=rounds, now=now)
    if activity == Activity.COUNTING:
        length = LENGTH if by_rounds else ceil(left / ceil(left / LENGTH))  # 12 is 6 and 6, not 10 and 2
        return runs.start(child, focus=focus, length=length, assignment=assignment, now=now)
    return hunts.start(child, sums=activity == Activity.PHOTOS, focus=focus, assignment=assignment, now=now)
