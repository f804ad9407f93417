"""Gives a parent a record of their own again, when their link to a shared one ends."""

from collections.abc import Iterator
from typing import TypeVar

from django.db.models import Max, Q, QuerySet

from practice.models.assignments import Assignment
from practice.models.people import Child, Guardianship, Where
from practice.models.plays import Seat
from practice.services import flock, ratings, seat_copies
from practice.services.seat_copies import saved_twin

Copied = TypeVar("Copied", Seat, Assignment)


def split(link: Guardianship) -> Child:
    """Point the link at a new child, who has everything that is not known to be from class.

    What only this parent needs is moved. The rest is copied, so that no one else loses a result.
    The caller holds the child's lock, and calls `ratings.rebuild` for both after committing.
    """
    shared = Child.objects.get(pk=link.child_id)
    ratings.lock(shared)
    own = saved_twin(
        shared,
        name=shared.home_name or shared.name,
        avatar=shared.home_avatar or shared.avatar,
        family_name="" if shared.memberships.exists() else shared.family_name,
        home_name="",
        home_avatar="",
    )
    # The link itself goes along, so that the family's devices stay signed in.
    Guardianship.objects.filter(pk=link.pk).update(child=own)
    family_stays = shared.guardianships.exists()
    assignments = _copy_assignments(shared, own) if family_stays else _move_assignments(shared, own)
    seats = shared.seats.filter(~Q(where=Where.CLASS) | Q(assignment__in=list(assignments)))
    ends = shared.memberships.aggregate(
        archived=Max("classroom__archived_at"), passed_on=Max("left_at", filter=Q(transferred=True))
    )
    archived = max(filter(None, ends.values()), default=None)
    for seat in list(seats.select_related("play").order_by("pk")):
        set_for = seat.assignment_id
        # A past class's reports stay as they stood.
        is_reported = archived and seat.play.started_at <= archived
        is_homework = set_for is not None and set_for not in assignments
        if seat.where == Where.HOME and not (family_stays or is_reported or is_homework):
            seat_copies.move(seat, to=own)
        else:
            seat_copies.copy(seat, to=own, assignment_id=assignments.get(set_for or 0))
    _follow_the_hunts(shared, own)
    flock.copy(shared, to=own)
    if not family_stays:
        shared.seats.filter(assignment__child=own).update(assignment=None)
    for child in (shared, own):
        ratings.invalidate(child)
    return own


def _move_assignments(shared: Child, own: Child) -> dict[int, int]:
    keys = list(shared.home_assignments.values_list("pk", flat=True))
    shared.progress.filter(assignment__in=keys).update(child=own)
    shared.home_assignments.update(child=own)
    return {key: key for key in keys}


def _copy_assignments(shared: Child, own: Child) -> dict[int, int]:
    copies = {
        one.pk: saved_twin(one, child=own, copy_of=one.copy_of or one.pk).pk
        for one in shared.home_assignments.order_by("pk")
    }
    for progress in shared.progress.filter(assignment__in=list(copies)):
        saved_twin(progress, child=own, assignment_id=copies[progress.assignment_id])
    return copies


def _follow_the_hunts(shared: Child, own: Child) -> None:
    for tournament in list(shared.tournaments.filter(hunts__child=own).distinct().order_by("pk")):
        own.hunts.filter(tournament=tournament).update(tournament=saved_twin(tournament, child=own))
        if not tournament.hunts.exists():
            tournament.delete()


def drop_copies(one: Child, other: Child) -> set[int]:
    """Before two records are joined, remove what a split once gave to both.

    Returns the assignments whose progress must then be counted again.
    """
    touched = set()
    for first, copy in _pairs(one.home_assignments.all(), other.home_assignments.all()):
        copy.seats.update(assignment=first)
        if not first.progress.exists():
            copy.progress.update(assignment=first)
        copy.delete()
        touched.add(first.pk)
    for seat, again in _pairs(one.seats.select_related("play"), other.seats.select_related("play")):
        seat_copies.fold(again, into=seat)
    for child in (one, other):
        child.tournaments.filter(hunts=None).delete()
    return touched


def _pairs(ours: QuerySet[Copied], theirs: QuerySet[Copied]) -> Iterator[tuple[Copied, Copied]]:
    """Rows that stem from one row, the older first."""
    if not (ours.exclude(copy_of=None).exists() or theirs.exclude(copy_of=None).exists()):
        return
    known = {row.copy_of or row.pk: row for row in ours}
    for row in list(theirs):
        if match := known.pop(row.copy_of or row.pk, None):
            yield (match, row) if match.pk < row.pk else (row, match)
