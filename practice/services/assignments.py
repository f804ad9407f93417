"""Setting, changing, closing and deleting assignments."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, fields
from datetime import date, datetime, timedelta

from django.db.models import Q, QuerySet

from practice import audiences, registry
from practice.learning.focus import Focus
from practice.models.assignments import (
    CHILDS_CHOICE,
    MOST,
    USUAL_PER_DAY,
    Assignment,
    Criteria,
    Goal,
    Progress,
)
from practice.models.classes import Classroom
from practice.models.groups import Group
from practice.models.people import Child
from practice.services import goals, ratings
from practice.services.transactions import turn_of, writing

USUAL_TIME = timedelta(days=7)


def activities_for(focus: Focus, goal: str) -> list[str]:
    """The activities that can practise the focus and meet the goal."""
    return [activity.key for activity in registry.for_practice() if activity.serves(focus, goal)]


def on_offer(progress: Criteria) -> list[str]:
    return [progress.activity] if progress.activity else activities_for(progress.focus, progress.goal)


@dataclass(frozen=True)
class Terms:
    """Raises ValueError for an assignment that no child could finish."""

    activity: str = field(default_factory=lambda: registry.usual().key)
    focus: Focus = field(default_factory=Focus)
    goal: Goal = Goal.ANSWERS
    target: int = 10
    opens_on: date | None = None  # None: today
    due_on: date | None = None  # None: never late
    title: str = ""
    children: Sequence[Child] | None = None  # None: the whole class, whoever joins it
    together: bool = False
    group: Group | None = None  # in place of children
    per_day: int = USUAL_PER_DAY

    def __post_init__(self) -> None:
        if self.activity != CHILDS_CHOICE and not registry.find(self.activity).serves(self.focus, self.goal):
            raise ValueError(f"{self.activity} cannot practise this focus and meet a goal of {self.goal}")
        if not 1 <= self.target <= MOST[self.goal]:
            raise ValueError(f"a goal is 1 to {MOST[self.goal]} {self.goal}, not {self.target}")
        if not 1 <= self.per_day <= MOST[Goal.ANSWERS]:
            raise ValueError(f"a day takes 1 to {MOST[Goal.ANSWERS]} answers, not {self.per_day}")
        if self.group and self.children is not None:
            raise ValueError("an assignment is for a group or for chosen children, not both")


def terms_of(assignment: Assignment) -> Terms:
    stored = {one.name: getattr(assignment, one.name) for one in fields(Terms) if one.name != "children"}
    names_children = assignment.classroom_id and not assignment.whole_class and not assignment.group_id
    return Terms(**stored, children=list(assignment.chosen.order_by("pk")) if names_children else None)


def create(owner: Classroom | Child, terms: Terms, *, now: datetime) -> Assignment:
    """A teacher's for a class, or a parent's for a child."""
    assignment = Assignment(classroom=owner) if isinstance(owner, Classroom) else Assignment(child=owner)
    assignment.created_at = now
    with writing():
        _store(assignment, terms, now)
    return assignment


def create_for_focus(
    owner: Classroom | Child,
    focus: Focus,
    children: Sequence[Child] | None,
    *,
    now: datetime,
    title: str = "",
) -> Assignment:
    """A short run in which every question is in focus. A second click finds the first's."""
    today = owner.day_of(now)
    terms = Terms(registry.drill().key, focus, due_on=today + USUAL_TIME, children=children, title=title)
    owned = owner.assignments if isinstance(owner, Classroom) else owner.home_assignments
    todays = owned.filter(activity=terms.activity, opens_on=today, closed_at=None, group=None, series="")
    with turn_of(owner):
        for other in todays.exclude(progress__done_at__isnull=False):
            if other.focus == focus and set(other.chosen.all()) == set(children or ()):
                return other
        return create(owner, terms, now=now)


@contextmanager
def held(assignment: Assignment) -> Iterator[None]:
    """Read it afresh, and keep other adults from it meanwhile. Raises `DoesNotExist` if it was deleted."""
    with turn_of(assignment.owner):
        assignment.refresh_from_db()
        yield


def change(assignment: Assignment, terms: Terms, *, now: datetime) -> None:
    """Children who have started keep their criteria. They do get any extra time.

    It stays closed if it is, and raises `DoesNotExist` if it was deleted.
    """
    with held(assignment):
        _lock_children(assignment.progress.all())
        _store(assignment, terms, now)
        gaining = Q(due_on__lt=terms.due_on) if terms.due_on else Q()
        assignment.progress.filter(gaining).update(due_on=terms.due_on)


def close(assignment: Assignment, *, now: datetime) -> None:
    """Children no longer see it, and its results stand still."""
    with turn_of(assignment.owner):
        row = Assignment.objects.filter(pk=assignment.pk, closed_at=None)
        if current := row.first():
            row.update(closed_at=now)
            if current.classroom_id:
                current.closed_for.set(audiences.of([current])[current.pk].set_for)


def reopen(assignment: Assignment) -> None:
    """What a child went on playing while it was closed now counts."""
    with turn_of(assignment.owner):
        Assignment.objects.filter(pk=assignment.pk).update(closed_at=None)
        assignment.closed_for.clear()
        catch_up(assignment.progress.all())


def catch_up(progress: QuerySet[Progress]) -> None:
    """Count what was played while counting had stopped. The caller holds the owner's lock."""
    unfinished = progress.filter(done_at=None)
    for child in _lock_children(unfinished):
        for key in list(unfinished.filter(child=child).values_list("assignment", flat=True)):
            goals.recount(child, key)


def delete(assignment: Assignment) -> None:
    """Its plays and their attempts stay, as the children's own."""
    with turn_of(assignment.owner):
        _lock_children(assignment.progress.all())
        assignment.delete()


def _lock_children(progress: QuerySet[Progress]) -> list[Child]:
    """Waits for any move that is under way."""
    children = list(Child.objects.filter(pk__in=progress.values("child")).order_by("pk"))
    for child in children:
        ratings.lock(child)
    return children


def _store(assignment: Assignment, terms: Terms, now: datetime) -> None:
    for_class = assignment.classroom_id is not None
    assignment.title, assignment.activity = terms.title, terms.activity
    assignment.stored_focus, assignment.together = terms.focus.to_json(), terms.together
    assignment.goal, assignment.target = terms.goal, terms.target
    assignment.opens_on, assignment.due_on = terms.opens_on or assignment.day_of(now), terms.due_on
    if terms.group and terms.group.classroom_id != assignment.classroom_id:
        raise ValueError("the group belongs to another class")
    assignment.group, assignment.per_day = terms.group, terms.per_day
    assignment.whole_class = for_class and terms.children is None and terms.group is None
    assignment.save()
    if assignment.classroom is None or terms.children is None:
        assignment.chosen.clear()
        return
    # No form offers a chosen child who is out of the class. They get it again if they come back.
    here = assignment.classroom.memberships.filter(left_at=None).values("child")
    assignment.chosen.set([*terms.children, *assignment.chosen.exclude(pk__in=here)])
