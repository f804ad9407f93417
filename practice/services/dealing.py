"""Starts a shared table's next play: a seat for each person, which counts for that child's own goal."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from practice import registry
from practice.learning.focus import Focus
from practice.models.assignments import Criteria, Goal
from practice.models.classes import Classroom
from practice.models.people import Adult, Child
from practice.models.plays import Play, Seat
from practice.models.shared_tables import SharedTable, Sitter
from practice.reports import assignments
from practice.reports.shared_tables import is_over, latest_play
from practice.services import goals
from practice.services.assignments import on_offer
from practice.services.transactions import writing

Circle = Classroom | Adult  # a class, or a family by the parent who handed its devices over


def new_table(circle: Circle | None, activity: str, *, now: datetime, **fields: Any) -> SharedTable:
    owner = {"classroom" if isinstance(circle, Classroom) else "parent": circle}
    return SharedTable.objects.create(**owner, **fields, activity=activity, opened_at=now)


def lock(table: SharedTable) -> bool:
    """Reads it afresh, or returns False if it has gone. A table is locked before any child."""
    try:
        table.refresh_from_db(from_queryset=SharedTable.objects.select_for_update(no_key=True))
    except SharedTable.DoesNotExist:
        return False
    return True


def on_one_device(
    people: Sequence[Child | None],
    *,
    circle: Circle | None,
    activity: str,
    choices: Mapping[str, Any],
    now: datetime,
) -> Play:
    """None is a grown-up."""
    with writing():
        table = new_table(circle, activity, one_device=True, choices=dict(choices), now=now)
        return deal(table, [Sitter(child=child) for child in people], now=now)


def again_on_one_device(table: SharedTable, people: Sequence[Child | None], *, now: datetime) -> Play:
    """A second tap finds the play that the first one dealt."""
    with writing():
        lock(table)
        play = latest_play(table)
        if play and not is_over(play):
            return play
        return deal(table, [Sitter(child=child) for child in people], now=now)


def deal(table: SharedTable, sitters: Sequence[Sitter], *, now: datetime) -> Play:
    """The caller holds the table's lock."""
    activity = registry.find(table.activity)
    children = Child.objects.filter(pk__in=[one.child_id for one in sitters if one.child_id])
    list(children.select_for_update().order_by("pk").values_list("pk"))
    work = {one.child_id: _work_for(one, table, now) for one in sitters if one.child}
    aims = [result.criteria.focus if result else Focus() for result in work.values()]
    focus = aims[0] if all(aim == aims[0] for aim in aims) else Focus()
    seats = []
    for place, sitter in enumerate(sitters):
        child = sitter.child and sitter.child.seen_from(table.where)
        seat = Seat(place=place, child=child, adult=sitter.adult, shared=True, table=table)
        if child and (result := work[child.pk]) and _counts(result.criteria, focus):
            seat.assignment = goals.begin(child, result.assignment, now=now).assignment
        seats.append(seat)
    choices = table.choices | {"one_device": table.one_device}
    bots = min(choices.pop("bots", 0), activity.players[-1] - len(seats))
    play = activity.start_together(seats, bots=bots, choices=choices, focus=focus, now=now)
    table.waiting = False
    table.save(update_fields=["waiting", "choices"])
    table.sitters.all().delete()
    return play


def _work_for(sitter: Sitter, table: SharedTable, now: datetime) -> assignments.Result | None:
    """What the child came to the table for, or else their most urgent assignment that this game serves."""
    assert sitter.child is not None
    served = [
        result
        for result in assignments.due(sitter.child, now=now, classroom=table.classroom)
        if not result.done_on and table.activity in on_offer(result.criteria)
    ]
    served.sort(key=lambda one: (one.assignment.pk != sitter.assignment_id, not one.assignment.together))
    return served[0] if served else None


def _counts(criteria: Criteria, focus: Focus) -> bool:
    """Answers count only if they are in focus. A round has no such check, so its game must have the focus."""
    return criteria.goal == Goal.ANSWERS or criteria.focus in (focus, Focus())
