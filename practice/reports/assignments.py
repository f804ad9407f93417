"""Who has done which assignment, and what a child has yet to do."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import StrEnum
from functools import cached_property

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from practice import access, audiences
from practice.models.assignments import Assignment, Criteria, Progress, Stage
from practice.models.classes import Classroom, still_in
from practice.models.people import Adult, Child
from practice.reports.class_list import plain, pupils
from practice.reports.figures import WEAK_UNDER, Tally, percent

# After this an overdue assignment gives the big button up to newer ones.
LONG_OVERDUE = timedelta(days=7)
FEWEST_MISSES = 3  # one slip in a goal of two answers is no struggle
STRUGGLED = "struggled"


class ResultStatus(StrEnum):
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
    has_left: bool = False

    @property
    def criteria(self) -> Criteria:
        return self.progress or self.assignment

    @property
    def count(self) -> int:
        return self.progress.count if self.progress else 0

    @cached_property
    def done_on(self) -> date | None:
        if self.progress is None or self.progress.done_at is None:
            return None
        return self.progress.done_on or self.assignment.day_of(self.progress.done_at)

    @property
    def status(self) -> ResultStatus:
        if self.progress is None:
            return ResultStatus.NOT_STARTED
        if self.done_on is None:
            return ResultStatus.IN_PROGRESS
        due_on = self.progress.due_on
        return ResultStatus.DONE_LATE if due_on and self.done_on > due_on else ResultStatus.DONE

    @cached_property
    def tally(self) -> Tally:
        return Tally(self.progress.right, self.progress.first_tries) if self.progress else Tally()

    @property
    def supported(self) -> Tally:
        return Tally(self.progress.supported_right, self.progress.supported) if self.progress else Tally()

    @cached_property
    def struggled(self) -> bool:
        """Done, since retries count, but with an accuracy that the reports call needing help."""
        tally = self.tally
        missed_many = tally.wrong >= FEWEST_MISSES and percent(tally.right, tally.tries) < WEAK_UNDER
        return missed_many and self.done_on is not None

    @property
    def mark(self) -> str:
        """What pages show: the status, unless the child struggled."""
        return STRUGGLED if self.struggled else self.status

    @property
    def on_earlier_terms(self) -> bool:
        """The child started before an edit that changed the work."""
        return self.criteria.criteria | {"due_on": None} != self.assignment.criteria | {"due_on": None}


@dataclass(frozen=True)
class Results:
    assignment: Assignment
    children: list[Result]

    @property
    def by_mark(self) -> dict[str, int]:
        found = Counter(result.mark for result in self.children)
        return {mark: found[mark] for mark in (STRUGGLED, *ResultStatus)}

    @property
    def struggling(self) -> list[Result]:
        return [result for result in self.children if result.struggled]

    @property
    def finished(self) -> int:
        return sum(result.done_on is not None for result in self.children)


def newest_first(assignments: QuerySet[Assignment]) -> QuerySet[Assignment]:
    """Closed ones come last."""
    return assignments.order_by(F("closed_at").desc(nulls_first=True), "-opens_on", "-pk")


def in_lists(owned: QuerySet[Assignment], today: date) -> QuerySet[Assignment]:
    """Of weeks still to come, only the next is listed, and only while none of its series is running."""
    to_come = Q(due_on=None) | Q(due_on__gte=today)
    earlier = owned.filter(to_come, series=OuterRef("series"), opens_on__lt=OuterRef("opens_on"))
    is_next = to_come & Q(stage=Stage.PLANNED) & ~Exists(earlier.exclude(stage=Stage.SKIPPED))
    return owned.filter(Q(stage=Stage.SET) | is_next)


def of_class(classroom: Classroom, assignments: Sequence[Assignment]) -> list[Results]:
    """Children in the class come first, and then those who have left. The number of queries is fixed."""
    if not assignments:
        return []
    started = {
        (one.assignment_id, one.child_id): one for one in Progress.objects.filter(assignment__in=assignments)
    }
    listed = {key: audience.listed for key, audience in audiences.of(assignments).items()}
    roll = _roll(classroom, set().union(*listed.values()))
    return [
        Results(
            one,
            [
                Result(one, child, started.get((one.pk, child.pk)), label, has_left)
                for child, label, has_left in roll
                if child.pk in listed[one.pk]
            ],
        )
        for one in assignments
    ]


def _roll(classroom: Classroom, wanted: set[int]) -> list[tuple[Child, str, bool]]:
    """Each child with their label, and whether they have left. Moving up with the class is not leaving."""
    roll = [(pupil.membership.child, pupil.label, False) for pupil in pupils(classroom)]
    stayed = Exists(classroom.memberships.filter(still_in(), child=OuterRef("pk")))
    others = Child.objects.filter(pk__in=wanted - {child.pk for child, _, _ in roll}).annotate(stayed=stayed)
    ordered = sorted(others, key=lambda child: (not child.stayed, plain(child.full_name), child.pk))
    names = Counter(plain(child.name) for child in (*ordered, *(child for child, _, _ in roll)))
    for child in ordered:
        initial = f" {child.family_name[0]}." if child.family_name and names[plain(child.name)] > 1 else ""
        roll.append((child, child.name + initial, not child.stayed))
    return roll


def of_assignment(assignment: Assignment) -> Results:
    owner = assignment.owner
    if isinstance(owner, Classroom):
        return of_class(owner, [assignment])[0]
    progress = assignment.progress.filter(child=owner).first()
    return Results(assignment, [Result(assignment, owner, progress, owner.name)])


def newest_of_child(child: Child, limit: int | None, *, seen_by: Adult) -> tuple[list[Result], int]:
    """The first so many, and how many more there are.

    A parent sees them all, and a teacher those of their own classes. Work begun in a past class stays.
    """
    assignments = access.assignments_known_to(child)
    if access.family_of(seen_by).filter(pk=child.pk).exists():
        at_home = in_lists(child.home_assignments.all(), child.day_of(timezone.now()))
        assignments |= Assignment.objects.filter(pk__in=at_home)
    else:
        assignments = assignments.filter(classroom__in=access.readable_classrooms(seen_by).values("pk"))
    shown = _results(child, newest_first(assignments)[:limit])
    return shown, assignments.count() - len(shown)


def due(child: Child, *, now: datetime, classroom: Classroom | None = None) -> list[Result]:
    """What is open and not yet celebrated, most urgent first. `classroom`'s work comes before any other."""

    def urgency(result: Result) -> tuple[bool, bool, bool, date, int]:
        assignment = result.assignment
        due_on = assignment.due_on or date.max
        elsewhere = classroom is not None and assignment.classroom_id != classroom.pk
        stale = is_stale(assignment, assignment.day_of(now))
        return not is_met(result), elsewhere, stale, due_on, -assignment.pk

    def waits(result: Result) -> bool:
        assignment, progress = result.assignment, result.progress
        if progress and is_met(result):
            return not progress.celebrated
        return not assignment.series or overdue(assignment) <= LONG_OVERDUE

    def overdue(assignment: Assignment) -> timedelta:
        return assignment.day_of(now) - (assignment.due_on or date.max)

    def is_met(result: Result) -> bool:
        return result.progress is not None and result.progress.is_met(now)

    results = _results(child, audiences.unfinished(child))
    return sorted((one for one in results if one.assignment.is_open(now) and waits(one)), key=urgency)


def is_stale(assignment: Assignment, today: date) -> bool:
    """Last week's practice gives way to this week's at once, or whoever missed one would stay behind."""
    return today - (assignment.due_on or date.max) > (timedelta(0) if assignment.series else LONG_OVERDUE)


def _results(child: Child, assignments: Iterable[Assignment]) -> list[Result]:
    listed = {one.pk: one for one in assignments}
    started = {one.assignment_id: one for one in child.progress.filter(assignment__in=list(listed))}
    for key, progress in started.items():
        progress.assignment = listed[key]
    return [Result(one, child, started.get(key), child.name) for key, one in listed.items()]
