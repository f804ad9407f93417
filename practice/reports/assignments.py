"""Who has done which assignment, and what a child has yet to do."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import StrEnum

from django.db.models import F, OuterRef, QuerySet, Subquery

from practice import access
from practice.models.assignments import Assignment, Criteria, Progress
from practice.models.classes import Classroom, Membership
from practice.models.people import Adult, Child
from practice.reports.class_list import pupils

# After this an overdue assignment gives the big button up to newer ones.
LONG_OVERDUE = timedelta(days=7)


class Status(StrEnum):
    NOT_STARTED = "not_started"
    IN_PROGRESS = "in_progress"
    DONE = "done"
    DONE_LATE = "done_late"


@dataclass(frozen=True)
class Result:
    """One child's part in one assignment."""

    assignment: Assignment
    child: Child
    progress: Progress | None
    label: str = ""  # what the class calls the child

    @property
    def criteria(self) -> Criteria:
        return self.progress or self.assignment

    @property
    def count(self) -> int:
        return self.progress.count if self.progress else 0

    @property
    def done_on(self) -> date | None:
        done_at = self.progress.done_at if self.progress else None
        return self.assignment.day_of(done_at) if done_at else None

    @property
    def status(self) -> Status:
        if self.progress is None:
            return Status.NOT_STARTED
        if self.done_on is None:
            return Status.IN_PROGRESS
        due_on = self.progress.due_on
        return Status.DONE_LATE if due_on and self.done_on > due_on else Status.DONE

    @property
    def on_earlier_terms(self) -> bool:
        """The child started before an edit that changed the work."""
        return self.criteria.criteria | {"due_on": None} != self.assignment.criteria | {"due_on": None}


@dataclass(frozen=True)
class Results:
    assignment: Assignment
    children: list[Result]

    @property
    def by_status(self) -> dict[Status, int]:
        found = Counter(result.status for result in self.children)
        return {status: found[status] for status in Status}

    @property
    def finished(self) -> int:
        return sum(result.done_on is not None for result in self.children)


def newest_first(assignments: QuerySet[Assignment]) -> QuerySet[Assignment]:
    """Closed ones come last."""
    return assignments.order_by(F("closed_at").desc(nulls_first=True), "-opens_on", "-pk")


def of_class(classroom: Classroom, assignments: Sequence[Assignment]) -> list[Results]:
    """The results of the children now in the class, in three queries."""
    if not assignments:
        return []
    started = {
        (one.assignment_id, one.child_id): one for one in Progress.objects.filter(assignment__in=assignments)
    }
    chosen = defaultdict(set)
    for key, child_id in Assignment.chosen.through.objects.filter(assignment__in=assignments).values_list(
        "assignment", "child"
    ):
        chosen[key].add(child_id)
    present = pupils(classroom)
    found = []
    for assignment in assignments:
        results = []
        for pupil in present:
            child, joined_at = pupil.membership.child, pupil.membership.joined_at
            result = Result(assignment, child, started.get((assignment.pk, child.pk)), pupil.label)
            named = assignment.whole_class or child.pk in chosen[assignment.pk]
            if named and not _came_too_late(result, joined_at):
                results.append(result)
        found.append(Results(assignment, results))
    return found


def of_assignment(assignment: Assignment) -> Results:
    owner = assignment.owner
    if isinstance(owner, Classroom):
        return of_class(owner, [assignment])[0]
    progress = assignment.progress.filter(child=owner).first()
    return Results(assignment, [Result(assignment, owner, progress, owner.name)])


def of_child(child: Child, *, seen_by: Adult) -> list[Result]:
    """A parent sees them all, and a teacher those of their own classes. Work begun in a past class stays."""
    assignments = access.assignments_known_to(child)
    if not access.family_of(seen_by).filter(pk=child.pk).exists():
        assignments = assignments.filter(classroom__in=access.classrooms_of(seen_by))
    return _results(child, newest_first(assignments))


def due(child: Child, *, now: datetime, classroom: Classroom | None = None) -> list[Result]:
    """What is open and not yet celebrated, most urgent first. `classroom`'s work comes before any other."""

    def urgency(result: Result) -> tuple[bool, bool, bool, date, int]:
        assignment = result.assignment
        due_on = assignment.due_on or date.max
        elsewhere = classroom is not None and assignment.classroom_id != classroom.pk
        stale = assignment.day_of(now) - due_on > LONG_OVERDUE
        return result.done_on is None, elsewhere, stale, due_on, -assignment.pk

    over = child.progress.filter(done_at__isnull=False, celebrated=True).values("assignment")
    results = _results(child, access.assignments_for(child).filter(closed_at=None).exclude(pk__in=over))
    return sorted((result for result in results if result.assignment.is_open(now)), key=urgency)


def _results(child: Child, assignments: QuerySet[Assignment]) -> list[Result]:
    current = Membership.objects.filter(child=child, classroom=OuterRef("classroom"), left_at=None)
    listed = list(assignments.annotate(joined_at=Subquery(current.values("joined_at")[:1])))
    started = {one.assignment_id: one for one in child.progress.filter(assignment__in=listed)}
    results = ((Result(one, child, started.get(one.pk), child.name), one.joined_at) for one in listed)
    return [result for result, joined_at in results if not _came_too_late(result, joined_at)]


def _came_too_late(result: Result, joined_at: datetime | None) -> bool:
    """A newcomer gets the class's current work, and none that was closed or overdue before they came."""
    assignment = result.assignment
    if joined_at is None or result.progress or not assignment.whole_class:
        return False
    closed = assignment.closed_at is not None and assignment.closed_at < joined_at
    return closed or (assignment.due_on is not None and assignment.due_on < assignment.day_of(joined_at))
