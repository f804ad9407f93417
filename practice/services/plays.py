"""Opening a play, and finding one to carry on with."""

import secrets
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db.models import QuerySet

from practice import registry
from practice.models.assignments import Progress
from practice.models.people import Child
from practice.models.plays import Move, Play, Seat, Standing
from practice.services.transactions import writing

PLAYS_AN_HOUR = 120


class TooManyPlays(Exception):
    """One child has started more plays in an hour than anyone can play."""


def new_seed() -> int:
    return secrets.randbits(62)


def open_for(
    seats: Sequence[Seat],
    *,
    activity: str,
    settings: Any,
    seed: int,
    state: Any,
    entries: Sequence[Any] = (),
    now: datetime,
) -> Play:
    """A play for these unsaved seats. One without a place takes that of its position among them."""
    for child in filter(None, (seat.child for seat in seats)):
        latest = child.seats.order_by("-pk").values_list("play__started_at", flat=True)
        if any(abs(now - at) < timedelta(hours=1) for at in latest[PLAYS_AN_HOUR - 1 : PLAYS_AN_HOUR]):
            raise TooManyPlays
    with writing():
        play = Play.objects.create(
            activity=registry.find(activity).key,
            settings=settings,
            seed=seed,
            state=state,
            started_at=now,
            moved_at=now,
        )
        play.seating = list(seats)
        for place, seat in enumerate(seats):
            seat.place = place if seat.place is None else seat.place
            seat.play, seat.where = play, seat.child.where if seat.child else ""
            seat.pictured = bool(seat.child and seat.child.always_picture)
            seat.shared |= len(seats) > 1
            seat.save()
        Move.objects.create(play=play, version=0, entries=list(entries), at=now)
    return play


def log_of(play: Play) -> list[Any]:
    return [entry for move in play.moves.order_by("version") for entry in move.entries]


def unfinished(child: Child, activity: str) -> Play | None:
    """The child's own play of this kind to carry on with."""
    return to_resume(child.seats.filter(play__activity=activity, assignment=None))


def unfinished_for(progress: Progress) -> Play | None:
    return to_resume(Seat.objects.filter(assignment=progress.assignment_id, child=progress.child_id))


def to_resume(seats: QuerySet[Seat]) -> Play | None:
    """The latest one's play, unless it is over or an adult left it out, when its answers would not count."""
    # By key, because a wrong clock may have dated an earlier play in the future.
    latest = (
        seats.exclude(standing=Standing.GUIDED)
        .filter(shared=False)
        .select_related("play")
        .order_by("-play")
        .first()
    )
    return latest.play if latest and latest.counts and not latest.play.finished_at else None
