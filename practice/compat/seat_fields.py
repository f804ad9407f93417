"""In 0.1.0 a play had one child, and held the standing and the assignment that are now its seat's."""

from typing import Any, Self

from django.db.models import QuerySet
from django.db.models.signals import post_save, pre_save
from django.dispatch import receiver

from practice.compat import warn
from practice.models.plays import Play, Seat

FIELDS = ("standing", "assignment", "assignment_id")
UNSAVED = "_for_its_seats"


def _of_the_first_seat(name: str) -> property:
    def read(play: Play) -> Any:
        warn(f"Play.{name}", f"Seat.{name}")
        seat = (play.seats.order_by("place").first() if play.pk else None) or Seat()
        _hand_on(play, seat)
        return getattr(seat, name)

    def write(play: Play, value: Any) -> None:
        warn(f"Play.{name}", f"Seat.{name}")
        vars(play).setdefault(UNSAVED, {})[name] = value

    return property(read, write)


standing, assignment, assignment_id = map(_of_the_first_seat, FIELDS)


def _hand_on(play: Play, seat: Seat) -> None:
    for name, value in vars(play).get(UNSAVED, {}).items():
        setattr(seat, name, value)


@receiver(pre_save, sender=Seat)
def _to_a_new_seat(instance: Seat, raw: bool, **_: Any) -> None:
    if instance.pk is None and not raw:
        _hand_on(instance.play, instance)


@receiver(post_save, sender=Play)
def _to_its_seats(instance: Play, **_: Any) -> None:
    if UNSAVED in vars(instance) and instance.seats.update(**vars(instance)[UNSAVED]):
        del vars(instance)[UNSAVED]
        instance.refresh_from_db()


def _of_seats(terms: dict[str, Any]) -> dict[str, Any]:
    """Takes them out of `terms`."""
    found = {name: terms.pop(name) for name in list(terms) if name.partition("__")[0] in FIELDS}
    for name in found:
        warn(f"Play.{name}", f"Seat.{name}", stacklevel=4)
    return found


def _through_seats(terms: dict[str, Any]) -> dict[str, Any]:
    return {f"seats__{name}": value for name, value in _of_seats(terms).items()} | terms


class _Plays(QuerySet[Play]):
    def filter(self, *args: Any, **terms: Any) -> Self:
        return super().filter(*args, **_through_seats(terms))

    def exclude(self, *args: Any, **terms: Any) -> Self:
        return super().exclude(*args, **_through_seats(terms))

    def update(self, **changes: Any) -> int:
        theirs = _of_seats(changes)
        count = Seat.objects.filter(play__in=self).update(**theirs) if theirs else 0
        return super().update(**changes) if changes else count


objects = _Plays.as_manager()
objects.model = Play


def _only_result(play: Play) -> Any:
    warn("Play.hunt", "Play.hunts")
    return play.hunts.get()


hunt = property(_only_result)
