"""What every activity shares: opening a play, and storing a move where the version still matches."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from django.db import connection
from django.db.models import QuerySet

from practice.models import prepared
from practice.models.assignments import Assignment
from practice.models.people import Child
from practice.models.plays import Activity, Move, Play, Seat, Standing
from practice.services.transactions import writing

PLAYS_AN_HOUR = 120
# Past this the child had left the table, and the time says nothing about the sum.
LONGEST_THOUGHT = timedelta(minutes=5)


class TooManyPlays(Exception):
    """One child has started more plays in an hour than anyone can play."""


def new_seed() -> int:
    return secrets.randbits(62)


def open_play(
    child: Child,
    *,
    activity: Activity,
    settings: Any,
    seed: int,
    state: Any,
    entries: Sequence[Any] = (),
    assignment: Assignment | None = None,
    standing: Standing = Standing.COUNTED,
    others: Sequence[Seat] = (),
    now: datetime,
) -> Play:
    """`child` sits in place 0, and `others` are the unsaved seats of anyone else."""
    latest = child.seats.order_by("-pk").values_list("play__started_at", flat=True)
    if any(abs(now - started) < timedelta(hours=1) for started in latest[PLAYS_AN_HOUR - 1 : PLAYS_AN_HOUR]):
        raise TooManyPlays
    with writing():
        play = Play.objects.create(
            activity=activity,
            settings=settings,
            seed=seed,
            state=state,
            started_at=now,
            moved_at=now,
        )
        play.seating = [Seat(place=0, child=child, standing=standing, assignment=assignment), *others]
        for seat in play.seating:
            seat.play, seat.where = play, seat.child.where if seat.child else ""
            seat.save()
        Move.objects.create(play=play, version=0, entries=list(entries), at=now)
    return play


@contextmanager
def moving(child: Child) -> Iterator[None]:
    """A move's transaction. All writes lock the child before the play, so that none can deadlock."""
    with writing():
        if connection.features.has_select_for_update:  # SQLite has one writer, and is spared the query
            Child.objects.select_for_update().filter(pk=child.pk).exists()
        yield


def advance(play: Play, *, state: Any, entries: Sequence[Any], finished: bool = False, now: datetime) -> bool:
    """Take `play` to its next version. False means that another request got there first.

    Call it inside `moving()`, and record the move's attempts only when it returns True.
    """
    changes = {
        "state": state,
        "version": play.version + 1,
        "moved_at": now,
        "finished_at": now if finished else None,
    }
    if not prepared.update(Play, changes, id=play.pk, version=play.version):
        return False
    for name, value in changes.items():
        setattr(play, name, value)
    prepared.insert([Move(play=play, version=play.version, entries=list(entries), at=now)])
    return True


def log_of(play: Play) -> list[Any]:
    return [entry for move in play.moves.order_by("version") for entry in move.entries]


def unfinished(child: Child, activity: Activity) -> Play | None:
    """The child's own play of this kind to carry on with."""
    return to_resume(child.seats.filter(play__activity=activity, assignment=None))


def to_resume(seats: QuerySet[Seat]) -> Play | None:
    """The latest one's play, unless it is over or an adult left it out, when its answers would not count."""
    # By key, because a wrong clock may have dated an earlier play in the future.
    latest = seats.exclude(standing=Standing.GUIDED).select_related("play").order_by("-play").first()
    return latest.play if latest and latest.counts and not latest.play.finished_at else None


def thinking_ms(claimed: int | None, *, since: datetime, now: datetime) -> int | None:
    """The browser's measure, bounded by the server's clock."""
    if claimed is None or claimed < 0:
        return None
    bounded = min(claimed, max(0, int((now - since).total_seconds() * 1000)))
    return bounded if bounded <= LONGEST_THOUGHT.total_seconds() * 1000 else None
