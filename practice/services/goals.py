"""Counts a child's practice towards the assignment that a play was started for."""

from collections.abc import Sequence
from datetime import datetime

from django.db.models import F, Q

from practice import registry
from practice.learning.tries import Try
from practice.models import prepared
from practice.models.assignments import Assignment, Criteria, Goal, Progress
from practice.models.classes import Classroom
from practice.models.people import Child
from practice.models.plays import Play, Standing
from practice.services.transactions import writing

DERIVED = [
    *("count", "first_tries", "right", "supported", "supported_right"),
    *("done_at", "done_on", "last_day", "last_day_count"),
]
_PROGRESS = """practice_progress progress
    JOIN practice_assignment assignment ON assignment.id = progress.assignment_id
    LEFT JOIN practice_classroom classroom ON classroom.id = assignment.classroom_id
    WHERE progress.child_id = %s AND progress.assignment_id = %s"""


def begin(child: Child, assignment: Assignment, *, now: datetime) -> Progress:
    """The child's progress. The first call copies the criteria."""
    with writing():
        copied = assignment.criteria | {"started_at": now, "capped_at": _cap_in_the_way(child, assignment)}
        return Progress.objects.get_or_create(assignment=assignment, child=child, defaults=copied)[0]


def credit(child: Child, play: Play, *, tries: Sequence[Try], rounds: int, now: datetime) -> None:
    """The caller holds the child's lock."""
    assignment_id = play.seat_of(child).assignment_id
    progress = progress_of(child.pk, assignment_id)
    if progress is None:
        assignment = Assignment.objects.filter(pk=assignment_id or 0).first()
        if assignment is None:
            return  # deleted in mid-move
        progress = begin(child, assignment, now=play.started_at)
    if not (progress.done_at or progress.capped_at) and (cap := _cap_in_the_way(child, progress)):
        progress.capped_at = cap
        progress.save(update_fields=["capped_at"])
    if progress.done_at is None and _add(progress, tries, rounds, now):
        derived = {name: getattr(progress, name) for name in DERIVED}
        prepared.update(Progress, derived | {"celebrated": False}, id=progress.pk)


def recount(child: Child, assignment_id: int | None) -> None:
    """Work one assignment's progress out again from the counted plays. The caller holds the child's lock."""
    progress = progress_of(child.pk, assignment_id)
    if progress is None:
        return
    played = child.seats.filter(standing=Standing.COUNTED, assignment=assignment_id).values("play")
    attempts = child.attempts.filter(play__in=played).order_by("number")
    events: list[tuple[datetime, list[Try], int]] = [(one.at, [one.as_try()], 0) for one in attempts]
    if progress.goal == Goal.ROUNDS:
        for seat in child.seats.filter(play__in=played).select_related("play"):
            ends = registry.find(seat.play.activity).round_ends(seat.play, seat.place)
            events += [(at, [], 1) for at in ends]
    progress.count = progress.first_tries = progress.right = progress.last_day_count = 0
    progress.supported = progress.supported_right = 0
    before = progress.done_at, progress.done_on
    progress.done_at = progress.done_on = progress.last_day = None
    for at, tries, rounds in sorted(events, key=lambda event: event[0]):
        _add(progress, tries, rounds, at)
    if progress.done_at == before[0]:
        progress.done_on = before[1]  # the time zone may have changed since
    progress.save(update_fields=DERIVED)


def celebrate(progress: Progress) -> None:
    with writing():
        met = Q(done_at__isnull=False) | Q(goal=Goal.DAYS, last_day_count=F("per_day"))
        Progress.objects.filter(met, pk=progress.pk).update(celebrated=True)


def merge(*, kept: Child, gone: Child) -> None:
    """Give `kept` the other record's assignments. Call it once the attempts have moved."""
    gone.home_assignments.update(child=kept)
    for assignment in Assignment.objects.filter(chosen=gone):
        assignment.chosen.add(kept)
    for assignment in Assignment.objects.filter(closed_for=gone):
        assignment.closed_for.add(kept)
    for theirs in gone.progress.all():
        ours = kept.progress.filter(assignment=theirs.assignment_id).first()
        if ours is None:
            Progress.objects.filter(pk=theirs.pk).update(child=kept)
            continue
        # Keeping the criteria that were met means that a merge never undoes a finished assignment.
        better, other = sorted((ours, theirs), key=lambda one: (one.done_at is None, one.started_at))
        other.delete()
        Progress.objects.filter(pk=better.pk).update(child=kept)
        gone.seats.filter(assignment=better.assignment_id).update(child=kept)
        recount(kept, better.assignment_id)


def _cap_in_the_way(child: Child, terms: Criteria) -> int | None:
    cap = child.number_cap
    return cap if cap and not registry.find(terms.activity).serves_under(cap, terms.focus) else None


def progress_of(child_id: int | None, assignment_id: int | None) -> Progress | None:
    """With its assignment and class, as each move of an assigned play needs it."""
    if child_id is None or assignment_id is None:
        return None
    rows = prepared.select((Progress, Assignment, Classroom), _PROGRESS, child_id, assignment_id)
    if not rows:
        return None
    progress: Progress = rows[0][0]
    assignment, classroom = rows[0][1:]
    progress.assignment, assignment.classroom = assignment, classroom
    return progress


def _add(progress: Progress, tries: Sequence[Try], rounds: int, at: datetime) -> bool:
    """Counts up to the goal and no further. False when nothing changed."""
    stopped_at = progress.assignment.stopped_at
    if progress.done_at or (stopped_at and stopped_at <= at):
        return False
    before = [getattr(progress, name) for name in DERIVED]
    focus = progress.counted_focus
    for one in tries:
        if focus.includes(one.fact) and not progress.is_met(at):
            if one.first and one.supported:
                progress.supported += 1
                progress.supported_right += one.right
            elif one.first:
                progress.first_tries += 1
                progress.right += one.right
            if one.right:
                _add_right_answer(progress, at)
    if progress.goal == Goal.ROUNDS:
        progress.count = min(progress.target, progress.count + rounds)
    if progress.count == progress.target:
        progress.done_at, progress.done_on = at, progress.assignment.day_of(at)
    return [getattr(progress, name) for name in DERIVED] != before


def _add_right_answer(progress: Progress, at: datetime) -> None:
    if progress.goal == Goal.ANSWERS:
        progress.count += 1
    elif progress.goal == Goal.DAYS:
        progress.last_day_count = progress.way(at)[0] + 1
        progress.last_day = progress.assignment.day_of(at)
        progress.count += progress.last_day_count == progress.per_day
