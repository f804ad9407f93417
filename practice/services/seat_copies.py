"""Moves or copies one seat's part of a play, and leaves the play's other seats whole."""

from typing import Any, TypeVar

from django.db.models import Model, QuerySet

from practice.models.attempts import Attempt, MissedSum
from practice.models.hunts import HuntResult
from practice.models.people import Child
from practice.models.plays import Move, Play, Seat

M = TypeVar("M", bound=Model)


def twin(row: M, **changes: Any) -> M:
    """An unsaved row with the same values, and keys of its own."""
    fields = [field for field in row._meta.concrete_fields if not (field.primary_key or field.unique)]
    copy = type(row)(**{field.attname: getattr(row, field.attname) for field in fields})
    for name, value in changes.items():
        setattr(copy, name, value)
    return copy


def saved_twin(row: M, **changes: Any) -> M:
    copy = twin(row, **changes)
    copy.save(force_insert=True)
    return copy


def move(seat: Seat, *, to: Child) -> None:
    """The attempts keep their numbers, so `to` must have none of them."""
    for rows in _rows_of(seat):
        rows.update(child=to)
    Seat.objects.filter(pk=seat.pk).update(child=to)


def copy(seat: Seat, *, to: Child, assignment_id: int | None) -> None:
    """Give `to` the same seat, in a copy of the play."""
    play = _copy_of(seat.play)
    origin = seat.copy_of or seat.pk
    saved_twin(seat, play=play, child=to, assignment_id=assignment_id, copy_of=origin, table=None)
    for rows in _rows_of(seat):
        rows.model._default_manager.bulk_create(twin(row, play=play, child=to) for row in rows)


def detach(seat: Seat) -> None:
    """Take the seat away from the others, into a copy of the play."""
    play = _copy_of(seat.play)
    for rows in _rows_of(seat):
        rows.update(play=play)
    Seat.objects.filter(pk=seat.pk).update(play=play, table=None)


def fold(seat: Seat, *, into: Seat) -> None:
    """Of two copies of a seat, leave `seat` only what was played on it since they parted."""
    play, other = seat.play, into.play
    if into.assignment_id is None:
        Seat.objects.filter(pk=into.pk).update(assignment=seat.assignment_id)
    if not other.moves.filter(version=play.version, at=play.moved_at).exists():
        for table in (Attempt, MissedSum):
            theirs = table.objects.filter(play=other, child=into.child_id).values("at")
            table.objects.filter(play=play, child=seat.child_id, at__in=theirs).delete()
        return
    for rows in _rows_of(seat):
        rows.delete()
    seat.delete()
    Play.objects.filter(pk=play.pk).exclude(seats__child__isnull=False).delete()


def _copy_of(play: Play) -> Play:
    copy = saved_twin(play)
    Move.objects.bulk_create(twin(one, play=copy) for one in play.moves.all())
    return copy


def _rows_of(seat: Seat) -> list[QuerySet[Any]]:
    own = {"play": seat.play_id, "child": seat.child_id}
    return [table.objects.filter(**own) for table in (Attempt, MissedSum, HuntResult)]
