"""Who has an assignment. Every page, report and export asks here."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from django.db.models import Q, QuerySet

from practice.models import prepared
from practice.models.assignments import Assignment, Progress, Stage
from practice.models.classes import Classroom, Membership, still_in
from practice.models.groups import GroupPlace
from practice.models.people import Child

Stay = tuple[int, datetime, datetime | None]  # a child, and when they joined and left a group
_UNFINISHED = """practice_assignment assignment
    LEFT JOIN practice_classroom classroom ON classroom.id = assignment.classroom_id
    WHERE assignment.closed_at IS NULL AND assignment.stage = %s AND classroom.archived_at IS NULL
    AND (assignment.child_id = %s OR assignment.classroom_id IN (
        SELECT classroom_id FROM practice_membership WHERE child_id = %s AND left_at IS NULL))
    AND assignment.id NOT IN (
        SELECT assignment_id FROM practice_progress
        WHERE child_id = %s AND done_at IS NOT NULL AND celebrated)"""


@dataclass(frozen=True)
class Audience:
    """Children, by primary key."""

    set_for: set[int]  # who would get it today, were it open
    listed: set[int]  # who stands in its results


def of(assignments: Iterable[Assignment], *, only: Child | None = None) -> dict[int, Audience]:
    """By each assignment's primary key, in five queries at most.

    The results keep whoever started, and a closed assignment's also whoever had it when it was closed.
    A group's keep whoever was in the group when it fell due. A child who was transferred to a colleague
    stays in those that they had then.
    """
    assignments = list(assignments)
    whose = Q(child=only) if only else Q()

    def children_in(table: Any, wanted: list[Assignment]) -> defaultdict[int, set[int]]:
        found = defaultdict(set)
        if wanted:  # building a query costs more than running it, and every child's home comes here
            rows = table.objects.filter(whose, assignment__in=wanted)
            for key, child in rows.values_list("assignment", "child"):
                found[key].add(child)
        return found

    started = children_in(Progress, assignments)
    chosen = children_in(Assignment.chosen.through, [one for one in assignments if not one.whole_class])
    closed_for = children_in(Assignment.closed_for.through, [one for one in assignments if one.closed_at])
    joined: defaultdict[int | None, dict[int, datetime]] = defaultdict(dict)
    gone: defaultdict[int | None, dict[int, datetime]] = defaultdict(dict)
    places = Membership.objects.filter(
        whose, still_in() | Q(transferred=True), classroom__in={one.classroom_id for one in assignments}
    )
    for classroom, child, joined_at, left_at, archived_at in places.values_list(
        "classroom", "child", "joined_at", "left_at", "classroom__archived_at"
    ):
        joined[classroom][child] = joined_at
        if left_at and not (archived_at and archived_at <= left_at):
            gone[classroom][child] = left_at
    stays: defaultdict[int | None, list[Stay]] = defaultdict(list)
    if groups := {one.group_id for one in assignments if one.group_id}:
        in_groups = GroupPlace.objects.filter(group__in=groups, membership__in=places)
        for group, child, at, until in in_groups.values_list(
            "group", "membership__child", "joined_at", "left_at"
        ):
            stays[group].append((child, at, until))
    found = {}
    for one in assignments:
        set_for = _set_for(
            one, joined[one.classroom_id], stays[one.group_id], chosen[one.pk], started[one.pk]
        )
        had_it = set_for | _there_when_due(one, stays[one.group_id])
        left = gone[one.classroom_id]
        kept = started[one.pk] | {child for child in had_it & left.keys() if _was_open(one, left[child])}
        frozen = one.closed_at and one.classroom_id
        others = closed_for[one.pk] if frozen else had_it - left.keys()
        found[one.pk] = Audience(set_for - left.keys(), kept | others)
    return found


def _was_open(assignment: Assignment, moment: datetime) -> bool:
    begun = assignment.created_at <= moment and assignment.opens_on <= assignment.day_of(moment)
    return begun and (assignment.closed_at is None or moment < assignment.closed_at)


def _set_for(
    assignment: Assignment,
    joined: dict[int, datetime],
    stays: list[Stay],
    chosen: set[int],
    started: set[int],
) -> set[int]:
    """The rule itself. A new way to name children belongs here, and nowhere else."""
    if assignment.stage != Stage.SET:
        return set()
    if assignment.child_id:
        return {assignment.child_id}
    if assignment.group_id:
        joined = {child: at for child, at, left_at in stays if left_at is None}
    elif not assignment.whole_class:
        return chosen & joined.keys()
    # A newcomer gets the current work, and none that was overdue before they came.
    due_on = assignment.due_on or date.max
    return {child for child, at in joined.items() if child in started or assignment.day_of(at) <= due_on}


def _there_when_due(assignment: Assignment, stays: list[Stay]) -> set[int]:
    """Those who have changed group since."""
    due_on, day_of = assignment.due_on, assignment.day_of
    if due_on is None or assignment.stage != Stage.SET:
        return set()
    return {child for child, at, left_at in stays if left_at and day_of(at) <= due_on < day_of(left_at)}


def set_for(child: Child, among: QuerySet[Assignment]) -> QuerySet[Assignment]:
    """Those that the child would get today, were they open."""
    live = child.memberships.filter(left_at=None, classroom__archived_at=None).values("classroom")
    found = of(among.filter(Q(child=child) | Q(classroom__in=live)).select_related("classroom"), only=child)
    return among.filter(pk__in=[key for key, audience in found.items() if child.pk in audience.set_for])


def unfinished(child: Child) -> list[Assignment]:
    """`set_for`, among those neither closed nor celebrated. A whole class comes here at once."""
    rows = prepared.select((Assignment, Classroom), _UNFINISHED, Stage.SET, child.pk, child.pk, child.pk)
    for assignment, classroom in rows:
        assignment.classroom, assignment.child = classroom, None if classroom else child
    near = [assignment for assignment, _ in rows]
    found = of(near, only=child) if near else {}
    return [one for one in near if child.pk in found[one.pk].set_for]


def listing(child: Child, among: QuerySet[Assignment]) -> QuerySet[Assignment]:
    """Those in whose results the child stands."""
    near = Q(child=child) | Q(classroom__in=child.memberships.values("classroom"))
    near |= Q(pk__in=child.progress.values("assignment"))
    # A year has a hundred assignments, and each would bring a copy of its class.
    found = of(among.filter(near).select_related(None).prefetch_related("classroom"), only=child)
    return among.filter(pk__in=[key for key, audience in found.items() if child.pk in audience.listed])
