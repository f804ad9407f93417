"""Leaving a play out of a child's figures, and putting it back."""

from practice.models.people import Child
from practice.models.plays import Play, Standing
from practice.services import goals, ratings
from practice.services.transactions import writing


def set_counted(play: Play, *, counts: bool) -> bool:
    """False when nothing changed: the play already stood so, or is a guided one, which never counts."""
    old, new = (Standing.EXCLUDED, Standing.COUNTED) if counts else (Standing.COUNTED, Standing.EXCLUDED)
    children = list(Child.objects.filter(seats__play=play).order_by("pk"))
    with writing():
        for child in children:
            ratings.lock(child)
        if not Play.objects.filter(pk=play.pk, standing=old).update(standing=new):
            return False
        play.standing = new
        for child in children:
            ratings.invalidate(child)
            goals.recount(child, play.assignment_id)
    # Outside the transaction, so that no move waits for it. After a crash here, the next read rebuilds.
    for child in children:
        ratings.rebuild(child)
    return True
