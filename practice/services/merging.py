"""Joins a child's record at home with their record in a class."""

import heapq
from collections.abc import Iterator
from datetime import datetime
from itertools import groupby

from django.db.models import F, Max, QuerySet

from practice import access
from practice.models.attempts import Attempt, Rating
from practice.models.people import Adult, Child
from practice.services import goals, ratings
from practice.services.children import PLAY_SETTINGS


def candidates(parent: Adult, pupil: Child) -> QuerySet[Child]:
    """The parent's children who could be this pupil. Two who sit in one class are two children."""
    classes = pupil.memberships.filter(left_at=None).values("classroom")
    classmates = Child.objects.filter(memberships__classroom__in=classes, memberships__left_at=None)
    family = access.family_of(parent).filter(kind=pupil.kind)
    return family.exclude(pk=pupil.pk).exclude(pk__in=classmates).order_by("created_at", "pk")


def merge(*, kept: Child, absorbed: Child) -> None:
    """Move everything of `absorbed` to `kept`, and delete it.

    The caller holds both children's locks, and calls `ratings.rebuild(kept)` after committing.
    """
    _join_settings(kept, absorbed)
    _join_attempts(kept, absorbed)
    _join_links(kept, absorbed)
    goals.merge(kept=kept, gone=absorbed)
    Rating.objects.filter(child=absorbed).delete()
    absorbed.day_totals.all().delete()
    for relation in Child._meta.related_objects:
        if not relation.many_to_many:
            name = relation.field.name
            relation.field.model._base_manager.filter(**{name: absorbed}).update(**{name: kept})
    absorbed.delete()
    ratings.invalidate(kept)


def _join_settings(kept: Child, absorbed: Child) -> None:
    """The class's name and animal stay, since they are on printed cards. The family's choices win."""
    blank = Child()
    changes = {
        name: getattr(absorbed, name)
        for name in PLAY_SETTINGS
        if getattr(absorbed, name) != getattr(blank, name)
    }
    earliest = Attempt.objects.filter(child__in=[kept, absorbed]).order_by("at").first()
    first = earliest.child if earliest else kept
    seasoned = max(kept, absorbed, key=lambda child: (child.strength or {}).get("rounds", 0))
    Child.objects.filter(pk=kept.pk).update(
        **changes,
        age_band=first.age_band,
        created_at=min(kept.created_at, absorbed.created_at),
        strength=seasoned.strength,
        introduced=list(dict.fromkeys([*kept.introduced, *absorbed.introduced])),
    )


def _join_attempts(kept: Child, absorbed: Child) -> None:
    """Number both histories as one, in time order, with one update for each unbroken run."""
    # A number must be unique after every row's update, so first lift both clear of the final range.
    span = 1 + (Attempt.objects.filter(child__in=[kept, absorbed]).aggregate(last=Max("number"))["last"] or 0)
    kept.attempts.update(number=F("number") + 2 * span)
    absorbed.attempts.update(number=F("number") + 3 * span, child=kept)

    def history(lift: int) -> Iterator[tuple[datetime, int]]:
        own = kept.attempts.filter(number__gte=lift, number__lt=lift + span)
        return iter(own.order_by("number").values_list("at", "number"))

    in_order = [number for _, number in heapq.merge(history(2 * span), history(3 * span))]
    for drop, run in groupby(enumerate(in_order, 1), key=lambda pair: pair[1] - pair[0]):
        numbers = [number for _, number in run]
        kept.attempts.filter(number__range=(numbers[0], numbers[-1])).update(number=F("number") - drop)
    Child.objects.filter(pk=kept.pk).update(attempt_count=len(in_order))


def _join_links(kept: Child, absorbed: Child) -> None:
    # Of two links to one parent, keep the one that the family's devices are signed in through.
    kept.guardianships.filter(adult__in=absorbed.guardianships.values("adult")).delete()
    # A former teacher could otherwise put the child back, and see a history that was never theirs.
    for child in (kept, absorbed):
        child.memberships.exclude(left_at=None).delete()
