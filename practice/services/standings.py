"""Leaving a play out of a child's figures, and putting it back."""

from practice.models.people import Child
from practice.models.plays import Play, Standing
from practice.services import goals, ratings
from practice.services.transactions import writing


def set_counted(play: Play, *, counts: bool, child: Child | None = None) -> bool:
    """For one child's seat, or else for every child's.

    False when nothing changed: the seat already stood so, or is a guided one, which never counts.
    """
    old, new = (Standing.EXCLUDED, Standing.COUNTED) if counts else (Standing.COUNTED, Standing.EXCLUDED)
    seated = Child.objects.filter(seats__play=play).order_by("pk")
    children = list(seated.filter(pk=child.pk) if child else seated)
    with writing():
        for one in children:
            ratings.lock(one)
        if not play.seats.filter(child__in=children, standing=old).update(standing=new):
            return False
        play.refresh_from_db()
        for one in children:
            ratings.invalidate(one)
            goals.recount(one, play.seat_of(one).assignment_id)
    # Outside the transaction, so that no move waits for it. After a crash here, the next read rebuilds.
    for one in children:
        ratings.rebuild(one)
    return True
